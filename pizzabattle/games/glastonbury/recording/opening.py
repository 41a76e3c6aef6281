"""The layout of a real game, as the recorder saw it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from pizzabattle.engine.errors import InvalidSetup
from pizzabattle.engine.reading import convert, read_rulings
from pizzabattle.engine.secrets import RECORDER, UNKNOWN
from pizzabattle.games.glastonbury.recording.following import Follower, card_names, named, recipe_names
from pizzabattle.games.glastonbury.recording.spoken import notation
from pizzabattle.games.glastonbury.rules.cards import COLOURS, SHIPPED, card_set
from pizzabattle.games.glastonbury.rules.dealing import RECIPES_EACH, corners
from pizzabattle.games.glastonbury.rules.field import CELLS, CORNERS, NAMES, SIDE
from pizzabattle.games.glastonbury.rules.setup import SEATS, Setup, to_state
from pizzabattle.games.glastonbury.rules.state import READINGS, State, Wizard
from pizzabattle.i18n.text import phrase
from pizzabattle.spec.recording import Field, Recording, check_count
from pizzabattle.spec.spoken import Name

KEYWORDS = ("players", "first", "colours", "corners", "field", "recipes")
_CORNERS = dict(zip(("a1", "f1", "f6", "a6"), CORNERS, strict=True))
_CORNER_NAMES: dict[str, Name] = {name: name for name in _CORNERS}
_COLOURS: dict[str, Name] = {colour: phrase(f"seat-{colour}") for colour in COLOURS}


def begin(cards: Any = None, rules: Any = None, **given: str) -> Follower:
    box, told = card_set(cards), dict.fromkeys(KEYWORDS, "") | given
    if (players := convert(told["players"] or 2, int, "players")) not in SEATS:
        raise InvalidSetup(phrase("glastonbury-defect-seats", players=players))
    colours = named(told["colours"], "colour", _COLOURS) or COLOURS[:players]
    places = [_CORNERS[name] for name in named(told["corners"], "option", _CORNER_NAMES)] or corners(players)
    laid, own = (
        named(told["field"], "card", card_names(box)),
        named(told["recipes"], "recipe", recipe_names(box)),
    )
    check_count("glastonbury", "colours", len(colours), players)
    check_count("glastonbury", "corners", len(places), players)
    check_count("glastonbury", "field", len(laid), min(len(CELLS), len(box.deck())))
    check_count("glastonbury", "recipes", len(own), RECIPES_EACH if told["recipes"].strip() else 0)
    if len(recipes := own + [id for id in recipe_names(box) if id not in own]) < len(own) * players:
        raise InvalidSetup(phrase("glastonbury-deal-recipes", needed=len(own) * players, count=len(recipes)))
    wizards = [
        Wizard(colours[seat], places[seat], recipes=tuple(recipes[seat * len(own) :][: len(own)]))
        for seat in range(players)
    ]
    unseen, field = (
        Counter(box.deck()) - Counter(laid),
        dict(zip((NAMES[c] for c in CELLS), laid, strict=False)),
    )
    setup = Setup(wizards, field, [*unseen.elements()], convert(told["first"] or 0, int, "first"))
    start = to_state(setup, box, read_rulings(rules, READINGS)["ending"])
    start = replace(start, deck=(UNKNOWN,) * len(start.deck))
    return Follower(start, start, unseen)


def opening(state: State) -> dict[str, str]:
    names = {place: name for name, place in _CORNERS.items()}
    told = {
        "players": str(len(state.players)),
        "first": str(state.turn),
        "colours": " ".join(wizard.colour for wizard in state.players),
        "corners": " ".join(names.get(wizard.place, UNKNOWN) for wizard in state.players),
        "field": " ".join(card for card in state.field if card),
        "recipes": " ".join(state.players[RECORDER].recipes),
    }
    return {keyword: text for keyword, text in told.items() if text}


def fields(cards: Any, told: Mapping[str, str]) -> list[Field]:
    def field(keyword: str, choices: Mapping[str, Name], size: int = 1, **more: Any) -> Field:
        return Field(keyword, phrase(f"glastonbury-record-{keyword}"), choices, size, **more)

    box, players = card_set(cards), int(told.get("players") or 2)
    seats = {str(seat): phrase("glastonbury-record-seat", seat=seat) for seat in range(players)}
    places, columns = [NAMES[cell] for cell in CELLS], [cell % SIDE + 1 for cell in CELLS]
    return [
        field("players", {str(count): str(count) for count in SEATS}, default="2"),
        field("first", seats, default="0"),
        field("colours", _COLOURS, players),
        field("recipes", recipe_names(box), RECIPES_EACH),
        field("field", card_names(box), len(CELLS), places=places, columns=columns),
        field("corners", _CORNER_NAMES, players, rare=True),
    ]


def shipped() -> dict[str, Any]:
    return {name: card_set(name).to_json() for name in SHIPPED}


RECORDING = Recording[State](KEYWORDS, begin, opening, fields, notation, shipped)
