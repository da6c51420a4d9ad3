"""Pencil boxing: janken for who hits, a d6 for how hard."""
