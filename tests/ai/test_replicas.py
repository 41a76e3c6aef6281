"""The compile cache, with a replica that takes a moment and not half a minute."""

import os
import subprocess
import sys

import pytest

TINY = """
from numba import int64
from pizzabattle.ai.compiling import entry

@entry(int64)
def double(number):
    return 2 * number
"""
USE = """
from pizzabattle.ai.replicas import replica
tiny = replica("tiny")
{first}
print(tiny.on_disk, tiny.ready, tiny.load().double(21), bool(tiny.load().double.stats.cache_hits), tiny.ready)
"""

pytestmark = pytest.mark.slow


@pytest.fixture
def use(tmp_path):
    (tmp_path / "tiny.py").write_text(TINY, encoding="utf-8")

    def use(first="", cache=tmp_path / "cache"):
        environment = os.environ | {"PIZZABATTLE_CACHE": str(cache), "PYTHONPATH": str(tmp_path)}
        command = [sys.executable, "-c", USE.format(first=first)]
        return subprocess.run(
            command, env=environment, capture_output=True, text=True, check=True
        ).stdout.strip()

    return use


def test_another_process_compiles_and_a_damaged_copy_is_rebuilt(use, tmp_path):
    prepare = "import sys; tiny.prepare(); tiny._compiler.wait(); assert 'numba' not in sys.modules"
    assert use(prepare) == "True False 42 True True"
    (code,) = tmp_path.rglob("*.nbc")
    code.write_bytes(code.read_bytes()[:-200] + bytes(200))
    assert use() == "False False 42 False True"
    assert use() == "True False 42 True True"


def test_a_folder_that_cannot_be_written_costs_only_time(use, tmp_path):
    assert use("tiny.prepare()", cache=tmp_path / "tiny.py" / "cache") == "False False 42 False True"


def test_every_name_of_one_python_shares_a_copy_and_another_numba_does_not(use):
    assert use() == "False False 42 False True"
    assert use("import sys; sys.executable += '3'") == "True False 42 True True"
    newer = "import importlib.metadata as m; v = m.version; m.version = lambda n: v(n) + '1' * (n == 'numba')"
    assert use(newer) == "False False 42 False True"
