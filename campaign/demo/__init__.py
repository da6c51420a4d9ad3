"""The demo: a league with a history, made by the same calls as any other."""
