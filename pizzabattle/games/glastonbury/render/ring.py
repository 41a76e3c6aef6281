"""The field of cards, with the wizards on the ring round it."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from markupsafe import Markup

from pizzabattle.games.glastonbury.render import art
from pizzabattle.games.glastonbury.rules.field import CELLS, CORNERS, FACING, NAMES, PLACES, SIDE
from pizzabattle.games.glastonbury.rules.guises import card_at
from pizzabattle.games.glastonbury.rules.moves import Move
from pizzabattle.games.glastonbury.rules.views import View
from pizzabattle.i18n.text import Catalogue
from pizzabattle.render.markup import el, join, mark
from pizzabattle.render.motion import draggable
from pizzabattle.render.scene import Scene


def summoning(scene: Scene[View]) -> bool:
    """Whether the mover has picked up a summon, and is to choose its cell."""
    return scene.view.turn in scene.acting and scene.picks.get(scene.view.turn) == scene.view


def ring(scene: Scene[View]) -> Markup:
    cells = (_cell(scene, cell) for cell in CELLS)
    places = (_place(scene, place) for place in range(PLACES))
    choosing = {"choosing": scene.view.step == "take" and not summoning(scene)}
    return el(
        ".ring",
        places,
        cells,
        _reach(scene),
        scene.part("field"),
        cls=choosing,
        role="group",
        aria_label=scene.t("glastonbury-field"),
    )


def _reach(scene: Scene[View]) -> list[Markup]:
    """Each number on offer, at the place where it would end the next walk. A finger cannot point."""
    view = scene.view
    if view.step != "take" and not summoning(scene):
        return []
    here = view.players[view.turn].place
    cells = CELLS if summoning(scene) else FACING[here]
    places = {view.next_place(view.turn, id) for cell in cells if (id := view.field[cell])}
    return [
        el("b.reach", (to - here) % PLACES, cls={"warning": to in CORNERS}, style=spot(to), aria_hidden=True)
        for to in sorted(places)
    ]


def spot(place: int) -> str:
    """A place on the 8 by 8 grid. A corner is the field's own corner cell."""
    side, along = divmod(place, 5)
    row, column = ((1, 2 + along), (2 + along, 8), (8, 7 - along), (7 - along, 1))[side]
    if not along:
        row, column = ((2, 2), (2, 7), (7, 7), (7, 2))[side]
    return f"grid-area:{row}/{column}/{row + 1}/{column + 1}"


def sign(place: int, t: Catalogue) -> str:
    """The letter or the number of the line that a place faces."""
    return NAMES[FACING[place][0]][place // 5 % 2] if FACING[place] else t("glastonbury-corner")


def _place(scene: Scene[View], place: int) -> Markup:
    view, t = scene.view, scene.t
    line = FACING[place]

    def wizard(seat: int) -> Markup:
        label = scene.say(
            "glastonbury-stands",
            seat,
            corner=not line,
            first=NAMES[min(line, default=0)],
            last=NAMES[max(line, default=0)],
        )
        style = f"span.wizard.seat{seat}"
        return el(
            style,
            art.icon("wizard"),
            mark(seat),
            cls={"moving": (seat,) == scene.game.to_move(view)},
            data_piece=f"wizard {seat}",
            role="img",
            aria_label=label,
            title=label,
        )

    here = [wizard(seat) for seat, each in enumerate(view.players) if each.place == place]
    bound = view.step == "move" and view.next_place(view.turn) == place and "next-walk" not in scene.untaught
    part = scene.part(f"place:{place}", *["corners"][: not line])
    return _ring_place(place, join(here), bound, t, *part.items())


@lru_cache(maxsize=512)
def _ring_place(place: int, wizards: Markup, bound: bool, t: Catalogue, *part: tuple[str, Any]) -> Markup:
    line = FACING[place]
    classes = {"corner": not line, "bound": bound, "aside": place // 5 % 2 and bool(line)}
    return el(
        ".ring-place", wizards or el("small", sign(place, t)), dict(part), cls=classes, style=spot(place)
    )


@lru_cache(maxsize=1024)
def _square(cell: int, inside: Markup, offered: bool, fresh: bool, *part: tuple[str, Any]) -> Markup:
    row, column = divmod(cell, SIDE)
    where = {"style": f"grid-area:{row + 2}/{column + 2}", "data-pile": f"cell {cell}"}
    return el(
        ".cell" if inside else ".cell.gap",
        where,
        inside,
        dict(part),
        cls={"offered": offered, "fresh": fresh},
    )


def _cell(scene: Scene[View], cell: int) -> Markup:
    view, t, id = scene.view, scene.t, scene.view.field[cell]
    offered = view.step == "take" and cell in FACING[view.players[view.turn].place]
    fresh = scene.before is not None and scene.before.field[cell] != id
    if id is None:
        return _square(cell, Markup(), offered, fresh)
    card, part = card_at(view, "field", cell), scene.part(f"cell:{NAMES[cell]}", *["line"][:offered])
    choosable = summoning(scene) or (offered and view.turn in scene.acting)
    if not (offered or choosable):
        return _square(cell, art.still(card, t, view.players), offered, fresh, *part.items())
    to = view.next_place(view.turn, id)
    corner = to in CORNERS
    # Where a card sends the mover is known once they have walked.
    ghost = view.step in ("take", "spells") and el(
        "span.sends",
        t("glastonbury-sends", corner=corner),
        cls={"warning": corner},
        style=spot(to),
        aria_hidden=True,
    )
    if not choosable:
        return _square(cell, join(art.still(card, t, view.players), ghost), offered, fresh, *part.items())
    label = t("glastonbury-take", card=art.describe(card, t), cell=NAMES[cell], corner=corner)
    inside = join(art.face(card, t, view.players), corner and el("b.to-corner", t("glastonbury-to-corner")))
    move = Move("summon" if summoning(scene) else "take", cell)
    button = scene.move_button(
        ".herb",
        move,
        inside,
        draggable(scene, {"cauldron": move}),
        cls={"spell": card.is_spell, "cornered": corner},
        aria_label=label,
    )
    return _square(cell, join(button, ghost), offered, fresh, *part.items())
