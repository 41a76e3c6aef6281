import threading
import time
from io import BytesIO

import pandas as pd
import pytest

import pizzabattle as pb
from pizzabattle.study.files import dumps, loads

SLOW = {"challenger": "beginner", "pizzas": "2"}


@pytest.fixture
def lab(drive):
    def enter(study=None, half="position", **options):
        page = drive(pb.explore(study or pb.new_game(seed=7), **options))
        page.click("go analyse", "go lab")
        page.click(*page.keys(f"half {half}"))
        return page

    return enter


def until(page, done):
    deadline = time.monotonic() + 300
    while not done():
        assert time.monotonic() < deadline
        time.sleep(0.02)
        page.send(page.keys(kind="timer")[0])


def finish(page):
    until(page, lambda: not page.keys(kind="timer"))


def playing():
    return [thread for thread in threading.enumerate() if thread.name.startswith("playouts")]


def test_another_reading_shows_the_moves_and_points_that_change(lab):
    study = pb.position(
        hand="salami",
        order="napoli",
        toppings="tomato mozzarella anchovy anchovy anchovy",
        rival_order="diavola",
    )
    page = lab(study)
    assert page.text.count("One move becomes legal") == 2 and "Green 14 → 10 (−4)" in page.text
    assert study.why_not("attack salamino").rule == "own-kind"
    page.click("reread listed_attack allowed")
    assert len(study.chapters) == 2 and study.why_not("attack salamino") is None
    assert [each.start.state.rules.listed_attack for each in loads(dumps(study)).chapters] == [
        "forbidden",
        "allowed",
    ]
    page.click("go lab")
    assert "One move becomes illegal" in page.text


def test_baked_pizzas_are_scored_again(lab):
    study = pb.position(order="napoli", toppings="tomato mozzarella anchovy anchovy anchovy", score=3)
    study.play("bake", "stack")
    page = lab(study)
    assert "Scores so far Green 17 → 13 (−4)" in page.text
    page.click("reread abundance per-kind")
    assert (study.scores[0], study.state.players[0].baked[0].points) == (13, 10)


def test_the_position_can_be_stepped_and_replayed(lab):
    study = pb.new_game(seed=7)
    study.play("advance", "draw 0", "advance")
    study.go_to(study.chapter)
    page = lab(study)
    page.click("autoplay")
    page.wait()
    assert "Green decides, after move 4." in page.text  # The forced draw has played itself.


def test_a_computer_s_hand_stays_hidden(lab):
    page = lab(players=["rule-of-thumb", "person"])
    assert "another player’s" in page.text and "legal" not in page.text and "salami" not in page.text


def test_glastonbury_has_its_readings(drive):
    page = drive(pb.explore(pb.new_game("glastonbury", seed=1)))
    page.click("go analyse", "go lab")
    assert len(page.keys("reread")) >= len(page.widget.study.game.readings)


@pytest.mark.parametrize(
    ("values", "games", "options"),
    [
        (
            {"cards": "fierce", "pizzas": "5", "abundance": "per-kind"},
            2500,
            {"cards": "fierce", "pizzas": 5, "rules": {"abundance": "per-kind"}},
        ),
        (SLOW | {"players": "4"}, 4, {"players": ["beginner", "rule-of-thumb"] * 2, "pizzas": 2}),
    ],
)
def test_the_page_gives_the_games_of_the_python_api(lab, values, games, options):
    page = lab(half="games")
    page.type("lab setting 1", {"cards": "classic"} | values)
    page.submit("simulate", {"games": str(games), "seed": "9"})
    finish(page)
    same = pb.simulate(games, seed=9, workers=1, **options)
    assert f"{same.summary.value.perfect:.1%}" in page.text
    page.type("lab pick", {"side": "1"})
    page.click("lab csv")
    assert pd.read_csv(BytesIO(page.download), index_col="game", dtype={"winner": "Int64"}).equals(same.games)
    page.submit("replay", {"side": "1", "game": str(games)})
    assert f"from 0 to {games - 1:,}" in page.text
    page.submit("replay", {"side": "1", "game": "3"})
    assert page.widget.study.chapter.start.main_line()[-1].state == same.replay(3).state


@pytest.mark.parametrize(("away", "back"), [("cancel lab", ["restart lab"]), ("go home", ["go lab"])])
def test_a_run_stops_and_later_goes_on_without_counting_a_game_twice(lab, away, back):
    page = lab(half="games")
    page.type("lab setting 0", SLOW)
    page.submit("simulate", {"games": "100000", "seed": "0"})
    until(page, lambda: page.keys("lab csv"))
    page.click(away)
    for thread in playing():
        thread.join(60)
    assert not playing()
    page.click(*back, "lab csv")
    before = len(page.download)
    until(page, lambda: page.click("lab csv") or len(page.download) > before)
    page.click("cancel lab")
    numbers = list(pd.read_csv(BytesIO(page.download)).game)
    assert numbers == list(range(len(numbers)))


def test_a_bad_number_is_refused_and_stays_in_its_field(lab):
    page = lab(half="games", language="it")
    page.submit("simulate", {"games": "<b>molte", "seed": "0"})
    assert "non «<b>molte»" in page.text and 'value="&lt;b&gt;molte"' in page.widget.html


@pytest.mark.parametrize(
    ("ending", "other", "told"),
    [("all-cards", "empty-line", "would be over"), ("empty-line", "all-cards", "would go on")],
)
def test_the_other_ending_of_glastonbury_ends_or_resumes_the_game(lab, ending, other, told):
    short = pb.new_game("glastonbury", seed=3, rules={"ending": "empty-line"})
    short.play_out()
    study = pb.new_game("glastonbury", seed=3, rules={"ending": ending})
    study.play(*short.moves)
    page = lab(study)
    assert told in page.text
    page.click(f"reread ending {other}")
    assert bool(study.to_move) == (other == "all-cards")
