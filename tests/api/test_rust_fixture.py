"""The Rust tests play a compiled ruleset that is kept in the repository.

To refresh it: `make fixtures`, which runs this file.
"""

from pathlib import Path

from nucleum.catalog import edition_for
from nucleum.options import make_options
from nucleum.rules.tables import compile_tables

FIXTURE = Path(__file__).parents[2] / "rust/core/tests/data/base-4-players.json"


def compiled():
    edition = edition_for(make_options(4, {}))
    return compile_tables(edition.ruleset, edition.table) + "\n"


def test_the_ruleset_of_the_rust_tests_is_current():
    is_current = FIXTURE.read_text(encoding="utf-8") == compiled()
    assert is_current, "run `make fixtures`"


if __name__ == "__main__":
    FIXTURE.write_text(compiled(), encoding="utf-8")
