import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from pizzabattle.cli import app

FOLDER = Path(__file__).parent.parent / "cases"
CASES = [json.loads(line) for line in (FOLDER / "pizzabattle-endgames.jsonl").read_text("utf-8").splitlines()]


def solve(*arguments):
    return CliRunner().invoke(app, ["solve", *arguments])


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
@pytest.mark.slow
def test_case(case, file_of):
    result = solve(file_of(case["study"]), "--json", *["--all-cards"] * case.get("all_cards", False))
    got = json.loads(result.stdout)
    assert got.pop("line") and got == pytest.approx(case["expect"], abs=1e-6)


def test_a_bad_file_is_named_and_the_others_still_run(file_of, written):
    result = solve(file_of(written("bake")), file_of(written()), "--json")
    failure, far_off = map(json.loads, result.stdout.splitlines())
    assert (result.exit_code, failure["error"]["rule"], far_off) == (1, "early-bake", {"exact": False})


def test_in_words(file_of, written):
    words = solve(str(FOLDER / "studies" / "last-turn-is-won.json"), file_of(written())).stdout
    assert "exactly 100%" in words and "Play: add pomodoro, search top cotto" in words
    assert "There is no exact answer" in words
