"""Getting data out: exported trials, the JSON of commands and the API, and writing output files safely."""
