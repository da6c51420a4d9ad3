"""Which kind of system ringbook is running on. Read it as `system.WINDOWS`, so that a test can set it."""

import sys

WINDOWS = sys.platform == "win32"
