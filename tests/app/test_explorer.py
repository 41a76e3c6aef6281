import json
import re
from threading import Event
from time import sleep

import ipywidgets
import pytest

import pizzabattle as pb
from pizzabattle.ai import tasks
from pizzabattle.study.files import dumps

ME_AND_COMPUTER = ["person", "rule-of-thumb"]


def test_a_card_offers_its_moves_and_the_reasons_against_the_rest(drive, position):
    page = drive(pb.explore(position()))
    page.click("pick 1")
    assert "Your order lists no olive." in page.text
    assert {"play attack olive", "play search top olive", "play search bottom olive"} < {*page.keys()}
    assert "play add olive" not in page.keys("play")
    page.click("rule unlisted-topping")
    assert "Not allowed (in this game)" in page.text


def test_a_search_digs_card_by_card(drive, position):
    page = drive(pb.explore(study := position()))
    page.click("pick 2", "play search bottom funghi")
    assert page.keys("play take") == ["play take 1", "play take 2"]
    page.click("play dig olive", "play take 4")
    assert study.view().me.hand == ("acciughe", "pomodoro", "wurstel")


def test_a_defence_adds_up_as_cards_are_chosen(drive, position):
    page = drive(pb.explore(study := position("attack funghi")))
    page.click("pick 1")
    assert "3 is not more than 3." in page.text and not page.keys("play defend")
    page.click("pick 0")
    assert "3 + 2 is more than 3." in page.text
    page.click("play defend olive cotto")
    assert study.state.fridge[:3] == ("cotto", "olive", "funghi")


def test_a_defence_waits_even_with_no_card_to_make_it(drive, position):
    page = drive(pb.explore(study := position("attack funghi", rival={"hand": []})))
    page.wait()
    assert study.view().pairs[0].step == "defence"
    assert "Your hand cannot make more than 3." in page.text


@pytest.mark.parametrize(
    ("removal", "move"),
    [
        ("one-by-one", "remove wurstel with olive funghi"),
        ("pooled", "remove cotto wurstel with olive funghi"),
    ],
)
def test_hostiles_are_removed_by_clicking_them(drive, position, removal, move):
    page = drive(pb.explore(position(me={"hostile": ["cotto", "wurstel"]}, rules={"removal": removal})))
    page.click("hostile 0", "hostile 1", "pick 1", "pick 2")
    assert page.keys("play remove") == [f"play {move}"]


def test_the_baker_orders_the_cards(drive, position):
    page = drive(pb.explore(study := position("add acciughe", "bake")))
    page.click("pick 2", "pick 1", "play stack acciughe mozzarella pomodoro")
    assert study.state.fridge[:3] == ("pomodoro", "mozzarella", "acciughe")


def test_a_forced_step_plays_itself_and_stays_in_the_list(drive):
    page = drive(pb.explore(study := pb.new_game(seed=1)))
    page.click("play advance")
    page.wait()
    assert study.moves == ["advance", "draw 0"] and "Draw 0" in page.text


def test_the_computer_moves_one_tick_at_a_time_and_a_take_back_passes_its_replies(drive, position):
    page = drive(pb.explore(study := position(), players=ME_AND_COMPUTER))
    page.click("pick 0", "play add acciughe", "play advance", "play draw 1")
    assert study.node.depth == 3
    page.wait()
    while study.view(0).pairs[0].step != "actions":
        page.click(page.keys("play")[-1])
        page.wait()
    last_choice = max(node.depth for node in study.node.ancestry() if node.seat == 0)
    assert study.node.depth > last_choice
    while study.node.depth > 2:
        page.click("take back")
    page.wait()
    assert study.moves == ["add acciughe", "advance"]
    page.click("play draw 2")
    assert json.loads(dumps(study))["moves"] == ["add acciughe", "advance", "draw 2"]
    assert len(study.node.parent.children) == 2


