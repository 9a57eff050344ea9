"""`python -m nucleum`."""

import sys

from nucleum.cli import main

if __name__ == "__main__":
    sys.exit(main())
