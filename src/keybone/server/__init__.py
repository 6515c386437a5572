"""The HTTP server. Its routes are promised; its Python names are private."""
