"""The league around the players: its calendar, its matchmaker, its tournaments and its seasons."""
