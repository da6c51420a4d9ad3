"""How a command is defined once, and run from words or from values."""
