"""Who played each match, how it ended, and what that adds up to for each player.

This package is private.
"""
