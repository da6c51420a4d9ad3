"""What moves by itself: the clock, seasons, the gym, and made-up boxers and their turnover."""
