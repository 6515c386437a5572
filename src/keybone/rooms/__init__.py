"""Event streams held in memory, and the sockets that follow them. This package is private."""
