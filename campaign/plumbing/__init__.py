"""Helpers that know nothing of boxing: parallel work, progress and lazy properties."""
