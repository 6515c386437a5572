"""A bot at a table on a server, by way of the HTTP API. This package is private."""