def test_stepping_by_move_by_turn_and_by_itself(drive, position):
    study = position("add acciughe", "advance", "draw 1", "advance", "draw 0", "add pomodoro")
    page, depths = drive(pb.explore(study)), []
    for key in ("back", "turn-back", "turn-back", "forward", "turn-forward", "end", "start"):
        page.click(key)
        depths.append(study.node.depth)
    assert depths == [5, 3, 0, 1, 3, 6, 0]
    page.click("autoplay")
    page.wait()
    assert study.node.depth == 6


def test_branches_are_named_promoted_and_deleted(drive, position):
    page = drive(pb.explore(study := position("add acciughe", "advance")))
    page.click("start", "pick 1", "play attack olive", "branch")
    page.submit("name", {"name": "<b>Bold</b>", "comment": "Why not?"})
    assert "&lt;b&gt;Bold" in page.widget.html and study.node.comment == "Why not?"
    page.click("branch", "promote")
    assert json.loads(dumps(study))["moves"] == ["attack olive"]
    page.click(f"node {study.chapter.start.children[1].serial}", "forward", "branch", "delete branch")
    assert [str(child.move) for child in study.chapter.start.children] == ["attack olive"]


def test_two_people_get_a_curtain_for_the_turn_and_for_the_defence(drive, position):
    page = drive(pb.explore(position(), players=["person", "person"]))
    assert "data-card=" not in page.widget.html
    page.click("lift 0", "pick 2", "play attack funghi")
    assert "Pass the screen to Red" in page.text and "data-card=" not in page.widget.html
    page.click("lift 1")
    assert re.findall(r'data-card="(\w+)"', page.widget.html) == ["cotto", "olive", "salamino"]


def test_the_page_says_when_it_shows_more_than_the_player_knows(drive, position):
    page = drive(pb.explore(position(), players=ME_AND_COMPUTER))
    assert "Salami" not in page.text
    page.click("view 5")
    assert "Salami" in page.text and "All cards are shown" in page.text
    page.click("stop peeking")
    assert "Salami" not in page.text


def test_the_fridge_says_where_a_needed_card_is(drive, position):
    study = position(me={"hand": ["funghi"]}, fridge=["olive", "cotto", "acciughe", "wurstel"])
    page = drive(pb.Fridge(study))
    assert "Anchovy not seen; the unseen cards hold 1" in page.text
    page.click("view 5")
    assert "Anchovy card 2 from the bottom, in reach" in page.text and "Search reach: 2" in page.text


def test_a_users_function_takes_a_seat_and_its_failure_pauses_the_game(drive, position):
    views = []

    def mine(view, legal, rng):
        views.append(view)
        return "advance" if len(views) == 1 else "draw 9"

    page = drive(pb.explore(study := position(pair={"turn": 1}), players=["person", mine]))
    page.wait()
    assert study.moves == ["advance"] and set(views[0].rival.hand) == {"?"}
    assert "the game is paused" in page.text and "9 is more than the 3" in page.text


def test_a_computer_waits_for_a_busy_fridge_rather_than_concede(drive):
    study = pb.new_game(seed=2, players=4)
    study.play(next(move for move in study.legal_moves(2) if move.verb == "attack"))
    study.play(next(move for move in study.legal_moves(0) if move.verb == "search"))
    page = drive(pb.explore(study, players=["person", *["rule-of-thumb"] * 3]))
    page.wait()
    assert study.node.depth == 2 and "In use" in page.text


def test_a_new_game_takes_every_choice_of_the_form(drive):
    page = drive(explorer := pb.dashboard())
    page.click("new game")
    form = {"seed": "12", "cards": "fierce", "players": "4", "pizzas": "chosen", "ruling draw": "full"}
    page.submit("deal", form | {"pizza napoli": "yes"})
    assert "from 2 to 12 pizzas, not 1" in page.text
    page.submit("deal", form | {"pizza napoli": "yes", "pizza diavola": "yes", "seat 0": "person"})
    options = {"cards": "fierce", "players": 4, "pizzas": ["napoli", "diavola"], "rules": {"draw": "full"}}
    assert explorer.study.state == pb.new_game(seed=12, **options).state


