import json

import pytest
from typer.testing import CliRunner

from pizzabattle.cli import app
from pizzabattle.games.pizza.rules.cards import card_set


def run(*arguments):
    return CliRunner().invoke(app, [*map(str, arguments)])


@pytest.mark.parametrize("name", ["box", "box.xlsx"])
def test_the_template_is_the_classic_set_and_overwrites_nothing(tmp_path, name):
    assert run("cards", tmp_path / name, "--template").exit_code == 0
    assert json.loads(run("cards", tmp_path / name, "--json").stdout) == card_set().to_json()
    assert run("cards", tmp_path / name).stdout == "60 ingredient cards of 14 kinds, and 12 pizzas.\n"
    again = run("cards", tmp_path / name, "--template")
    assert (again.exit_code, "already there" in again.stderr) == (1, True)


def test_a_fault_is_json_too(tmp_path):
    result = run("cards", tmp_path / "nowhere", "--json")
    assert result.exit_code == 1
    assert "nowhere cannot be read" in json.loads(result.stdout)["error"]["message"]


@pytest.mark.parametrize("command", [["serve"], []])
def test_faulty_cards_start_no_server(tmp_path, monkeypatch, command):
    monkeypatch.setenv("PIZZABATTLE_COURSE", "")
    result = run(*command, "--cards", tmp_path)
    assert (result.exit_code, "no table “ingredients”" in result.stderr) == (1, True)
