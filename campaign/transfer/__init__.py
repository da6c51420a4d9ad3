"""In and out: spreadsheets and JSON Lines."""
