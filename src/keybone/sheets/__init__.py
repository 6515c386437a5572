"""Score sheets from real tables, with no HTTP. This package is private."""
