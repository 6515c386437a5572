"""The coach at work: positions as clients send them, and the queues that review them.

This package is private.
"""
