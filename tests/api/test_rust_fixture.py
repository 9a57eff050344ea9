"""The Rust tests play compiled rulesets that are kept in the repository.

To refresh them: `make fixtures`, which runs this file.
"""

from pathlib import Path

import pytest

from nucleum.editions.catalog import edition_for
from nucleum.editions.options import make_options
from nucleum.editions.tables import compile_tables

DATA = Path(__file__).parents[2] / "rust/core/tests/data"
FIXTURES = {
    "base-4-players.json": {},
    "expanded-4-players.json": {
        "expansions": ("australia", "eri"),
        "patrons": True,
        "auction": True,
    },
}


def compiled(name):
    edition = edition_for(make_options(4, FIXTURES[name]))
    return compile_tables(edition.ruleset, edition.table) + "\n"


@pytest.mark.parametrize("name", FIXTURES)
def test_the_ruleset_of_the_rust_tests_is_current(name):
    is_current = (DATA / name).read_text(encoding="utf-8") == compiled(name)
    assert is_current, "run `make fixtures`"


if __name__ == "__main__":
    for name in FIXTURES:
        (DATA / name).write_text(compiled(name), encoding="utf-8")
