import ast
import pickle
import re
import typing
from importlib import import_module
from pathlib import Path

import pytest

import nucleum
from tests.api.games import python
from tests.released.freeze.surface import MODULES

ROOT = Path(__file__).parents[2]


def test_playing_loads_neither_typer_nor_rich():
    script = "import sys, nucleum; str(nucleum.Game()); print({'typer', 'rich'} & {*sys.modules})"
    assert python("-c", script) == "set()\n"


@pytest.mark.parametrize("name", MODULES)
def test_public_classes_give_a_public_module(name):
    pytest.importorskip("pyspiel" if name.endswith("openspiel") else name)
    module = import_module(name)
    members = [getattr(module, each) for each in module.__all__]
    for kind in (member for member in members if isinstance(member, type)):
        assert kind.__module__ in MODULES, kind
        assert kind.__name__ in import_module(kind.__module__).__all__
        typing.get_type_hints(kind)


def test_a_pickle_names_the_package_and_no_file():
    assert b"nucleum." not in pickle.dumps([nucleum.Game(seed=1), nucleum.Game().score_breakdown()])


def test_a_bare_import_reaches_the_modules_that_the_manual_names():
    script = "import nucleum as n; print(n.records.read_record.__name__, n.render.page.__name__)"
    assert python("-c", script) == "read_record nucleum.render.page\n"


def test_the_stub_matches_the_native_module():
    assert "Success" in python("-m", "mypy.stubtest", "nucleum._core", cwd=ROOT)


def private_names(path):
    """Those that a file defines, and those that it reads from other objects or imports."""
    defined, used = set(), set()
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        match node:
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Name(name, ast.Store()):
                defined.add(name)
            case ast.Attribute(attr=name, ctx=ast.Store()):
                defined.add(name)
            case ast.Attribute(value=ast.Name("self" | "cls")):
                pass
            case ast.Attribute(attr=name) | ast.alias(name):
                used.add(name)
    return defined, {name for name in used if re.match("_[^_]", name)}


def test_no_package_uses_a_private_member_of_another():
    source = ROOT / "python" / "nucleum"
    for package in (path.parent for path in source.glob("*/__init__.py")):
        files = [*package.rglob("*.py"), *[source / "_core.pyi"] * (package.name == "engine")]
        defined, used = (
            set().union(*each) for each in zip(*map(private_names, files), strict=True)
        )
        # The standard library gives these their underscore only to avoid clashes.
        assert used - defined <= {"_asdict", "_exit", "_fields", "_make", "_replace"}, package.name
