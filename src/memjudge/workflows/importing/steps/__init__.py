"""The steps of an import: `reading`, `resolving`, `grading`, `staging` and `publishing`.

The first three only read the database. The others write in the transactions that `writer` gives them.
The remaining modules each serve one step.
"""