def test_a_saved_game_opens_with_its_seats(drive):
    page = drive(explorer := pb.dashboard())
    page.click("first-game", "play advance", "save", "new game")
    page.submit("deal", {"seed": "3"})
    assert explorer.study.seed == 3
    page.upload(page.download)
    assert explorer.study.moves == ["advance"]
    assert "Rival" in page.text


@pytest.mark.parametrize(("at", "onward"), [("analyse", "analyse"), ("rules", "play")])
def test_a_file_that_is_opened_under_analyse_stays_there(drive, position, at, onward):
    page = drive(pb.dashboard())
    page.click(f"go {at}")
    page.upload(dumps(position("attack funghi")).encode())
    assert page.explorer.router.at == onward and page.keys("play concede")
    page.click("new game")
    page.submit("deal", {"seed": "3"})
    assert page.explorer.router.at == "play"


@pytest.mark.parametrize(("content", "cause"), [(b'{"format": 1', "line 1"), (b'{"format": 9}', "newer")])
def test_a_bad_file_is_refused_and_the_game_stays(drive, position, content, cause):
    page = drive(pb.explore(study := position("advance")))
    page.upload(content)
    assert cause in page.text and study.moves == ["advance"]


@pytest.mark.parametrize(
    "message", [None, {}, {"key": 3}, {"key": "play bake"}, {"key": "save", "values": 1}]
)
def test_a_message_that_names_no_control_does_nothing(drive, position, message):
    page = drive(explorer := pb.explore(position()))
    before = explorer.html
    explorer._handle_custom_msg(message, [])
    assert explorer.html == before and not page.sent


def test_a_failing_handler_shows_a_notice_and_is_logged(position, monkeypatch, caplog):
    explorer = pb.explore(study := position())
    monkeypatch.setattr(study, "play", lambda move: 1 / 0)
    explorer._handle_custom_msg({"key": "play advance"}, [])
    assert "Something went wrong" in explorer.html and "play advance" in explorer.html
    assert caplog.records[0].exc_info[0] is ZeroDivisionError


def test_parts_of_one_study_move_together_and_other_studies_stand_still(drive, position):
    study, other = position(), drive(pb.explore(position()))
    table, moves, score, fridge = (
        drive(part(study)) for part in (pb.Table, pb.MoveList, pb.Score, pb.Fridge)
    )
    untouched = other.widget.html
    table.click("pick 0", "play add acciughe", "play bake")
    study.play("stack")
    assert "Bake Napoli: +6" in moves.text and "6 points" in score.text and "8 cards" in fridge.text
    moves.click("start")
    assert "0 points" in score.text and other.widget.html == untouched


def test_the_number_of_widgets_is_flat(drive):
    page = drive(pb.explore(study := pb.new_game(seed=1, pizzas=12), players=["rule-of-thumb"] * 2))
    before = len(ipywidgets.widgets.widget._instances)
    page.wait()
    assert study.node.depth > 200 and len(ipywidgets.widgets.widget._instances) == before


def test_the_move_list_stands_still_for_most_steps_and_reaches_past_the_current_move(drive):
    study = pb.new_game(seed=3)
    study.play_out()
    study.go_to(study.chapter.start.main_line()[24])
    page, lists = drive(pb.explore(study)), []
    for _ in range(16):
        lists.append(tuple(page.keys("node")))
        here = lists[-1].index(f"node {study.node.serial}")
        assert min(here + 1, len(lists[-1]) - here - 1) >= 16
        page.click("forward")
    assert len(set(lists)) == 2


def test_a_slow_players_move_counts_although_the_page_looked_away(drive, monkeypatch):
    asked, go_on = [], Event()

    def slow(view, legal, rng):
        asked.append(legal[0])
        go_on.wait(10)
        return legal[0]

    page = drive(pb.explore(study := pb.new_game(seed=7), players=[slow, "person"]))
    page.send(page.keys(kind="timer")[0])
    monkeypatch.setattr(tasks, "PATIENCE", 0)
    go_on.set()
    while not study.table.playback.thinking[1].cancelled:
        sleep(0.01)
    page.send(page.keys(kind="timer")[0])
    assert study.moves == [str(move) for move in asked] != []
