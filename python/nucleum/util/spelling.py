"""Helpers for text that people type."""

import unicodedata


def fold(text: str) -> str:
    """A form in which spellings compare equal: no case, accents or extra spaces; "ue" is "ü"."""
    text = " ".join(text.casefold().split())
    if not text.isascii():
        text = "".join(
            c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c)
        )
    return text.replace("ae", "a").replace("oe", "o").replace("ue", "u")


def shorten(text: str, limit: int = 60) -> str:
    """The text, cut so that it fits in an error message."""
    return text if len(text) <= limit else text[: limit - 3] + "..."
