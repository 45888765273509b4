"""The tables, as SQLModel classes. A change to any of them needs a migration, as a test checks."""
