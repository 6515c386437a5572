"""Mining puzzles from the bots' play. This package is private."""
