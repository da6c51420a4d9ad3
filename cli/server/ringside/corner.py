"""A player's corner, and its live parts."""

from cli.server.ringside import brief, career, seats

PARTS = {"brief": brief.brief, "bout": seats.own_bout, "own": career.career}
