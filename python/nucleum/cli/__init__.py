"""The `nucleum` command."""

from collections.abc import Sequence

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command, by default the process's own, and give its exit status."""
    try:
        # Imported here, so that Ctrl-C is quiet during start-up too.
        from nucleum.cli.app import run

        return run(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
