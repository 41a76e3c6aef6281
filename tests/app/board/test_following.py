"""The table shows what the rival did and where cards went, and a turn has its shortcuts."""

import json
import re
from html import unescape

import pytest

import pizzabattle as pb
from pizzabattle.games.glastonbury.render.aids import MEMORY_AID

AGAINST = ["person", "rule-of-thumb"]


def news(page):
    (line,) = re.findall('<div class="news"><p[^>]*>(.*?)</p>', page.widget.html)
    return " ".join(re.sub("<[^>]*>", "", unescape(line)).split())


def flights(page):
    drawn = re.search('<div class="flights".*?</div>', page.widget.html)[0]
    return re.findall(
        r'<i( class="down")? data-start="([^:]*):[^"]*" data-end="([^:]*):[^"]*"(?: data-face="(\w+)")?',
        drawn,
    )


def test_the_rivals_moves_stay_until_one_has_moved(drive, position):
    study = position("advance", "draw 0", "attack olive", "concede", "kidnap pomodoro", "add pomodoro")
    study.play("search bottom cotto", "take 1", "advance", "draw 3")
    page = drive(pb.explore(study, players=AGAINST))
    told = "Rival kidnapped tomato, laid tomato, searched the bottom with ham, took a hidden card, "
    told += "moved to station 1, drew 3."
    assert news(page) == told
    page.click("pick 0")
    assert news(page) == told
    page.click("play add acciughe")
    assert news(page) == ""


def test_a_card_flies_face_down_for_whoever_has_not_seen_it(drive, position):
    study = position("advance", "draw 1")
    assert flights(drive(pb.Table(study, seat=0))) == [("", "fridge", "hand 0", "peperoni")]
    page = drive(pb.Table(study, seat=1))
    assert flights(page) == [(' class="down"', "fridge", "hand 0", "")] and "peperoni" not in page.widget.html


def test_a_card_that_was_covered_is_not_told_again(drive):
    study = pb.new_game("glastonbury", seed=5)
    page = drive(pb.Table(study, players=AGAINST))
    while study.node.depth < 30:
        study.play_computer("rule-of-thumb")
    study.go_to(next(node for node in study.node.path() if node.seat == 1 and "take" in str(node.move)))
    assert "took a card from" in news(page)
    page.widget._board.use_aid(MEMORY_AID, True)
    assert re.search(r"took \w+ \d from", news(page))


def test_one_click_lays_what_is_lacking_and_one_moves_and_draws(drive, position):
    study = position(me={"toppings": ["mozzarella"]})
    page = drive(pb.explore(study, players=AGAINST))
    page.click("lay all", "and draw advance")
    assert study.moves == ["add pomodoro acciughe", "advance", "draw 3"]
    page.click("take back")
    assert study.moves == ["add pomodoro acciughe"] and not page.keys("lay all")
    page.click("play advance")
    assert page.keys("play draw") == [f"play draw {count}" for count in range(4)]


def test_one_click_takes_a_card_that_the_pizza_lacks_and_lays_it(drive):
    study = pb.position(hand="ham anchovy", order="napoli", toppings="mozzarella", fridge_top="olive tomato")
    page = drive(pb.Table(study))
    page.click("pick 0", "play search top cotto")
    assert "Take tomato, and lay tomato and anchovy" in page.text
    page.click("and lay take 2")
    assert study.moves == ["search top cotto", "take 2", "add pomodoro acciughe"]


def test_a_card_can_be_dragged_to_just_what_it_may_do(drive, position):
    page = drive(pb.Table(study := position()))
    drops = [json.loads(unescape(each)) for each in re.findall('data-drag="([^"]*)"', page.widget.html)]
    single = {f"play {move}" for move in study.legal_moves() if len(move.cards) == 1}
    assert {key for card in drops for key in card.values()} == single
    page.send(drops[0]["add"])
    assert study.moves == ["add acciughe"]


def test_repelling_is_the_first_offer_with_the_cards_that_can_be_spared(drive, position):
    page = drive(pb.Table(position("advance", "draw 0", "attack cotto"), players=AGAINST))
    assert page.keys("and draw") == ["and draw defend funghi"] and 'class="second-best"' in page.widget.html


@pytest.mark.parametrize("tab", ["table", "side"])
def test_a_peek_opens_the_cauldron_on_a_phone_until_another_tab_is_chosen(drive, tab):
    study = pb.position("glastonbury", players=[{"spells": "peek", "cauldron": "toad3 bat1"}, {}])
    page = drive(pb.explore(study))
    page.click(f"front {tab}", "play cast peek")
    assert 'data-front="inspector"' in page.widget.html
    page.click("front table")
    assert 'data-front="table"' in page.widget.html
