"""Results of benchmarks and evaluation tools."""
