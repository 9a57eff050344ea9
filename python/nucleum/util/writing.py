"""The two ways to write: replacing an ordinary file whole, and writing through anything else."""

import errno
import os
import secrets
import stat
import sys
from contextlib import suppress
from pathlib import Path

_MAX_LINKS = 40


def write_through(path: Path, data: bytes) -> bool:
    """Writes to a pipe, a device or one of our own descriptors. False for any other path."""
    if (descriptor := _descriptor(path)) is not None:
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
        # Opening the path anew would lose the place that `>` or `>>` has reached in a file.
        with open(descriptor, "wb", closefd=False) as file:
            file.write(data)
    elif path.exists() and not path.is_file():
        path.write_bytes(data)
    else:
        return False
    return True


def _descriptor(path: Path) -> int | None:
    """The descriptor that a path such as /dev/stdout or /dev/fd/3 stands for."""
    for _ in range(_MAX_LINKS):
        if path.name.isdecimal() and os.path.realpath(path.parent) == os.path.realpath("/dev/fd"):
            return int(path.name) if path.exists() else None
        if not path.is_symlink():
            break
        path = path.parent / path.readlink()
    return None


def replace_file(path: Path, data: bytes) -> None:
    """Puts a new file in the place of the old one, with its mode and, if we may, its owner."""
    target = Path(os.path.realpath(path))
    try:
        old = target.stat()
    except FileNotFoundError:
        old = None
    if old and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    scratch = target.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        nameless = _nameless_file(target.parent)
        with scratch.open("xb") if nameless is None else os.fdopen(nameless, "wb") as file:
            if old:
                _inherit(file.fileno(), old)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
            if nameless is not None:
                # With a `src_dir_fd`, which an absolute path ignores, Python follows the link.
                os.link(f"/proc/self/fd/{nameless}", scratch, src_dir_fd=nameless)
        scratch.replace(target)
    finally:
        with suppress(OSError):
            scratch.unlink()


def _nameless_file(folder: Path) -> int | None:
    """A file that vanishes if the process is killed, where the system has such files."""
    if sys.platform == "linux" and Path("/proc/self/fd").is_dir():
        with suppress(OSError):
            return os.open(folder, os.O_TMPFILE | os.O_WRONLY, 0o666)
    return None


def _inherit(descriptor: int, old: os.stat_result) -> None:
    if sys.platform != "win32":
        # Anyone may pass a file to a group of their own, but only root to another owner.
        for owner in (-1, old.st_uid):
            with suppress(OSError):
                os.fchown(descriptor, owner, old.st_gid)
        # Some file systems, such as FAT, have no modes.
        with suppress(OSError):
            os.fchmod(descriptor, stat.S_IMODE(old.st_mode))
