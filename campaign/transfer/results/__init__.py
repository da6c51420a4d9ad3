"""Importing results."""
