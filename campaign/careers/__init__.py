"""What a GM does with boxers and titles outside the ring."""
