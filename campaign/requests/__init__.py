"""What players ask for, and what the GM answers."""
