import csv
import random

import psutil
import pytest
from typer.testing import CliRunner

import pizzabattle as pb
from pizzabattle.cli import app
from pizzabattle.study.files import dumps, loads

QUICK = {"pizzas": 2, "workers": 1}
FIRST = "def play(view, legal, rng):\n    return legal[0]\n"


def hasty(view, legal, rng):
    return next((move for move in legal if move.verb == "add"), random.choice(legal))


def at_a_draw(line):
    """A program whose fourth line runs when it first has to draw."""
    head = "import os, sys, time\ndef play(view, legal, rng):\n"
    return f"{head}    if legal[0].verb == 'draw':\n        {line}\n    return legal[-1]\n"


def folder_of(folder, **programs):
    for name, text in programs.items():
        (folder / f"{name}.py").write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


@pytest.fixture(scope="module")
def played():
    players = {"Zoë": hasty, "usual": "rule-of-thumb", "twin": pb.computer(), "=new": "beginner"}
    return players, pb.tournament(players, 6, seed=4, **QUICK)


def test_the_tables_agree_with_the_games(played):
    _, done = played
    games, table = done.games, done.standings
    assert len(games) == 6 * 6 and (table.wins + table.ties + table.losses == 18).all()
    for name, row in table.iterrows():
        assert row.wins == (games.winner == name).sum()
        assert row.low <= row.share == (row.wins + row.ties / 2) / 18 <= row.high
    assert table.share.is_monotonic_decreasing and not table.forfeits.any() and done.faults.empty
    assert done.cross_table.mean(axis=1).tolist() == pytest.approx(table.share.tolist())
    # The same player takes from one seat what it gives from the other, but for the luck of a theft.
    assert done.cross_table.loc["usual", "twin"] == pytest.approx(0.5, abs=0.17)
    assert [label.get_text() for label in done.plot().axes[0].get_yticklabels()] == [*table.index]


def test_each_deal_is_played_from_both_seats_by_every_pairing(played):
    _, done = played
    starts = {}
    for number, row in done.games.iterrows():
        study = done.replay(number)
        assert (study.scores, study.seat_names) == ((row.score_0, row.score_1), (row.player_0, row.player_1))
        starts.setdefault(study.chapter.start.state, set()).add((row.player_0, row.player_1))
    assert [len(each) for each in starts.values()] == [12] * 3
    assert loads(dumps(study)).seat_names == study.seat_names


def test_the_seed_alone_decides(played):
    players, done = played
    before = psutil.Process().children()
    assert pb.tournament(players, 6, seed=4, pizzas=2, workers=2).games.equals(done.games)
    left = [child.cmdline() for child in psutil.Process().children() if child not in before]
    # From Python 3.14, the first pool of threads starts a helper of Python's own, which ends with us.
    assert not [command for command in left if "multiprocessing.resource_tracker" not in " ".join(command)]


def test_a_game_plays_itself(played, drive):
    page = drive(pb.Table(study := played[1].watch(0)))
    assert study.moves == []
    page.wait()
    assert study.moves == played[1].replay(0).moves


FAULTS = {
    "raises": (at_a_draw("1 / 0"), 4, "ZeroDivisionError"),
    "library": (at_a_draw("rng.choice([])"), 4, "IndexError"),
    "exits": (at_a_draw("sys.exit()"), 4, "SystemExit"),
    "asks": (at_a_draw("input('which?')"), 4, "EOFError"),
    "names": (at_a_draw("assert 'tomato' not in view.unseen"), 4, "pomodoro"),
    "illegal": (at_a_draw("return 'advance'"), 2, "not a legal move"),
    "silent": (at_a_draw("return"), 2, "returned None"),
    "typo": ("def play(view, legal, rng)\n    pass", 1, "SyntaxError"),
    "imports": ("\nimport nothing_at_all", 2, "nothing_at_all"),
    "empty": ("", None, "defines no function"),
}


def test_each_author_gets_the_line_the_position_and_the_cause(tmp_path):
    programs = {name: each[0] for name, each in FAULTS.items()}
    done = pb.tournament(folder_of(tmp_path, fine=FIRST, **programs), 2, **QUICK)
    assert done.standings.loc["fine", ["share", "forfeits"]].tolist() == [1, 0]
    for name, (text, line, cause) in FAULTS.items():
        fault = next(done.faults[done.faults.name == name].itertuples())
        assert cause in fault.cause, name
        if line:
            assert (fault.file, fault.line, fault.code) == (
                f"{name}.py",
                line,
                text.split("\n")[line - 1].strip(),
            )
        study = done.replay(fault.game)
        assert cause in study.node.comment["en"] and len(study.moves) == fault.moves
        if fault.moves:
            assert study.legal_moves()[0].verb == "draw" and study.seat_names[study.to_move[0]] == name
    both = done.games.query("player_0 == 'empty' and player_1 == 'typo'")
    assert both.winner.isna().all() and done.cross_table.loc["empty", "typo"] == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("sum(range(10**14))", "longer than 0.5 s"),
        ("time.sleep(600)", "longer than 0.5 s"),
        ("os._exit(3)", "ended"),
    ],
)
def test_one_that_hangs_or_crashes_is_stopped_and_soon_left_out(tmp_path, monkeypatch, line, cause):
    monkeypatch.setattr("pizzabattle.analysis.tournament.referee.MOST_STOPS", 3)
    done = pb.tournament(
        folder_of(tmp_path, a=FIRST, b=FIRST, stuck=at_a_draw(line)), 8, seconds=0.5, **QUICK
    )
    assert done.standings.forfeits.to_dict() == {"a": 0, "b": 0, "stuck": 16}
    assert done.faults.cause.str.contains(cause).all() and (done.faults.moves > 0).sum() == 3
    assert cause == "ended" or set(done.faults.line) == {4}


