"""Streams of events in SQLite or PostgreSQL. Private: nothing here is a promised interface."""
