"""Connections, transactions, locks and migrating, with what differs between SQLite and PostgreSQL."""
