"""Lines as players note them. Those in `typed/` are model-written and model-labelled."""

import csv
import json
from pathlib import Path

import pytest

import pizzabattle as pb

FOLDER = Path(__file__).with_name("typed")
POSITIONS = json.loads((FOLDER / "positions.json").read_text(encoding="utf-8"))


def after(game, position, line):
    notes = pb.Transcript(pb.record(game, notes=POSITIONS[game][position], **POSITIONS["deals"][game]))
    notes.add(line)
    return notes.played


def outcomes(name):
    """The lines of a file that are read rightly, refused and misread."""
    found = {"read": [], "refused": [], "misread": []}
    for row in csv.DictReader((FOLDER / f"{name}.csv").read_text(encoding="utf-8").splitlines()):
        meant = after(row["game"], row["position"], row["meant"])
        try:
            outcome = "read" if after(row["game"], row["position"], row["line"]) == meant else "misread"
        except pb.MoveError:
            outcome = "refused"
        found[outcome].append(row["line"])
    return found


@pytest.mark.parametrize(
    ("name", "least"), [("tuning", 50), ("tuning-loose", 97), ("held-out", 45), ("fresh", 44)]
)
def test_most_lines_are_read_and_none_is_misread(name, least):
    found = outcomes(name)
    print(name, {outcome: len(lines) for outcome, lines in found.items()})
    assert not found["misread"] and len(found["read"]) >= least, found["refused"]


@pytest.mark.parametrize(
    ("game", "position", "line", "reason"),
    [
        ("pizzabattle", "start", "add tomato and advance", "do not make one move"),
        ("pizzabattle", "start", "add tomato and move", "do not make one move"),
        ("pizzabattle", "start", "advance, advance", "do not make one move"),
        ("pizzabattle", "start", "played ham", "names no move"),
        ("pizzabattle", "start", "top tomato", "more than one move: add and search"),
        ("pizzabattle", "start", "I put anchovy on his pizza", "more than one move: add and attack"),
        ("pizzabattle", "start", "add tomato, not mozzarella", "“not” does not fit"),
        ("pizzabattle", "start", "did not attack with olive", "“not” does not fit"),
        ("pizzabattle", "start", "add tomato 2", "“2” does not fit"),
        ("pizzabattle", "start", "add 99999 tomatoes", "“99999” does not fit"),
        ("pizzabattle", "start", "add tomato maybe", "“maybe” is no card"),
        ("pizzabattle", "start", "add tomato 🍅", "“🍅” is no card"),
        ("pizzabattle", "start", "add tomato (mozzarella)", "showed you nothing new"),
        ("pizzabattle", "start", "add mozarela", "Did you mean “mozzarella”"),
        ("pizzabattle", "start", "advnce", "Did you mean “advance”"),
        ("pizzabattle", "start", "advance to station 1", "advances to station 2"),
        ("pizzabattle", "start", "he adds tomato", "it is yours to make"),
        ("pizzabattle", "start", "search with olive", "search top|bottom CARD"),
        ("pizzabattle", "complete", "bake for 5 points", "points come to 6"),
        ("pizzabattle", "rival", "2 tomatoes on the pizza", "number the line or count"),
        ("pizzabattle", "draw", "draw 2 olives and ham", "count the first card or both"),
        ("pizzabattle", "search", "take the olive", "not one of the cards that you know"),
        ("pizzabattle", "search", "take ham, card 3", "already seen that it is salami"),
        ("pizzabattle", "search", "take card 1 from the bottom", "is from the top"),
        ("pizzabattle", "defence", "repel ham with olive", "The attacker is sausage"),
        ("pizzabattle", "stack", "stack tomato on top, mozzarella, anchovy", "“top” does not fit"),
        ("pizzabattle", "stack", "stack on top: tomato, mozzarella, anchovy", "“top” does not fit"),
        ("pizzabattle", "start", "put mozzarella on the tomato", "“on” does not fit"),
        ("glastonbury", "start", "Move 3", "walks 2"),
        ("glastonbury", "start", "walk 3", "walks 2"),
        ("glastonbury", "start", "blue walks", "to Blue, but it is for Red"),
        ("glastonbury", "start", "walk and take c2", "do not make one move"),
        ("glastonbury", "take", "take the toadstool = bat 3", "lies on 2 cells"),
        ("glastonbury", "take", "take bat 3 from c2", "no “bat 3” to take there"),
        ("glastonbury", "take", "take c2 c3", "“c3” does not fit"),
        ("glastonbury", "take", "take c3 and cast summon", "do not make one move"),
    ],
)
def test_a_doubtful_line_is_refused_with_the_line_and_the_reason(game, position, line, reason):
    with pytest.raises(pb.MoveError) as refusal:
        after(game, position, line)
    assert f"“{line}”" in str(refusal.value) and reason in str(refusal.value)


@pytest.mark.parametrize(
    ("game", "position", "line", "meant"),
    [
        ("pizzabattle", "complete", "put the Napoli in the oven", "bake"),
        (
            "pizzabattle",
            "stack",
            "Stack anchovy and tomato, with mozzarella on top (Boscaiola)",
            "stack acciughe pomodoro mozzarella = boscaiola",
        ),
        ("glastonbury", "start", "Move 2.", "move"),
        ("glastonbury", "take", "take c2 (bat 3)", "take c2 = bat3"),
    ],
)
def test_a_word_with_two_uses_is_read_by_its_company(game, position, line, meant):
    assert after(game, position, line)[-1] == meant


def test_a_card_whose_name_is_a_word_of_the_grammar_is_a_card():
    names = ["Salt and pepper", "4 formaggi", "Pesca", "Top"]
    rows = [{"ingredient": name, "attack": 1, "search": 1, "copies": 9} for name in names]
    cards = {"ingredients": rows, "pizzas": [{"pizza": id, "ingredients": names} for id in ("one", "two")]}
    study = pb.record(cards=cards, hand=[*names, "top"], fridge_top="pesca", order="one", rival_order="two")
    pb.Transcript(study).add("I added 2 Top, salt and pepper, 4 formaggi and a pesca")
    assert study.moves == ["add top top salt-and-pepper 4-formaggi pesca"]
