import csv
import os
import signal
import subprocess
import sys
import time

import pandas as pd
import pytest
from typer.testing import CliRunner

import pizzabattle as pb
from pizzabattle.cli import app


def run(*arguments):
    return CliRunner().invoke(app, ["simulate", *map(str, arguments)])


def test_the_files_hold_the_rows_of_the_python_api(tmp_path):
    games, pizzas = tmp_path / "games.csv", tmp_path / "pizzas.csv"
    options = [
        "--games",
        4100,
        "--seed",
        2,
        "--cards",
        "fierce",
        "--pizzas",
        3,
        "--rule",
        "abundance=per-kind",
    ]
    result = run(*options, "--output", games, "--pizzas-output", pizzas)
    same = pb.simulate(4100, seed=2, cards="fierce", pizzas=3, rules={"abundance": "per-kind"})
    assert pd.read_csv(games, index_col="game", dtype={"winner": "Int64"}).equals(same.games)
    assert pd.read_csv(pizzas).equals(same.pizzas)
    assert f"{same.summary.value.attacks_land:.1%}" in result.stderr.splitlines()[-1]
    assert run(*options, "--workers", 1).stdout_bytes == games.read_bytes()
    assert run(*options, "--replay", 4000, "--output", tmp_path / "game.json").exit_code == 0
    assert pb.load(tmp_path / "game.json").moves == same.replay(4000).moves


def test_own_cards_are_played_and_their_names_stay_text(tmp_path):
    (tmp_path / "ingredients.csv").write_text(
        "ingredient,attack,search,copies,staple\na,1,2,20,no\nb,2,2,20,no\n", encoding="utf-8"
    )
    (tmp_path / "pizzas.csv").write_text("pizza,ingredients\n=1+1,a b\nplain,a b\n", encoding="utf-8")
    out = tmp_path / "out.dat"
    assert run("--games", 3, "--cards", tmp_path, "--pizzas-output", out).exit_code == 0
    rows = csv.DictReader(out.read_text(encoding="utf-8-sig").splitlines())
    assert {row["pizza"] for row in rows} == {"'=1+1", "plain"}
    assert set(pb.simulate(3, cards=tmp_path).pizzas.pizza) == {"=1+1", "plain"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--games", 0], "number of games"),
        (["--workers", 0], "number of workers"),
        (["--rule", "drow=full"], "Did you mean “draw”"),
        (["--players", "strong,wise"], "“wise”"),
        (["--pizzas-output", "kept.csv"], "a file each"),
        (["--pizzas-output", "nowhere/pizzas.csv"], "pizzas.csv cannot be saved"),
        (["--replay", 3], "is not a study"),
    ],
)
def test_a_failed_start_says_why_and_keeps_the_old_file(arguments, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "kept.csv").write_text("game,winner,turns", encoding="utf-8")
    result = run("--output", "kept.csv", *arguments)
    assert result.exit_code == 1 and message in result.stderr
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"game,winner,turns"]


def test_a_simulation_replaces_only_a_simulation(tmp_path):
    pb.new_game(seed=7).save(study := tmp_path / "study.json")
    assert "is not the results of a simulation" in run("--games", 1, "--output", study).stderr
    assert pb.load(study).seed == 7
    for games in (1, 2):
        run("--games", games, "--output", tmp_path / "games.csv", "--pizzas-output", tmp_path / "pizzas.csv")
        assert len(pd.read_csv(tmp_path / "games.csv")) == games


@pytest.mark.skipif(os.name != "posix", reason="It signals a process group, as a terminal does")
@pytest.mark.parametrize("players", ["2", "beginner,beginner"])
@pytest.mark.slow
def test_ctrl_c_leaves_whole_games_and_their_summary(players, tmp_path):
    games, pizzas = tmp_path / "games.csv", tmp_path / "pizzas.csv"
    command = [sys.executable, "-m", "pizzabattle", "simulate", "--games", "100000000", "--pizzas", "2"]
    command += ["--players", players, "--workers", "2", "--output", games, "--pizzas-output", pizzas]

    def heed_ctrl_c():
        """A shell's background job ignores it, and so would all that these tests start from one."""
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(
        command, stderr=subprocess.PIPE, encoding="utf-8", start_new_session=True, preexec_fn=heed_ctrl_c
    ) as process:
        try:
            while process.poll() is None and not any(
                f.stat().st_size for f in tmp_path.glob(".pizzas.csv.*")
            ):
                time.sleep(0.05)
            os.killpg(process.pid, signal.SIGINT)
            said = process.communicate(timeout=120)[1]
        finally:
            process.kill()
    written = len(pd.read_csv(games))
    assert process.returncode == 130 and said.startswith(
        f"Stopped. The games that were written are whole.\nGames: {written:,}."
    )
    assert said.splitlines()[-1].startswith("Attacks that land")
    assert len(pd.read_csv(pizzas)) == 2 * written
