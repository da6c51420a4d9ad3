"""A player's corner, and its live parts."""

from cli.server.ringside import career, seats

PARTS = {"bout": seats.own_bout, "own": career.own_boxers}
