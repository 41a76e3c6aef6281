"""The text of a transcript holds the whole game, and its lines that are no moves are read or named."""

from random import Random

import pytest

import pizzabattle as pb
from pizzabattle.engine.game import equipment
from pizzabattle.study.entries import Entry, carried_over
from pizzabattle.study.files import dumps

DEAL = """Your hand: tomato, mozzarella, an olive, ham and anchovies
fridge top: mushroom
order: napoli
Rival's order: diavola
next order: margherita
pizzas: 4
"""
WORDS = ["Good; or not?", "Two\n\nparagraphs", "#1 = best # really", " spaced  out\t", "= 3", "order: napoli"]
WORDS += [{"en": "Hot", "it": "Più caldo"}, "long " * 300 + "end", "a\u2028b\r\n", '"x" := y', "Ends.", "\n"]


def begun(game, rng):
    real = pb.new_game(game, seed=rng.randrange(99))
    cards = equipment(real.game, real.state)["cards"]
    cards["ingredients"].append(cards["ingredients"][-1] | {"ingredient": "Caffè #2"})
    rules = {name: rng.choice(readings) for name, readings in real.game.readings.items()}
    if game == "pizzabattle":
        moves = "add tomato; advance; draw 1 = ?; add salami; advance; draw 1"
        return pb.record(notes=DEAL + moves, cards=rng.choice([cards, "fierce", None]), rules=rules)
    field, moves = [*filter(None, real.state.field)], f"move; take c2 = {real.state.deck[0]}; end; move"
    return pb.record(game, field=field, notes=moves, cards=rng.choice([cards, None]), rules=rules)


@pytest.mark.parametrize("game", ["pizzabattle", "glastonbury"])
@pytest.mark.parametrize("seed", range(12))
def test_the_text_holds_the_cards_the_rulings_the_title_and_the_comments(game, seed):
    study = begun(game, rng := Random(seed))
    study.title = rng.choice([None, *WORDS])
    for node in pb.Transcript(study).nodes:
        node.comment = rng.choice([None, *WORDS])
    text, before = str(pb.Transcript(study)), dumps(study)
    assert dumps(pb.record(game, notes=text)) == before
    pb.Transcript(study).rewrite(text)
    assert dumps(study) == before


def test_the_text_is_plain_where_it_can_be():
    study = pb.record(notes=f"{DEAL}advance # Why?", cards="fierce", rules={"draw": "full"}, title="Friday")
    text = str(pb.Transcript(study))
    assert text.startswith("title: Friday\ncards: fierce\nrules: draw full\n") and text.endswith(
        "advance # Why?"
    )


@pytest.mark.parametrize(
    ("notes", "title"),
    [
        (f"Game with Anna, 3 May\n{DEAL}", "Game with Anna, 3 May"),
        (f"Attack of the giant olives\n=====\n{DEAL}", "Attack of the giant olives"),
        (f"3.5.2026\n{DEAL}", "3.5.2026"),
        (f"{DEAL}Titolo: add tomato; poi?\n", "add tomato; poi?"),
    ],
)
def test_a_title_line_is_the_title(notes, title):
    study = pb.record(notes=f"{notes}add tomato")
    assert (study.title, study.moves) == (title, ["add pomodoro"])


def test_above_the_moves_a_title_has_no_word_of_the_game():
    deal = pb.Transcript(pb.record(notes=DEAL)).deal
    assert pb.record(notes="Pizza night\nadvance", **deal).title == "Pizza night"
    for line in ("advnce", "mvoe", "pizza advnces", "ad tomato", "Frist: rival", "1. Oops"):
        with pytest.raises(pb.MoveError, match=f"“{line.removeprefix('1. ')}”"):
            pb.record(notes=f"{line}\nadvance", **deal)


@pytest.mark.parametrize("key", ["Rival's order", "pizzas", "Your hand"])
def test_a_line_of_the_deal_that_is_not_read_is_named(key):
    with pytest.raises(pb.GameError, match="“Whatever: "):
        pb.record(notes=DEAL.replace(key, "Whatever") + "advance")


@pytest.mark.parametrize(
    ("line", "reason"),
    [("rules: draw", "no reading"), ("cards: ../box", "no card set"), ("cards:= {", "JSON"), ("#= 3", "#")],
)
def test_a_faulty_line_about_the_game_is_refused(line, reason):
    with pytest.raises(pb.InvalidSetup, match=reason):
        pb.record(notes=DEAL + line)


def test_a_bare_mark_deletes_a_comment():
    notes = pb.Transcript(pb.record(notes=f"{DEAL}add tomato # One\nadvance # Two"))
    notes.rewrite("add tomato #\nadvance")
    assert [node.comment for node in notes.nodes[1:]] == [None, "Two"]


def test_a_true_game_with_cards_that_were_not_noted_is_accepted():
    moves = "search bottom tomato = ham olive ? olive ?; take 1; add mozzarella anchovy; attack ham"
    study = pb.record(notes=f"{DEAL}{moves}; defend salami; draw 0; advance; draw 3 = ? salami olive")
    assert pb.Transcript(study).played[-1] == "draw 3 = olive salamino ?"


def test_long_notes_keep_each_comment_on_its_line_past_an_insertion():
    rng = Random(1)
    old = [Entry(f"draw {rng.randrange(9)}", {"comment": str(at)}) for at in range(2000)]
    new = [Entry("advance"), *(Entry(entry.move) for entry in old)]
    assert carried_over(old, new)[1:] == old
