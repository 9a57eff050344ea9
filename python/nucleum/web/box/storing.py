"""Reads and rewrites a component file. The comments and layout of an edited one are kept."""

import re
from collections.abc import Callable, MutableMapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import tomlkit
from filelock import FileLock
from tomlkit.exceptions import TOMLKitError

from nucleum.components import LATEST_REVISION, read_corrections
from nucleum.components.corrections import SIZE_LIMIT
from nucleum.components.merging import TomlTable
from nucleum.components.names import name_key
from nucleum.components.syntax import parse_toml
from nucleum.errors import InvalidData, naming_file
from nucleum.util.files import read_text, write_atomically
from nucleum.web.box.draft import Draft

_Result = TypeVar("_Result")
_Table: TypeAlias = MutableMapping[str, Any]

_LOCK = ".box.lock"
_NEW_FILE = f"""\
# The components of one copy of Nucleum, as its owner entered them in My box.
# Play with it: nucleum play --components FILE. docs/appendix/components.md has the format.

revision = {LATEST_REVISION}
"""


def text_of(path: Path) -> str:
    """The file's text. One that does not exist yet is empty."""
    return read_text(path, SIZE_LIMIT) if path.exists() else ""


def draft_of(text: str) -> Draft:
    """The corrections in a text, or `InvalidData` if no game could be played with them."""
    draft = Draft(_data(text))
    draft.check()
    return draft


def change(path: Path, edit: Callable[[Draft], tuple[Draft, _Result]]) -> tuple[Draft, _Result]:
    """Applies `edit` to what the file holds now. Other tabs and servers wait meanwhile."""
    with FileLock(path.with_name(_LOCK)), naming_file(path.name):
        text = text_of(path)
        old = draft_of(text)
        new, result = edit(old)
        if new.data != old.data:
            write_atomically(path, _rewritten(text or _NEW_FILE, new).encode())
    return new, result


def _data(text: str) -> TomlTable:
    return read_corrections(parse_toml(text)).to_dict()


def _rewritten(text: str, draft: Draft) -> str:
    """The text with the draft's values. It is read back, so a file is never written wrongly."""
    text = re.sub("\r\n?", "\n", text).replace("\xa0", " ")
    # Among dotted keys, as in `cities.Riesa.number = 15`, tomlkit misplaces a table's header.
    for new_table in (dict, tomlkit.inline_table):
        with suppress(TOMLKitError, InvalidData):
            document = tomlkit.parse(text)
            _update(document, _data(text), draft.data, new_table)
            if _data(written := document.as_string()) == draft.corrections.to_dict():
                return written
    raise InvalidData("its layout cannot be edited safely; start a new file, and merge it in")


def _update(table: _Table, old: TomlTable, new: TomlTable, new_table: Callable[[], _Table]) -> None:
    """Touches only the keys whose values differ, however the file spells them."""
    spelled = {_plain(key): key for key in table}
    for key, value in new.items():
        written = spelled.get(_plain(key), key)
        if key in old and value == old[key]:
            continue
        if not isinstance(value, dict):
            table[written] = value
        elif key in old:
            _update(table[written], old[key], value, new_table)
        else:
            (made := new_table()).update(value)
            table[written] = made
    for key in old.keys() - new.keys():
        del table[spelled[_plain(key)]]


def _plain(key: str) -> str:
    return name_key(key).replace("-", "_").replace(" ", "_").replace("colour", "color")
