"""The read side: each view of the league as plain, typed data.

A report is a `TypedDict`. It is what `--json` prints, and what the terminal and the website are drawn from. It shares
nothing with the Book that it was made from, so whoever is given one may change it freely.
"""

from datetime import date
from typing import TypedDict

# Two game dates, for the reports that cover a stretch of time. "from" is a keyword, so a class cannot declare it.
Period = TypedDict("Period", {"from": date, "to": date})
