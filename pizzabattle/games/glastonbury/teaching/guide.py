"""The set-up guide's drawings, and what its words need to know of the cards."""

from __future__ import annotations

from markupsafe import Markup

from pizzabattle.games.glastonbury.render import art
from pizzabattle.games.glastonbury.rules.cards import POWDER, Card
from pizzabattle.games.glastonbury.rules.field import CELLS, CORNERS, FACING, SIDE
from pizzabattle.games.glastonbury.rules.state import State
from pizzabattle.i18n.text import Catalogue
from pizzabattle.render.diagram import arrow, at, box, diagram, pile, words
from pizzabattle.render.markup import el, join
from pizzabattle.spec.rulebook import Drawn

CELL = 17
FIRST_WALK = 2


def draw(state: State, t: Catalogue) -> Drawn:
    cards = state.cards
    count, powder = len(cards.deck()), cards.by_id.get(POWDER)
    facts = {
        "players": len(state.players),
        "cards": count,
        "deck": max(0, count - len(CELLS)),
        "powder": powder.steps if powder else FIRST_WALK,
        "recipes": bool(cards.recipes),
    }
    # The dearest card of the first player's colour shows every part that a card can have.
    card = max(cards.by_id.values(), key=lambda each: (each.colour == state.players[0].colour, each.steps))
    spell = next((each for each in cards.by_id.values() if each.is_spell), None)

    def label(x: float, y: float, name: str) -> Markup:
        return words(x, y, t(f"glastonbury-guide-{name}"))

    deck = pile(30, 30, box(".face-down", 30, 30), depth=5)
    cauldron = join(at(0, 12, _icon("cauldron", 56)), at(0, -14, _face(card, 34)))
    walk = arrow((-38, -60), (-22, -60)), at(-CELL / 2, -61, _wizard(state.players[0].colour))
    steps = {
        "field": diagram(210, at(105, 55, _field(state))),
        "deck": diagram(210, at(102, 44, deck, scale=1.4), label(105, 100, "face-down")),
        "wizards": diagram(210, at(105, 55, _field(state), _wizards(state))),
        "cauldron": diagram(
            210, at(85, 48, cauldron), spell and at(145, 66, _face(spell, 30)), label(105, 104, "face-up")
        ),
        "table": diagram(
            400,
            at(200, 84, _field(state, FACING[FIRST_WALK]), _wizards(state, 1), walk, scale=1.15),
            at(75, 76, deck, label(2, 42, "the-deck")),
            at(325, 72, _icon("cauldron", 46), label(0, 46, "cauldrons")),
            height=152,
        ),
    }
    return Drawn(facts, steps, join(_specimen(each, state, t) for each in (card, spell) if each))


def _icon(kind: str, size: float) -> Markup:
    return el("use", href=f"#pb-gl-{kind}", x=-size / 2, y=-size / 2, width=size, height=size)


def _face(card: Card, size: float) -> Markup:
    number = bool(card.steps) and words(-size / 2 + 6, -size / 2 + 11, card.steps, ".figure")
    return join(box(".face-up", size, size), _icon(card.kind, size * 0.65), number)


def _centre(cell: int) -> tuple[float, float]:
    row, column = divmod(cell, SIDE)
    return (column - 2.5) * CELL, (row - 2.5) * CELL


def _field(state: State, faced: tuple[int, ...] = ()) -> Markup:
    def card(cell: int) -> Markup:
        if cell not in CELLS:
            return box(".place", CELL - 2, CELL - 2)
        id = state.field[cell]
        style = ".face-up.faced" if cell in faced else ".face-up"
        return join(box(style, CELL - 2, CELL - 2), id and _icon(state.cards.by_id[id].kind, CELL - 5))

    return join(at(*_centre(cell), card(cell)) for cell in range(SIDE * SIDE))


def _wizard(colour: str) -> Markup:
    return el("g", el("circle.token", r=10), _icon("wizard", 18), style=f"color:var(--solid-{colour})")


def _wizards(state: State, first: int = 0) -> Markup:
    cells = dict(zip(CORNERS, (0, SIDE - 1, SIDE * SIDE - 1, SIDE * (SIDE - 1)), strict=True))
    return join(at(*_centre(cells[each.place]), _wizard(each.colour)) for each in state.players[first:])


def _specimen(card: Card, state: State, t: Catalogue) -> Markup:
    signs = {"spell": "✦"} if card.is_spell else {"number": str(card.steps), "colour": "◼"}
    notes = (el("li", el("b", sign), el("p", t(f"glastonbury-guide-key-{id}"))) for id, sign in signs.items())
    colour = f"--solid0:var(--solid-{state.players[0].colour})"
    return el(".specimen", art.still(card, t, state.players[:1]), el("ul", notes), style=colour)
