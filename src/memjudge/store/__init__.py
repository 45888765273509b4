"""The database: its tables, migrations and queries. The only SQL, portable between SQLite and PostgreSQL."""
