"""The d20 game of the Player's Handbook."""
