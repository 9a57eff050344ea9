"""Opens a secret link in the user's browser."""

import html
import threading
import webbrowser
from pathlib import Path
from tempfile import TemporaryDirectory


def open_privately(link: str, followed: threading.Event) -> None:
    """Other users can read a command line, so the browser gets a private file that redirects."""
    with TemporaryDirectory(prefix="nucleum-") as folder:
        page, target = Path(folder, "open.html"), html.escape(link)
        page.write_text(
            f'<!doctype html><meta http-equiv="refresh" content="0;url={target}">'
            f'<title>Nucleum</title><a href="{target}">Open Nucleum</a>',
            encoding="utf-8",
        )
        # Some browsers keep their caller waiting until they are closed.
        threading.Thread(target=webbrowser.open, args=[page.as_uri()], daemon=True).start()
        followed.wait()
