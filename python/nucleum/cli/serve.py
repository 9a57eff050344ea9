"""`nucleum serve`: the browser app."""

import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from nucleum.arena.extras import require


class ServeCommand(TyperCommand):
    """Lets `--bots` take every word up to the next flag, which Typer cannot declare."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        spread: list[str] = []
        for word in args:
            more = spread[-2:-1] == ["--bots"] and not word.startswith("-")
            spread += ["--bots", word] if more else [word]
        return super().parse_args(ctx, spread)


def serve(
    folder: Annotated[
        Path, typer.Argument(file_okay=False, help="Where games and component files are kept.")
    ] = Path("nucleum-games"),
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="By default 8642, or a free one if that is in use."),
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the app in the browser.")] = True,
    bots: Annotated[
        list[str] | None,
        typer.Option(metavar="SPEC...", help="Bots of your own to play against, as bot.py:MyBot."),
    ] = None,
) -> None:
    """Play, review and correct the game in a browser."""
    for module in ("starlette", "uvicorn"):
        require(module, "web", "nucleum serve")
    from nucleum.web.server import Server

    server = Server(folder.resolve(), port, bots or ())
    folder.mkdir(parents=True, exist_ok=True)
    typer.echo(f"Nucleum is at {server.address}\nGames are saved in {folder}. Ctrl-C stops it.")
    if browser:
        # Some browsers keep their caller waiting until they are closed.
        threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.run()
