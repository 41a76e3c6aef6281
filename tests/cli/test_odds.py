import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

import pizzabattle as pb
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


def test_stand_ins_are_not_passed_off_as_fact(tmp_path):
    study = pb.position(rival_order="napoli", rival_station=2)
    study.save(tmp_path / "unknown.json")
    (assumed, *_), words = pb.odds(study).attrs["assumed"], odds(str(tmp_path / "unknown.json")).stdout
    assert assumed.startswith("Assumes") and assumed in words


def test_the_second_pair_has_odds_in_python_and_no_attack_still_has_columns():
    study = pb.new_game(seed=2, players=4, pizzas=2)
    attacks = [str(move) for move in study.legal_moves(2) if move.verb == "attack"]
    assert attacks and list(pb.odds(study, 2).index) == attacks
    assert pb.odds(study, 1).can_repel.empty


def test_a_refusal_cannot_drive_the_terminal(file_of):
    study = json.loads(json.dumps(CASES[0]["study"]))
    study["position"]["players"][0]["hand"][0] = "\x1b]0;title\x07"
    for command in (["odds"], ["analyse"], ["replay"], ["export", "--output", "unwritten.html"]):
        result = CliRunner().invoke(app, [*command, file_of(study)], color=True)
        assert "title" in result.output and "\x1b" not in result.output
