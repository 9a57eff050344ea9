"""An MkDocs hook that puts the help of every command in place of `<!-- commands -->`."""

import html
import inspect
from collections.abc import Iterator
from typing import Any

import typer

from nucleum.cli.app import app

MARKER = "<!-- commands -->"


def on_page_markdown(markdown: str, **_: object) -> str:
    if MARKER not in markdown:
        return markdown
    root = typer.Context(typer.main.get_command(app), info_name="nucleum")
    return markdown.replace(MARKER, "\n".join(_sections(root, level=2)))


def _sections(parent: Any, level: int) -> Iterator[str]:
    for name, command in getattr(parent.command, "commands", {}).items():
        context = typer.Context(command, parent, info_name=name)
        usage = " ".join([context.command_path, *command.collect_usage_pieces(context)])
        yield f"{'#' * level} `{context.command_path.removeprefix('nucleum ')}`\n"
        yield f"```text\n{usage}\n```\n"
        yield inspect.cleandoc(command.help or "") + "\n"
        if rows := list(filter(None, (flag.get_help_record(context) for flag in command.params))):
            yield "| argument | meaning |\n|---|---|"
            yield from (f"| `{flag}` | {_cell(meaning)} |" for flag, meaning in rows)
        yield ""
        yield from _sections(context, level + 1)


def _cell(text: str) -> str:
    """Plain help as Markdown, in which two hyphens or a star stay what they are."""
    return html.escape(text, quote=False).replace("|", "&#124;").replace("*", r"\*")
