"""The `keybone` command: a thin module for each subcommand. This package is private."""
