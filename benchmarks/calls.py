"""Every public call and command, on a small and a large input, in CPU seconds.

Run: `.venv/bin/python benchmarks/calls.py [WORD]`, where a word chooses the rows that have it.

A small input is a new game or a short one. A large one is a whole game of twelve pizzas or four wizards, or
ten times the small count. A call is timed the second time, and a command with its start, in a new process.
"""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import chdir, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import pizzabattle as pb

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"
WIDGETS = "Table Fridge MoveList Score Stepper FridgeTimeline WhatIf BestMoves Review Editor Lesson explore"
GAMES = {
    "pizzabattle": ({"pizzas": 2}, {"pizzas": 12}),
    "glastonbury": ({"players": 2}, {"players": 4, "recipes": True}),
}

Row = tuple[str, Callable[[], object] | list[str]]


def played(game: str, options: dict[str, object]) -> pb.Study:
    study = pb.new_game(game, seed=31, **options)
    study.play_out()
    return study


def of_a_game(game: str, options: dict[str, object]) -> Iterator[Row]:
    study = played(game, options)
    (middle := study.copy()).go_to(len(study.moves) // 2)
    while middle.to_move != (0,) or len(middle.legal_moves()) < 2:
        middle.forward()
    (late := study.copy()).back(4)
    (asking := middle.copy()).comment("What now?")
    pb.annotate(asking, pause=True)
    study.save("game.json")
    pb.Study.at(middle.spec, middle.state).save("middle.json")
    pb.Study.at(late.spec, late.state).save("late.json")
    yield "new_game, play_out", lambda: played(game, options)
    yield "save, load", lambda: (study.save("copy.json"), pb.load("copy.json"))
    yield "copy, sample", lambda: (study.copy(), middle.sample())
    for call in pb.events, pb.fridge_history, pb.review:
        yield call.__name__, lambda call=call: call(study)
    for call in pb.fridge, pb.odds, pb.what_if:
        yield call.__name__, lambda call=call: call(middle)
    yield "solve", lambda: pb.solve(late)
    yield "export", lambda: pb.export(study, "page.html")
    yield "export, worksheet", lambda: pb.export(asking, "page.html", worksheet=True)
    yield "homework", lambda: pb.homework("week.json", asking)
    for name in WIDGETS.split():
        yield name, lambda name=name: getattr(pb, name)(middle.copy()).close()
    yield "replay", ["replay", "game.json"]
    yield "analyse", ["analyse", "middle.json"]
    yield "solve", ["solve", "late.json"]
    yield "export", ["export", "game.json", "--output", "page.html"]


def by_count(times: int) -> Iterator[Row]:
    week, codes = NOTEBOOKS / "homework" / "week-1.json", NOTEBOOKS / "homework" / "hand-ins.txt"
    Path("codes.txt").write_text(codes.read_text(encoding="utf-8") * times, encoding="utf-8")
    deal = {"hand": "tomato mozzarella olive ham anchovy", "order": "napoli", "rival_order": "diavola"}
    typed = {
        **deal,
        "fridge_top": "mushroom",
        "next_order": "margherita",
        "notes": "advance\ndraw 0\n" + "# A remark.\n" * 100 * times,
    }
    yield "position", lambda: [pb.position(**deal) for _ in range(times)]
    yield "record", lambda: pb.record(**typed)
    yield "new_championship, standings", lambda: [pb.standings(pb.new_championship()) for _ in range(times)]
    yield "hard_positions", lambda: [pb.hard_positions() for _ in range(times)]
    yield "simulate", lambda: pb.simulate(1000 * times, progress=False).summary
    yield "puzzles", lambda: pb.puzzles("attack", times, progress=False)
    yield "mark", lambda: pb.mark(week, "codes.txt")
    yield (
        "Practise, dashboard",
        lambda: [(pb.Practise().close(), pb.dashboard().close()) for _ in range(times)],
    )
    yield "simulate", ["simulate", "--games", str(1000 * times)]
    yield "puzzles", ["puzzles", "--theme", "attack", "--count", str(times), "--output", f"puzzles-{times}"]
    yield "mark", ["mark", str(week), "codes.txt", "--output", f"marks-{times}.xlsx"]
    yield "cards", ["cards", f"box-{times}.xlsx", "--template"]
    pb.position(**deal).save("deal.json")
    yield "odds", ["odds", *["deal.json"] * times]


def seconds(work: Callable[[], object] | list[str]) -> str:
    if callable(work):
        with suppress(pb.GameError):  # Not every game has every call.
            work()
            start = process_time()
            work()
            return f"{process_time() - start:.3f}"
        return "-"
    start = sum(os.times()[2:4])
    done = subprocess.run([sys.executable, "-m", "pizzabattle", *work], capture_output=True, check=False)
    return "-" if done.returncode else f"{sum(os.times()[2:4]) - start:.3f}"


def main() -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["LOKY_MAX_CPU_COUNT"] = "1"
    groups = {game: [of_a_game(game, each) for each in sizes] for game, sizes in GAMES.items()}
    for group, sizes in (groups | {"": [by_count(1), by_count(10)]}).items():
        table: dict[str, list[str]] = {}
        for name, work in (row for rows in sizes for row in rows):
            title = f"{'' if callable(work) else 'the command '}{name} {group}"
            if all(word in title for word in sys.argv[1:]):
                table.setdefault(title, []).append(seconds(work))
        for title, figures in table.items():
            print(f"{title:<44}", *(f"{each:>8}" for each in figures), flush=True)


with TemporaryDirectory() as folder, chdir(folder):
    os.environ["PIZZABATTLE_DATA"] = folder
    main()
