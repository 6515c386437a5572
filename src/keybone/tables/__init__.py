"""Live tables and score sheets, with no HTTP. Private: nothing here is a promised interface."""
