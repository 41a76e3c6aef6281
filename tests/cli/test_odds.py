import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from pizzabattle.cli import app

FILE = Path(__file__).parent.parent / "cases" / "pizzabattle-odds.jsonl"
CASES = [json.loads(line) for line in FILE.read_text(encoding="utf-8").splitlines()]


def odds(*arguments):
    return CliRunner().invoke(app, ["odds", *arguments])


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_case(case, file_of):
    got = json.loads(odds(file_of(case["study"]), "--json").stdout)["attacks"]
    wanted = case["expect"]["attacks"]
    assert len(got) == len(wanted)
    for row in wanted:
        assert pytest.approx(row, abs=1e-6) in got


def test_a_bad_file_is_named_and_the_others_still_run(file_of, written):
    result = odds(file_of(written("bake")), file_of(written("advance")), "--json")
    failure, after_actions = map(json.loads, result.stdout.splitlines())
    assert (result.exit_code, failure["error"]["rule"], after_actions) == (1, "early-bake", {"attacks": []})


def test_in_words(file_of, written):
    assert (
        "Attack with anchovy: the chance that the rival can repel it is 100%"
        in odds(file_of(written())).stdout
    )
