import pytest

import pizzabattle as pb
from pizzabattle.i18n.text import LANGUAGES, catalogue
from pizzabattle.registry import games
from pizzabattle.study.files import dumps, from_json
from pizzabattle.teaching.reference.rulebook import rulebook
from pizzabattle.widgets.parts import MoveList

POSITION = {
    "players": [
        {"hand": ["pomodoro", "olive"], "order": "napoli", "station": 3},
        {"hand": ["cotto"], "order": "margherita", "station": 2},
    ],
    "fridge": ["funghi", "wurstel", "salsiccia"],
    "pairs": [{"orders": ["diavola"], "turn": 0}],
}


def position(*moves, **more):
    return from_json({"format": 1, "position": POSITION, "moves": list(moves), **more})


def at_rules(drive, study, **options):
    page = drive(pb.explore(study, **options))
    page.click("go rules")
    return page


def test_the_answers_are_one_click_away_and_say_whose_they_are(drive):
    text = at_rules(drive, position()).text
    assert "Does a tie repel an attack? No." in text
    assert "never above 5 in hand. Our ruling" in text
    assert "or remove a hostile. Published rule" in text
    assert "Stand-in cards" in text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_example_steps_to_its_end_and_leaves_the_game_alone(drive, language):
    study, t = position(), catalogue(language)
    before, book = dumps(study), rulebook(study.spec)
    page = at_rules(drive, study, language=language)
    page.click(f"entry {book.rules[0]}")
    for rule in book.rules:
        assert t(f"pizzabattle-rule-{rule}-text") in page.text
        for number, node in enumerate(book.examples[rule]):
            if number:
                page.click("example on")
            assert t.own(node.comment) in page.text
            assert all(t.say(refusal.reason) in page.text for _, refusal in book.refused(node))
        assert not page.keys("example on")
        page.click("next rule")
    assert dumps(study) == before


def test_a_search_narrows_the_page_and_stays_text(drive):
    page = at_rules(drive, position())
    page.type("rulebook search", {"query": "spareggio"})
    assert page.keys("found") + page.keys("argument") == ["found championship"]
    page.type("rulebook search", {"query": '"><blink>'})
    assert "Nothing found" in page.text and "<blink>" not in page.widget.html


@pytest.mark.parametrize(
    ("rules", "query", "usual", "other"),
    [
        ({"removal": "pooled"}, "two hostiles", "No. Beat them one at a time", "Yes, in this game"),
        ({"removal": "pooled"}, "hostile at a time", "Each removal beats one", "may beat several hostiles"),
        ({"draw": "full"}, "must I draw", "as few as you like", "Yes, in this game"),
        ({"listed_attack": "allowed"}, "attack needs", "we forbid it", "Yes, in this game"),
        ({"abundance": "per-kind"}, "extra mozzarella", "further copies score 2", "scores 2 once"),
        ({"unlisted_topping": "allowed"}, "order lists", "only with ingredients", "becomes a hostile"),
    ],
)
def test_a_search_answers_for_this_games_rulings(drive, rules, query, usual, other):
    for study, shown, absent in ((position(), usual, other), (position(rules=rules), other, usual)):
        page = at_rules(drive, study)
        page.type("rulebook search", {"query": query})
        assert shown in page.text and absent not in page.text


def test_an_entry_and_the_aid_follow_this_games_rulings(drive):
    page = at_rules(drive, position(rules={"removal": "pooled"}))
    page.click("rulebook aid")
    assert "or several†" in page.text and "one at a time†" not in page.text
    page.click("entry one-target")
    assert "This game has another ruling. One removal may beat several" in page.text


@pytest.mark.parametrize("spec", games().values(), ids=games())
def test_every_other_reading_changes_some_words(spec):
    book, game = rulebook(spec), spec.game
    keys = [f"{game.id}-rule-{rule}-text" for rule in book.rules]
    keys += [f"{game.id}-argument-{id}-answer" for id in book.contents.arguments]
    for ruling, (_, *others) in game.readings.items():
        for reading in others:
            worded = book.wording(pb.new_game(game.id, seed=1, rules={ruling: reading}).state)
            assert any(worded(key).endswith(f"-when-{ruling}-{reading}") for key in keys)


def test_the_log_leads_to_an_entry_and_the_entry_back_to_the_move(drive):
    study = position("add pomodoro", "advance")
    topped = study.node.parent
    page = drive(pb.explore(study))
    page.click("back", "rule topping", "look up")
    assert "In your game (1) Step 1 Green topped the pizza with tomato" in page.text
    study.forward()
    page.click(f"cited {topped.serial}")
    assert study.node is topped and page.keys("take back")


def test_a_refusal_leads_to_its_entry(drive):
    page = drive(pb.explore(position()))
    page.click("pick 1")
    page.click("rule unlisted-topping", "look up")
    assert "A Napoli lists tomato" in page.text


def test_a_cited_move_keeps_its_secret(drive):
    study = position("search bottom olive", "take 1")
    page = at_rules(drive, study, players=["rule-of-thumb", "person"])
    page.click("entry take-seen")
    assert "Rival took card 1 from the bottom" in page.text


def test_a_part_without_a_rulebook_offers_none(drive):
    page = drive(MoveList(position("add pomodoro")))
    page.click("rule topping")
    assert page.keys("close") and not page.keys("look up")


def test_an_example_can_be_played_on_without_changing_it(drive):
    study = position()
    page = at_rules(drive, study)
    page.click("entry topping", "try example")
    study.play("add mozzarella")
    assert len(rulebook(study.spec).examples["topping"][0].children) == 1


@pytest.mark.parametrize(("reading", "total"), [("per-card", "+14"), ("per-kind", "+10")])
def test_the_calculator_follows_the_rulings_of_the_open_game(drive, reading, total):
    page = at_rules(drive, position(rules={"abundance": reading}))
    page.click("rulebook calculator")
    page.submit("calculator pizza", {"pizza": "napoli"})
    assert "Napoli −3" in page.text
    page.click("calculator complete", *["calculator add topping acciughe"] * 2)
    assert f"Napoli {total}" in page.text
    page.click("calculator add hostile olive", "calculator drop topping pomodoro")
    assert "1 missing: tomato −1 1 hostile: olive −2 Napoli −1" in page.text
    page.submit("calculator pizza", {"pizza": "no such pizza"})
    assert "Napoli −1" in page.text
    page.click("calculator clear")
    assert "Napoli −3" in page.text


def test_the_calculator_finds_its_way_in_a_large_box(drive):
    kinds = [
        {"ingredient": f"Kind {n}", "card": f"c{n}", "attack": 1, "search": 1, "copies": 2} for n in range(60)
    ]
    pizzas = [{"pizza": f"p{n}", "ingredients": [f"Kind {n}", f"Kind {n + 1}"]} for n in range(40)]
    page = at_rules(drive, pb.new_game(seed=1, cards={"ingredients": kinds, "pizzas": pizzas}))
    page.click("rulebook calculator")
    page.submit("calculator pizza", {"pizza": "p39"})
    assert len(page.keys("calculator add hostile")) == 58
    page.submit("calculator find", {"kind": "KIND 57"})
    assert page.keys("calculator add hostile") == ["calculator add hostile kind-57"]
    page.click("calculator complete", "calculator add hostile kind-57")
    assert "P39 0" in page.text
