"""Alembic migrations. Each release must open every earlier database, so none is ever edited."""
