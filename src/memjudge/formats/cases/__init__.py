"""Files of cases: documents, spreadsheets and benchmarks. `registry` tells them apart."""
