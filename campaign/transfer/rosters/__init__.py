"""Importing a roster of boxers."""
