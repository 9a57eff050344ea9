from pathlib import Path

import nucleum
from tests.api.games import python

ROOT = Path(__file__).parents[2]


def test_playing_loads_neither_typer_nor_rich():
    script = "import sys, nucleum; str(nucleum.Game()); print({'typer', 'rich'} & {*sys.modules})"
    assert python("-c", script) == "set()\n"


def test_every_public_name_exists():
    assert [name for name in nucleum.__all__ if not hasattr(nucleum, name)] == []


def test_a_bare_import_reaches_the_modules_that_the_manual_names():
    script = "import nucleum as n; print(n.records.read_record.__name__, n.render.page.__name__)"
    assert python("-c", script) == "read_record nucleum.render.page\n"


def test_the_stub_matches_the_native_module():
    assert "Success" in python("-m", "mypy.stubtest", "nucleum._core", cwd=ROOT)
