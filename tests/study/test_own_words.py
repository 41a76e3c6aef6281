"""Whatever the product writes for a move, typed notes read back."""

from random import Random

import pytest

import pizzabattle as pb
from pizzabattle.engine.story import Cast, sentences
from pizzabattle.i18n.text import LANGUAGES, catalogue
from pizzabattle.study.transcript import read_line

DEAL = {"hand": "tomato mozzarella olive ham anchovy", "fridge_top": "mushroom", "pizzas": 4}
ORDERS = {"order": "napoli", "rival_order": "diavola", "next_order": "margherita"}
GAMES = [
    {"pizzas": 2, "rules": {"removal": "pooled"}},
    {"pizzas": 2, "players": 4, "cards": "fierce"},
    {"game": "glastonbury", "rules": {"ending": "empty-line"}},
]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("options", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_the_move_list_reads_back(options, language, seed):
    study, t, rng = pb.new_game(seed=seed, **options), catalogue(language), Random(seed)
    study.play_out("beginner")
    aids = frozenset(study.spec.aids.names if study.spec.aids else ())
    lines = []
    for node in study.node.path()[1:]:
        viewer = rng.randrange(len(study.scores))
        label = study.spec.artist.step_label(study.game, node, viewer, t, rng.choice([aids, frozenset()]))
        lines.append("B: " * str(node.move).startswith("B:") + label.text)
    followed = pb.Transcript(study).follow(lines)
    assert followed.fault is None and followed.follower.state == study.state


def pizza_buttons(state, move, t):
    """A button of the table or the pad, with the cards that one picks for it."""
    cards, pair = state.cards.terms(move.cards), state.pairs[move.pair]
    picked, seat = t.word(cards), pair.decider
    if move.verb == "take":
        card = state.fridge[state.from_end(pair.search.end, move.number)[-1]]
        return [
            t("pizza-take", card=state.cards[card].id, number=move.number, needed=n) for n in (True, False)
        ]
    if move.verb == "draw":
        return [t("pizza-record-draw", number=move.number)]
    if move.verb == "remove":
        picked = f"{t.word(state.cards.terms(move.hostiles))} {t('pizza-record-with')} {picked}"
    station = 0 if state.last_turn(seat) else state.players[seat].station - 1
    key = {"add": "top", "search": "search-end"}.get(move.verb, move.verb)
    verb = f"search-{move.end}" if move.end else move.verb
    labels = [t(f"pizza-{key}", end=move.end, station=station)] if verb not in ("dig", "kidnap") else []
    return [f"{label} {picked}" for label in (*labels, t("pizza-record-verb", verb=verb))]


def glastonbury_buttons(state, move, t):
    cell = str(move)[-2:]
    card = None if move.cell is None else state.cards[state.field[move.cell]].fact
    labels = [t("glastonbury-record-move", verb=move.verb, cell=cell, card=card)]
    if move.verb == "move":
        labels.append(t("glastonbury-walk", steps=state.pace(state.turn)))
    elif move.verb == "take":
        labels += [t("glastonbury-take", card=card, cell=cell, corner=corner) for corner in (True, False)]
    elif move.verb != "end":
        labels.append(f"{t('glastonbury-cast', spell=state.cards[move.verb].kind)} {cell * bool(card)}")
    return labels


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("options", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_buttons_and_headlines_read_back(options, language, seed):
    study, t = pb.new_game(seed=seed, **options), catalogue(language)
    study.play_out(lambda view, moves, rng: rng.choice(moves))
    game = study.game
    buttons = glastonbury_buttons if "game" in options else pizza_buttons
    for node in study.node.path()[1:]:
        state, lines = node.parent.state, buttons(node.parent.state, node.move, t)
        for cast in (Cast(game.seats(state)), Cast.around(game.seats(state), 0)):
            told = sentences(game, node, 0, t, cast)
            # Several toppings have a sentence each, and the order of a stack is not in its headline.
            if not (node.move.verb in ("add", "stack") and len(node.move.cards) > (node.move.verb == "add")):
                lines.append(told[0].head)
        for line in lines:
            move, said = read_line(study.spec, state, "B: " * str(node.move).startswith("B:") + line)
            assert not said and game.play(state, game.parse(state, move))[0] == node.state, line


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("add tomato and mozzarella", "add tomato mozzarella"),
        ("Farcisci con pomodoro e mozzarella", "add tomato mozzarella"),
        ("1 - add tomato\n— advance", "add tomato; advance"),
        ("#1 add tomato\n#2 advance", "add tomato; advance"),
        ("add tomato?!", "add tomato"),
        ("attack olive?; concede", "attack olive; concede"),
        ("1 add tomato\n(2) advance\n-----\nTurn 3: draw 0", "add tomato; advance; draw 0"),
        ("1. add tomato; 2. advance; 3 I draw an olive", "add tomato; advance; draw 1 = olive"),
        (
            "add tomato mozzarella; advance; draw 2 = olive x2",
            "add tomato mozzarella; advance; draw 2 = olive olive",
        ),
        (
            "advance; draw 0; advance; draw 0; " * 2 + "bake = boscaiola",
            "advance; draw 0; " * 4 + "advance = boscaiola",
        ),
        ("Search the top with olive: ham, anchovy", "search top olive = ham anchovy"),
        ("attack olive; concede; steal (ham)", "attack olive; concede; steal ham"),
        (
            "add tomato anchovy; advance; draw 2 cards = olive and ham",
            "add tomato anchovy; advance; draw 2 = olive ham",
        ),
        ("add tomato; Advance to station 2; Pesca 1: olive", "add tomato; advance; draw 1 = olive"),
        ("search top olive = ham anchovy; Take anchovy", "search top olive = ham anchovy; take 3"),
    ],
)
def test_a_line_as_people_type_it_is_the_clean_one(typed, clean):
    one, other = (pb.Transcript(pb.record(notes=notes, **DEAL, **ORDERS)).played for notes in (typed, clean))
    assert one == other


def test_taking_one_of_two_copies_by_name_is_refused():
    with pytest.raises(pb.GameError, match="take N"):
        pb.record(notes="search top olive = ham ham; take ham", **DEAL, **ORDERS)


def test_the_deal_may_be_written_with_the_forms_labels():
    notes = "Your order: napoli\nRival's order: diavola\nIn cima alle ordinazioni: margherita"
    assert pb.record(notes=notes, **DEAL).state == pb.record(**DEAL, **ORDERS).state
