"""Undo and redo: one more entry, which switches others off or on."""
