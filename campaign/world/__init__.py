"""What moves by itself: seasons, made-up boxers and their turnover, and the demo."""
