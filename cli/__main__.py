"""`python -m cli` is `ringbook`."""

from cli.main import main

main()
