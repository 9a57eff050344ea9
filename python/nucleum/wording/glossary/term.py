"""An entry of the glossary."""

import msgspec


class Term(msgspec.Struct, frozen=True):
    """A term or an icon of the game, with an explanation that stands alone."""

    key: str
    """As "urbanize" or "experiment:A". Keys stay as they are, and the wording may change."""
    title: str
    text: str


def term(key: str, title: str, *parts: str) -> Term:
    """An entry whose text is these parts as one line, so that the source may wrap them."""
    return Term(key, " ".join(title.split()), " ".join(" ".join(parts).split()))
