"""`nucleum engine`: games for programs in any language."""

import sys


def engine() -> None:
    """Answer JSON lines on standard input, such as {"command": "hello"}, until it ends.

    docs/appendix/protocols.md specifies them.
    """
    # Imported here, so that other commands start without the pictures and the analysis.
    from nucleum.protocol.engine import serve

    serve(sys.stdin.buffer, sys.stdout.buffer)
