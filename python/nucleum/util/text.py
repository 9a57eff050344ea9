"""Text and tables without markup."""

from collections.abc import Iterator, Sequence


def printable(text: str) -> str:
    """Control characters are spelt out, so that no file can steer the terminal."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


def table(rows: Sequence[Sequence[object]]) -> Iterator[str]:
    """Aligned columns: labels on the left, then numbers."""
    cells = [[str(cell) for cell in row] for row in rows]
    first, *widths = (max(map(len, column)) for column in zip(*cells, strict=True))
    for label, *numbers in cells:
        yield "  ".join([label.ljust(first), *map(str.rjust, numbers, widths)]).rstrip()


def counted(number: int, noun: str) -> str:
    """A number with its noun, as "1 game" or "2,000 games"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
