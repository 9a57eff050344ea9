"""An MkDocs hook that puts the help of every command in place of `<!-- commands -->`."""

import html
import inspect
import re
from collections.abc import Iterator
from typing import Any

import typer

from nucleum.cli.app import app

MARKER = "<!-- commands -->"


def on_page_markdown(markdown: str, **_: object) -> str:
    if MARKER not in markdown:
        return markdown
    root = typer.Context(typer.main.get_command(app), info_name="nucleum")
    parts = [_markdown(root.command.help) + "\n", *_sections(root, level=2)]
    return markdown.replace(MARKER, "\n".join(parts))


def _sections(parent: Any, level: int) -> Iterator[str]:
    for name, command in getattr(parent.command, "commands", {}).items():
        context = typer.Context(command, parent, info_name=name)
        usage = " ".join([context.command_path, *command.collect_usage_pieces(context)])
        yield f"{'#' * level} `{context.command_path.removeprefix('nucleum ')}`\n"
        yield f"```text\n{usage}\n```\n"
        yield _markdown(command.help) + "\n"
        if rows := list(filter(None, (flag.get_help_record(context) for flag in command.params))):
            yield "| argument | meaning |\n|---|---|"
            yield from (f"| `{flag}` | {_markdown(meaning)} |" for flag, meaning in rows)
        yield ""
        yield from _sections(context, level + 1)


def _markdown(plain: str | None) -> str:
    """A help text with its flags as code, and a link to each page that it cites."""
    text = html.escape(inspect.cleandoc(plain or ""), quote=False)
    text = re.sub(r"[|*#](?<!\.md#)", lambda sign: f"&#{ord(sign[0])};", text)
    text = re.sub(r"--[a-z][a-z-]*", r"`\g<0>`", text)
    return re.sub(r"docs/([\w/-]+\.md)(#[\w-]+)?", r"[docs/\1](../\1\2)", text)
