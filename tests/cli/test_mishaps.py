"""Commands that are killed, or that run out of disk."""

import os
import resource
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

RELEASE = Path(__file__).parents[1] / "release" / "0.2.0"
COMMAND = [sys.executable, "-m", "pizzabattle"]

pytestmark = pytest.mark.slow


def running(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.skipif(os.cpu_count() == 1, reason="One core has no workers.")
@pytest.mark.parametrize(
    "arguments",
    [
        "puzzles --theme attack --count 500 -o .",
        "simulate --games 100000 --players beginner,beginner --workers 2",
    ],
)
def test_a_killed_command_leaves_no_workers(arguments, tmp_path):
    with (output := tmp_path / "output").open("wb") as file:
        command = psutil.Popen([*COMMAND, *arguments.split()], cwd=tmp_path, stdout=file)
    while not (output.stat().st_size or any(tmp_path.glob("*.json"))):
        assert command.poll() is None
        time.sleep(0.1)
    workers = command.children(recursive=True)
    command.kill()
    deadline = time.monotonic() + 60
    while (left := list(filter(running, workers))) and time.monotonic() < deadline:
        time.sleep(0.1)
    for each in left:
        each.kill()
    command.wait()
    assert workers and not left


@pytest.mark.parametrize("room", [0, 100, 3000])
@pytest.mark.parametrize(
    "arguments",
    [["mark", RELEASE / "homework.json", RELEASE / "hand-ins", "-o"], ["cards", "--template"]],
    ids=["mark", "cards"],
)
def test_a_workbook_on_a_full_disk_gives_a_sentence(arguments, room, tmp_path):
    done = subprocess.run(
        [*COMMAND, *arguments, tmp_path / "new.xlsx"],
        capture_output=True,
        text=True,
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    assert done.returncode == 1 and "Traceback" not in done.stderr, done.stderr
    assert any(words in done.stderr for words in ("could not finish", "cannot be saved"))
    assert not list(tmp_path.iterdir())
