"""The SQLite file: tables, migrations and row history."""