@pytest.mark.slow
def test_one_that_crashes_in_some_games_is_out_from_the_same_game_on_any_number_of_cores(tmp_path):
    second = "import os\ndef play(view, legal, rng):\n    return os._exit(1) if view.seat else legal[-1]\n"
    folder = folder_of(tmp_path, plain=FIRST, second=second)
    one, several = (pb.tournament(folder, 32, pizzas=2, workers=workers) for workers in (1, 3))
    assert one.games.equals(several.games) and one.faults.equals(several.faults)
    assert one.faults.cause.str.startswith("It is out").tolist() == [False] * 10 + [True] * 13


def test_wrong_parameters_are_put_down_to_the_line_that_has_them(tmp_path):
    short = "import math\ndef play(view, legal):\n    return legal[0]\n"
    fault = pb.tournament(folder_of(tmp_path, a=FIRST, short=short), 1, **QUICK).faults.iloc[0]
    assert (fault.file, fault.line) == ("short.py", 2) and "TypeError" in fault.cause


def test_each_program_has_the_modules_and_the_files_of_its_own_folder(tmp_path):
    bot = "def play(view, legal, rng):\n    import helper\n    assert helper.NAME == open('name').read()\n"
    for name in "anna", "luca":
        (folder := tmp_path / name).mkdir()
        (folder / "name").write_text(name, encoding="utf-8")
        folder_of(folder, bot=f"{bot}    return legal[-1]\n", helper=f"NAME = {name!r}")
    done = pb.tournament({name: tmp_path / name / "bot.py" for name in ("anna", "luca")}, 2, **QUICK)
    assert done.faults.empty and len(done.games) == 2


def test_a_hand_in_that_is_no_python_file_plays_or_is_named(tmp_path):
    (tmp_path / "anna.py.txt").write_text(FIRST, encoding="utf-8")
    for name in "luca", "results":
        (tmp_path / name).mkdir()
    folder_of(tmp_path / "luca", bot=FIRST)
    with pytest.warns(UserWarning, match="^luca takes no part") as told:
        done = pb.tournament(folder_of(tmp_path, zoe=FIRST), 1, **QUICK)
    assert sorted(done.standings.index) == ["anna", "zoe"] and len(told) == 1


def test_a_function_that_raises_is_told_its_own_line():
    def careless(view, legal, rng):
        return legal[99]

    fault = pb.tournament({"careless": careless, "b": "beginner"}, 1, **QUICK).faults.iloc[0]
    assert (fault.file, fault.code) == ("test_tournament.py", "return legal[99]")


def test_files_as_pupils_save_them_all_play(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")  # As on Windows.
    text = "# Perché sì\n" + FIRST.replace("return", "print('più', chr(0x1F355)); return")
    saved = {name: text.replace("\n", "\r\n").encode(name) for name in ("utf-8-sig", "utf-16", "cp1252")}
    helped = "import random\nfrom _shared import play\nrandom.choice('a')"
    monkeypatch.chdir(folder_of(tmp_path, random=helped, _shared=FIRST, **saved, **{"._junk": b"\0\5"}))
    done = pb.tournament(".", 1, **QUICK)
    assert sorted(done.standings.index) == ["cp1252", "random", "utf-16", "utf-8-sig"] and done.faults.empty


def test_glastonbury():
    done = pb.tournament(
        {"first": lambda view, legal, rng: legal[0], "usual": "rule-of-thumb"}, 4, game="glastonbury"
    )
    assert done.standings.index[0] == "usual" and done.replay(3).game.id == "glastonbury"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"players": {"a": hasty}}, "from 2 to 100 players"),
        ({"players": [hasty, hasty]}, "a dict from names"),
        ({"players": "no such folder"}, "no such folder"),
        ({"players": {"a": hasty, "a ": hasty}}, "name of its own"),
        ({"players": {"a": hasty, "b": "strnog"}}, "Did you mean “strong”"),
        ({"games": 0}, "number of games"),
        ({"seconds": 0}, "above 0"),
        ({"seconds": float("nan")}, "above 0"),
        ({"piza": 2}, "Did you mean “pizzas”"),
    ],
)
def test_bad_input_names_its_cause(change, message):
    with pytest.raises(pb.GameError, match=message):
        pb.tournament(**{"players": {"a": hasty, "b": "beginner"}} | change)


def test_the_command_prints_and_keeps_the_results(tmp_path):
    folder_of(tmp_path, **{"=sum": FIRST, "raises": FAULTS["raises"][0]})
    given = ["tournament", str(tmp_path), "--games", "2", "--pizzas", "2", "--with", "beginner"]
    for _ in range(2):
        done = CliRunner().invoke(app, [*given, "--workers", "1", "--output", str(tmp_path / "out")])
        assert done.exit_code == 0 and "raises.py, line 4: 1 / 0" in done.output
    with (tmp_path / "out" / "standings.csv").open(encoding="utf-8-sig") as file:
        assert {row["name"]: row["forfeits"] for row in csv.DictReader(file)} == {
            "'=sum": "0",
            "beginner": "0",
            "raises": "4",
        }
    (kept,) = (tmp_path / "out").glob("raises-*.json")
    assert "ZeroDivisionError" in pb.load(kept).node.comment["en"]


def test_the_script_that_starts_it_may_lie_among_the_players(tmp_path):
    script = f"import pizzabattle as pb\npb.tournament({str(tmp_path)!r})"
    done = pb.tournament(folder_of(tmp_path, fine=FIRST, run=script), 1, **QUICK)
    assert "cannot start a tournament" in done.faults.cause.item()
