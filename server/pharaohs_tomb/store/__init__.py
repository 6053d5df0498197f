"""The database and its migrations. All SQL is here, and runs on both SQLite and PostgreSQL."""
