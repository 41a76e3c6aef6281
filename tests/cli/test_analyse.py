import json
import re

import pytest
from typer.testing import CliRunner

from pizzabattle.cli import app


def analyse(*arguments):
    return CliRunner().invoke(app, ["analyse", *arguments])


def test_the_same_seed_prints_the_same_ranking(written, file_of):
    file = file_of(written())
    first, again, other = (analyse(file, "--json", "--deals", "400", "--seed", seed).stdout for seed in "112")
    assert first == again
    moves = json.loads(first)["moves"]
    assert moves != json.loads(other)["moves"]
    assert [row["win"] for row in moves] == sorted((row["win"] for row in moves), reverse=True)
    assert all(row["win_low"] <= row["win"] <= row["win_high"] and row["reason"] for row in moves)


def test_in_words_it_names_the_basis_the_assumptions_and_the_move_played(written, file_of):
    file = file_of(written("add pomodoro acciughe", me={"stand_ins": [1]}))
    heading, assumed, *rows = analyse(file, "--move", "1", "--deals", "200").stdout.splitlines()
    assert heading.startswith("Best moves for Green, from what they know. A trained evaluation")
    assert "200 deals" in heading
    assert assumed.startswith("Assumes olive")
    (played,) = [row for row in rows if "(played)" in row]
    assert "tomato" in played.partition("(played)")[0] and "anchovy" in played.partition("(played)")[0]
    assert not re.search("pomodoro|acciughe|funghi", "".join(rows))
    assert "(played)" not in analyse(file, "--deals", "200").stdout
    named = json.loads(analyse(file, "--move", "1", "--deals", "200", "--json").stdout)["moves"]
    assert "add pomodoro acciughe" in [row["move"] for row in named]


@pytest.mark.parametrize(
    ("moves", "options", "cause"),
    [(["bake"], [], "early-bake"), ([], ["--move", "1"], "no move 1"), ([], ["--deals", "1"], "at least 8")],
)
def test_a_failure_names_its_cause(written, file_of, moves, options, cause):
    result = analyse(file_of(written(*moves)), "--json", *options)
    assert result.exit_code == 1
    assert cause in json.loads(result.stdout)["error"]["message"]
