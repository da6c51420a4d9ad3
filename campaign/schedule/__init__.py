"""What is planned: the calendar, cards, tournaments and matchmaking."""
