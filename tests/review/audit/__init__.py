"""Reads the coach's sentences as a player would, and checks each against the tiles."""
