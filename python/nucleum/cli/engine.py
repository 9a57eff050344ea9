"""`nucleum engine`: games for programs in any language."""

import sys

from nucleum.protocol.engine import serve


def engine() -> None:
    """Answer JSON lines on standard input, such as {"command": "hello"}, until it ends."""
    serve(sys.stdin.buffer, sys.stdout.buffer)
