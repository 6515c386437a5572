"""The coach: grades, reasons and hindsight for a hand. This package is private."""
