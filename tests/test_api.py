import subprocess
import sys
from pathlib import Path

import pytest

import pizzabattle as pb


def test_importing_loads_nothing_heavy():
    code = "import sys, pizzabattle; pizzabattle.new_game(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").split()
    assert not {"pandas", "numpy", "numba", "ipywidgets", "anywidget"} & set(loaded)


@pytest.mark.parametrize("name", pb.__all__)
def test_every_public_name_exists_and_is_documented(name):
    assert getattr(pb, name).__doc__
    assert f"`{name}" in (Path(__file__).parent.parent / "docs" / "api.md").read_text(encoding="utf-8")
