import shutil
from pathlib import Path

import pytest

from tests.cli.conftest import refused, run

__all__ = ["refused", "run"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Every test works in a folder of its own, next to the test bots."""
    shutil.copy(Path(__file__).with_name("own.py"), tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path
