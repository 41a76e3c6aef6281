import re
from random import Random

import pytest

import pizzabattle as pb
from pizzabattle.engine.secrets import ONLOOKER
from pizzabattle.games.pizza.rules.state import STEPS
from pizzabattle.games.pizza.spec import PIZZABATTLE
from pizzabattle.study.files import loads

GAME = PIZZABATTLE.game


@pytest.fixture
def editor(drive):
    """Drives the editor for a study. With `copy` it starts from the position on the table."""

    def editor(study=None, copy=False, **options):
        widget = pb.explore(study or pb.new_game(seed=7), **options)
        widget._app.screen.inner.router.go("editor")
        page = drive(widget)
        if copy:
            page.click("copy")
        return page

    return editor


def saved(page):
    page.click("save")
    return loads(page.download)


def test_clicks_build_what_the_keywords_build(editor):
    page = editor()
    page.click("pick napoli", "pick olive", "pick cotto", "top 0 pomodoro", "station 0 2", "score 0 more")
    page.click("zone order 1", "pick diavola", "pick boscaiola", "pick ?", "zone hand 1", "pick funghi")
    page.click("zone hostile 1", "pick olive", "zone bottom 0", "pick ?", "pick wurstel", "searched")
    page.submit("score 1", {"number": "-4"})
    page.click("analyse")
    mine = {"order": "napoli", "hand": "olive ham", "toppings": "tomato", "station": 2, "score": 1}
    theirs = {"rival_order": "diavola", "rival_hand": "funghi ? ? ? ?", "rival_hostile": "olive"}
    rest = {"rival_score": -4, "orders": "boscaiola ?", "fridge_bottom": "? wurstel", "searched": True}
    assert saved(page).state == pb.position(**mine, **theirs, **rest).state


def test_a_defect_is_named_at_once_and_undone(editor):
    page = editor()
    page.click("pick napoli", *["pick cotto"] * 4)
    assert "4 × ham, and the card set only 3" in page.text
    assert not page.keys("analyse")
    page.click("undo", "station 0 5")
    assert "Napoli starts on station 3" in page.text
    assert page.keys("analyse")
    page.submit("size", {"number": "many"})
    assert "type a whole number from 0 to 1000" in page.text


def test_a_defence_as_a_new_chapter(editor):
    page = editor()
    page.click("pick napoli", "pick olive", "turn 1")
    page.submit("step", {"step": "defence"})
    assert "needs an attacking card" in page.text
    page.click("pick cotto", "chapter")
    study = saved(page)
    assert study.chapters[0].start.state == pb.new_game(seed=7).state
    assert [str(move) for move in study.legal_moves()] == ["defend olive", "concede"]


def test_hidden_cards_stay_hidden_until_asked_for(editor, position):
    hidden = [
        {"rival": {"hand": ["cotto", "olive"]}, "fridge": ["funghi", "wurstel", "zucchine"]},
        {"rival": {"hand": ["zucchine", "wurstel"]}, "fridge": ["funghi", "olive", "cotto"]},
    ]
    decks = [["diavola", "siciliana", "americana"], ["diavola", "americana", "siciliana"]]
    pages = [editor(position(**h, pair={"orders": d}), copy=True) for h, d in zip(hidden, decks, strict=True)]
    for key in ("pick olive", "take hand 0 0", "pick olive", "take deck 0 0"):
        for page in pages:
            page.click(key)
        assert pages[0].widget.html == pages[1].widget.html
    assert "Take away: frankfurter" not in pages[0].widget.html
    pages[0].click("uncover")
    assert "Take away: frankfurter" in pages[0].widget.html


def test_finishing_on_the_rivals_turn_does_not_show_their_hand(editor, position):
    page = editor(position(pair={"turn": 1}), copy=True, players=["person", "rule-of-thumb"])
    page.click("analyse")
    assert page.explorer.board.viewer == 0


def test_a_position_that_an_onlooker_copied_is_analysed_with_every_hand_hidden(editor):
    study = pb.new_game(seed=7)
    study.play_out()
    study.go_to(study.chapter)
    page = editor(study, copy=True, players=["beginner", "beginner"])
    page.click("analyse")
    board = page.explorer.router.page.board
    assert board.viewer == ONLOOKER
    page.click("sit 0")
    assert board.viewer == 0


def test_four_players_and_back(editor):
    page = editor(pb.new_game(seed=1, players=4), copy=True)
    page.click("pair 1", "turn 3", "pick olive", "options")
    options = {name: readings[-1] for name, readings in page.widget.study.game.readings.items()}
    page.submit("set options", options | {"players": "2", "cards": "fierce"})
    page.click("undo", "analyse")
    study = saved(page)
    assert (study.to_move, study.view(0).players[2].hand) == ((0, 3), ("olive", "?", "?", "?", "?"))


def test_a_large_set_is_searched_by_name(editor):
    kinds = [f"Épice {number}" for number in range(60)]
    ingredients = [{"ingredient": kind, "attack": 1, "search": 2, "copies": 2} for kind in kinds]
    pizzas = [{"pizza": f"Pie {n}", "ingredients": kinds[n : n + 4]} for n in range(40)]
    page = editor(pb.new_game(cards={"ingredients": ingredients, "pizzas": pizzas}))
    page.submit("find", {"find": "e 39"})
    assert page.keys("pick") == ["pick ?", "pick pie-39"]
    page.click("pick pie-39")
    assert len(page.keys("pick")) == 61
    page.submit("find", {"find": "EPICE 59"})
    assert page.keys("pick") == ["pick ?", "pick épice-59"]


def test_a_game_without_the_check_says_so(drive):
    page = drive(pb.explore(pb.new_game("glastonbury")))
    page.go("check")
    assert "Sorry, this game has no" in page.text


@pytest.mark.parametrize("players", [2, 4])
def test_no_sequence_of_clicks_breaks_the_editor(editor, players):
    page, rng, finished = editor(pb.new_game(seed=2, players=players), copy=True), Random(players), 0
    own = re.compile(
        "pick|take|top|zone|turn|pair|station|s[ci]|undo|uncover|finished|end|knowers|fill|clear"
    )
    for _ in range(250):
        page.click(rng.choice(list(filter(own.match, page.keys()))))
        if rng.random() < 0.1:
            page.submit("step", {"step": rng.choice(["actions"] * 4 + list(STEPS))})
        if page.keys("analyse"):
            state = page.explorer.editor.editor.state()
            assert GAME.read(**GAME.write(state)) == state
            finished += 1
        elif rng.random() < 0.7:
            page.click("undo")
    assert finished > 20
