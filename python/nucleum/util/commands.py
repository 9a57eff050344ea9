"""Command lines that users type."""

import shlex
import sys


def split_command(command: str) -> list[str]:
    """Its words, quoted as on this system. Raises `ValueError` if a quote is not closed."""
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if sys.platform == "win32":
        # There a backslash and an apostrophe are ordinary parts of a path.
        lexer.escape, lexer.quotes = "", '"'
    return list(lexer)
