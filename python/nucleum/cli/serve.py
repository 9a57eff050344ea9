"""`nucleum serve`: the browser app."""

import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from nucleum.util.extras import require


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
    """Play, review and correct the game in a browser.

    It needs the extra web, listens on 127.0.0.1 only, and opens only to a browser that has followed
    the printed link. Each start has a new link. The folder is made if it is missing, and port 0
    takes any free one.
    """
    require("web", "nucleum serve", "starlette", "uvicorn")
    from nucleum.web.browser import open_privately
    from nucleum.web.server import Server

    server = Server(folder.resolve(), port, bots or ())
    folder.mkdir(parents=True, exist_ok=True)
    # The system ends the process, which no bot can delay. Every answered move is on the disk.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    typer.echo(f"Nucleum is at {server.link}\nGames are saved in {folder}. Ctrl-C stops it.")
    if browser:
        arguments = [server.link, server.link_followed]
        threading.Thread(target=open_privately, args=arguments, daemon=True).start()
    # In the main thread, uvicorn would catch the signal and wait for the bots.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(server.run).result()
