"""Live tables, with no HTTP. This package is private."""
