"""Bouts in a league: making one, getting it into the book, and reading it back."""
