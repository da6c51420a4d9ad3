"""Each view as plain data: what `--json` prints, and what the terminal and the website are drawn from."""

from typing import Any

Report = dict[str, Any]
