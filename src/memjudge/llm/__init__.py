"""Model clients. Each imports its SDK only when it is first used."""
