"""`nucleum serve`: the browser app."""

import io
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
    host: Annotated[
        str,
        typer.Option(
            metavar="ADDRESS",
            help="The IP address to listen on. This machine's on a home network lets phones in.",
        ),
    ] = "127.0.0.1",
    url: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS",
            help="What browsers open instead, such as a proxy's https://games.example.org.",
        ),
    ] = None,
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

    It needs the extra web, and opens only to a browser that has followed the printed link or a
    seat's link. The printed one is new at each start, and comes with a QR code if you give an
    address. The folder is made if it is missing, and port 0 takes any free one.
    """
    require("web", "nucleum serve", "starlette", "uvicorn", "segno")
    from nucleum.web.browser import open_privately
    from nucleum.web.server import Server

    server = Server(folder.resolve(), port, bots or (), host, url)
    folder.mkdir(parents=True, exist_ok=True)
    # The system ends the process, which no bot can delay. Every answered move is on the disk.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    typer.echo(f"Nucleum is at {server.link}\nGames are saved in {folder}. Ctrl-C stops it.")
    if url:
        typer.echo(f"It listens on {host}, port {server.port}.")
    if url or host != "127.0.0.1":
        _print_for_devices(server.link)
    if browser:
        arguments = [server.link, server.link_followed]
        threading.Thread(target=open_privately, args=arguments, daemon=True).start()
    # In the main thread, uvicorn would catch the signal and wait for the bots.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(server.run).result()


def _print_for_devices(link: str) -> None:
    import segno

    code = io.StringIO()
    segno.make_qr(link).terminal(code, compact=True)
    for line in code.getvalue().splitlines():
        # A camera needs dark on light, whatever the terminal's own colours are.
        typer.secho(line, fg="bright_white", bg="black")
    typer.echo("This link opens every game. For a guest, make a link under Seats in a game.")
    if link.startswith("http:"):
        typer.echo("This is plain HTTP, which others on the network can read. Use it at home only.")
