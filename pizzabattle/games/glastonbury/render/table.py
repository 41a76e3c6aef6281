"""The table: the turn, the ring, each wizard's cauldron, and the decision."""

from __future__ import annotations

from functools import partial

from markupsafe import Markup

from pizzabattle.engine.movements import Movement
from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.glastonbury.render import art
from pizzabattle.games.glastonbury.render.ring import ring, summoning
from pizzabattle.games.glastonbury.rules.field import CORNERS
from pizzabattle.games.glastonbury.rules.guises import card_at, spells_of, top_card
from pizzabattle.games.glastonbury.rules.legality import VERBS, gate
from pizzabattle.games.glastonbury.rules.moves import Move
from pizzabattle.games.glastonbury.rules.views import View
from pizzabattle.i18n.text import capital
from pizzabattle.render.markup import el, glyph, mark
from pizzabattle.render.motion import flights, pad, pile
from pizzabattle.render.prompts import ask, following, offer, result, turn_bar
from pizzabattle.render.scene import Scene

_STEPS = ("move", "take", "spells")


def table(scene: Scene[View]) -> Markup:
    view, t = scene.view, scene.t
    seats = el(".coven", (_seat(scene, seat) for seat in range(len(view.players))), _deck(scene))
    choices = _decision(scene)
    box = el(".decision", choices, scene.part("decision"), cls={"crowded": len(choices) > 3})
    decision = el(".near", box, pile("gone"), tabindex=-1)
    follow = following(scene, (view.step, view.turn, summoning(scene)), "button.herb")
    top = el(".tabletop", _turn(scene), el(".moor", ring(scene), seats), follow)
    cloth = el(".cloth.heath", top, scene.news_line(scene.near), decision)
    return el(
        "section.table",
        cloth,
        flights(scene, partial(token, view), lambda spot: f"cell {spot[1]}" * (spot[0] == "field")),
        aria_label=t("front-table"),
        data_step=view.step,
        cls={"acting": view.turn in scene.acting},
    )


def token(view: View, movement: Movement) -> Markup | None:
    """The picture of a card on its way. A past table that has cards face down shows none."""
    if any(card.guise == "covered" for card in view.cards.by_id.values()):
        return None
    return art.icon(movement.card.facts["kind"])


def _turn(scene: Scene[View]) -> Markup:
    view, t = scene.view, scene.t
    if view.step == "over":
        return el(".turn", el("h2", t("glastonbury-over")))
    facts = {"steps": view.pace(view.turn), "count": len(view.players[view.turn].spells), "step": view.step}
    phases = [
        (t(f"glastonbury-phase-{step}"), t(f"glastonbury-phase-{step}-detail", **facts)) for step in _STEPS
    ]
    return turn_bar(scene, view.turn, phases, _STEPS.index(view.step) + 1)


def _seat(scene: Scene[View], seat: int) -> Markup:
    view, t, wizard = scene.view, scene.t, scene.view.players[seat]
    top = [art.still(card, t, view.players) for card in top_card(view, seat)]
    pot = el(
        ".pot",
        art.icon("cauldron"),
        top,
        scene.part("cauldron" if seat == scene.near else "rival-cauldron"),
        pile(f"cauldron {seat}"),
    )
    pace = t("glastonbury-pace", steps=view.pace(seat), corner=view.next_place(seat) in CORNERS)
    spells = el(
        ".beside",
        (art.still(spell, t, style=".chip") for spell in spells_of(view, seat)),
        scene.part("spells"),
    )
    words = (
        el("h3", mark(seat), scene.name(seat)),
        el("small", t("glastonbury-held", count=len(wizard.cauldron))),
        view.step != "over" and "next-walk" not in scene.untaught and el("small", pace),
    )
    drop = seat == view.turn and seat in scene.acting and pad("cauldron", t("glastonbury-drop"))
    classes = {"moving": (seat,) == scene.game.to_move(view)}
    return el(
        f"article.brewer.seat{seat}", pot, el("div", words, spells, pile(f"spells {seat}")), drop, cls=classes
    )


def _deck(scene: Scene[View]) -> Markup:
    deck, t = scene.view.deck, scene.t
    known = (
        deck
        and deck[0] != UNKNOWN
        and el("small", t("glastonbury-deck-next", card=art.name(card_at(scene.view, "deck", 0))))
    )
    return el(
        ".stock",
        el("i", pile("deck"), cls={"spent": not deck}),
        el("div", el("b", t("glastonbury-deck", count=len(deck))), known or None),
        scene.part("deck"),
    )


def _decision(scene: Scene[View]) -> list[Markup | None]:
    view, t, seat = scene.view, scene.t, scene.view.turn
    if view.step == "over":
        return [result(scene)]
    if seat not in scene.acting:
        return [ask(scene.say("glastonbury-waiting", seat, step=view.step)), scene.waiting(seat)]
    if summoning(scene):
        put_down = partial(scene.picks.pop, seat)
        cancel = scene.canvas.button(".pill.quiet", "cancel", put_down, t("cancel"), data_keys="Escape")
        return [ask(t("glastonbury-ask-summon"), t("glastonbury-hint-take")), cancel]
    if view.step == "take":
        lead = ask(t("glastonbury-ask-take"), t("glastonbury-hint-take"))
    elif view.step == "move":
        effect = t("glastonbury-walk-effect", corner=view.next_place(seat) in CORNERS)
        lead = offer(scene, Move("move"), "right", t("glastonbury-walk", steps=view.pace(seat)), effect)
    else:
        lead = offer(scene, Move("end"), "flag", t("glastonbury-move-end"), t("glastonbury-end-effect"))
    spells = (
        el("div", _spell(scene, spell), scene.part(spell))
        for spell in dict.fromkeys(view.players[seat].spells)
        if spell in VERBS[view.step]
    )
    return [lead, *spells]


def _spell(scene: Scene[View], spell: str) -> Markup:
    view, t = scene.view, scene.t
    title, effect = (
        capital(t("glastonbury-cast", spell=view.cards[spell].kind)),
        t(f"glastonbury-effect-{spell}"),
    )
    if spell != "summon":
        return offer(scene, Move(spell), "spark", title, effect)
    if refused := gate(view, spell):
        return scene.refused(title, refused)
    pick_up = partial(scene.picks.update, {view.turn: view})
    return scene.canvas.button(
        ".act.yes.spark", "summon", pick_up, glyph("spark"), el("b", title), el("span", effect)
    )
