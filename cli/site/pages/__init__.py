"""What goes on each kind of page."""
