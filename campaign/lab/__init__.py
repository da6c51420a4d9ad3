"""The balance lab: how the ring's rules play, from fighting many bouts that are never logged."""
