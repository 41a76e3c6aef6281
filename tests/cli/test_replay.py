import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from pizzabattle.cli import app

CASES = [
    json.loads(line)
    for file in sorted((Path(__file__).parent.parent / "cases").glob("*.jsonl"))
    for line in file.read_text(encoding="utf-8").splitlines()
    if json.loads(line).get("run", "replay") == "replay"
]


def replay(*arguments):
    return CliRunner().invoke(app, ["replay", *arguments])


def assert_holds(wanted, got, key=""):
    """Only the keys that a case gives are compared. It lists every rule that a bad move breaks."""
    if key == "rule":
        assert got in wanted
    elif key in ("hand", "spells"):
        assert sorted(got, key=str) == sorted(wanted, key=str)
    elif isinstance(wanted, dict):
        for name, value in wanted.items():
            assert_holds(value, got[name], name)
    elif isinstance(wanted, list):
        for value, found in zip(wanted, got, strict=True):
            assert_holds(value, found)
    else:
        assert got == wanted, key


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_case(case, file_of):
    done = replay(file_of(case["study"]), "--json", *(["--as", str(case["as"])] if "as" in case else []))
    assert_holds(case["expect"], json.loads(done.stdout))
    assert done.exit_code == ("error" in case["expect"])


def test_other_files_run_after_a_failure(written, file_of, tmp_path):
    files = [str(tmp_path / "none.json"), file_of(written("advance", "bake")), file_of(written())]
    done = replay(*files, "--json")
    missing, illegal, good = map(json.loads, done.stdout.splitlines())
    assert list(missing["error"]) == ["message"]
    assert (illegal["error"]["move_number"], illegal["error"]["rule"]) == (2, "turn-order")
    assert good["pairs"][0]["to_move"] == 0
    assert done.exit_code == 1


def test_plays_to_the_end_wherever_the_file_was_saved(written, file_of):
    done = replay(file_of(written("advance", at={"node": 0})), "--json")
    assert json.loads(done.stdout)["pairs"][0]["step"] == "draw"


@pytest.mark.parametrize("seat", ["2", "4", "5", "-1"])
def test_a_seat_that_is_not_there_sees_nothing(seat, written, file_of):
    done = replay(file_of(written()), "--json", "--as", seat)
    assert "no seat" in json.loads(done.stdout)["error"]["message"]


def test_words_hold_only_what_the_seat_saw(written, file_of):
    file = file_of(written("advance", "draw 1", notes={"1": {"comment": "Slow\x1b[2J down"}}))
    assert "pepper" in replay(file, "--as", "0").stdout
    told = replay(file, "--as", "1").stdout
    assert "pepper" not in told
    assert "> Slow [2J down" in told


def test_output_is_utf_8_in_any_locale(written, file_of):
    command = [sys.executable, "-m", "pizzabattle", "replay", file_of(written(title="Würstel 披萨"))]
    done = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "Würstel 披萨" in done.stdout.decode("utf-8")
