"""Bouts that are fought a line at a time, at a terminal or from browsers."""
