"""Who somebody is, and what they have played, with no HTTP. This package is private."""
