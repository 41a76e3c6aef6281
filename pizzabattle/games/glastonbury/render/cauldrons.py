"""The cauldron inspector and the score sheet: shut as at a real table, or open as a memory aid."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache, partial
from typing import Any

from markupsafe import Markup

from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.engine.story import Cast
from pizzabattle.games.glastonbury.render import art
from pizzabattle.games.glastonbury.render.aids import MEMORY_AID, withholds
from pizzabattle.games.glastonbury.rules.cards import POWDER, SPELLS, VALUES, CardSet, Recipe
from pizzabattle.games.glastonbury.rules.guises import as_known, spells_of, top_card
from pizzabattle.games.glastonbury.rules.scoring import Set, points, recipes, sets
from pizzabattle.games.glastonbury.rules.stand_ins import made_up
from pizzabattle.games.glastonbury.rules.state import Wizard
from pizzabattle.games.glastonbury.rules.views import View
from pizzabattle.i18n.text import Catalogue, Term, capital, phrase, signed
from pizzabattle.render.markup import el, mark
from pizzabattle.render.prompts import following
from pizzabattle.render.scene import Scene


def _is_open(scene: Scene[View], seat: int) -> bool:
    view = scene.view
    return not withholds(view, scene.aids) or (view.peeking and seat == view.turn == view.seat)


def inspector(scene: Scene[View]) -> Markup:
    view, t, seat = scene.view, scene.t, scene.near
    wizard, everything = view.players[seat], not withholds(view, scene.aids)
    body: list[Any] = [el("h3", mark(seat), scene.say("glastonbury-cauldron-of", seat))]
    if _is_open(scene, seat):
        body += [
            not everything and el("p.soft", t("glastonbury-peeking")),
            el(
                ".sum",
                score_lines(view.cards, as_known(view, seat), t, scene.part("sum")),
                scene.part("sets"),
            ),
            _stand_ins(view, seat, t),
        ]
    else:
        shut = el(
            ".pot",
            art.icon("cauldron"),
            *(art.still(top, t, view.players) for top in top_card(view, seat)),
        )
        body += [
            el(
                ".shut",
                shut,
                el("p", t("glastonbury-shut", count=len(wizard.cauldron)), " ", scene.rule_tag("no-looking")),
            )
        ]
    body += [_recipes(scene, seat), everything and _out_there(scene)]
    title = t("glastonbury-inspector")
    return el(
        "section.inspector.grimoire",
        el("h2", title),
        _switch(scene),
        scene.viewpoints,
        el(".leaf", body, following(scene), tabindex=0),
        scene.part("inspector"),
        aria_label=title,
    )


def _stand_ins(view: View, seat: int, t: Catalogue) -> list[Markup]:
    """What a cauldron's sum leaves out, and what in it was made up."""
    buried, seen = made_up(view, f"buried {seat}"), made_up(view, f"cauldron {seat}")
    if view.step == "over":
        buried, seen = [], buried + seen
    secrets = (view.cards.recipes[id].id for id in made_up(view, f"recipes {seat}"))
    names = [*(view.cards[id].fact for id in seen), *secrets]
    notes = (
        buried and t("glastonbury-sum-without", count=len(buried)),
        names and t("glastonbury-sum-with", names=names),
    )
    return [el("p.soft", note) for note in notes if note]


def _switch(scene: Scene[View]) -> Markup | None:
    if not scene.on_aid:
        return None
    t, choose = scene.t, partial(scene.on_aid, MEMORY_AID)
    modes = {False: t("glastonbury-as-table"), True: t("glastonbury-memory-aid")}
    return scene.canvas.switch("aid", t("glastonbury-mode"), modes, MEMORY_AID in scene.aids, choose)


def score_lines(cards: CardSet, wizard: Wizard, t: Catalogue, figures: Any = None) -> list[Markup]:
    """The sum for one cauldron, with where each powder went. `figures` are attributes for its points."""

    def line(words: Any, worth: int) -> Markup:
        return el("p", el("span.brew", words), el("span", signed(worth), figures))

    def set_line(each: Set) -> Markup:
        kind, values = each.cards[0].kind, " ".join(str(card.steps) for card in each.cards)
        why = t("glastonbury-line", rule=each.rule, own=each.own, powders=each.powders)
        return line(
            (
                art.icon(kind),
                el("b", capital(t.name(kind)), " ", values),
                [art.icon(POWDER)] * each.powders,
                el("small", why),
            ),
            each.points,
        )

    scored = sorted(sets(cards, wizard), key=lambda each: -each.points)
    lines = [set_line(each) for each in scored]
    if spare := wizard.cauldron.count(POWDER) - sum(each.powders for each in scored):
        lines.append(line((art.icon(POWDER), t("glastonbury-powder-unused", count=spare)), 0))
    brewed = (recipe for recipe, lacking in recipes(cards, wizard).items() if not lacking)
    lines += [line(t("glastonbury-recipe-line", recipe=recipe.id), recipe.points) for recipe in brewed]
    total = el("span", t("glastonbury-total")), el("b", signed(points(cards, wizard)))
    return [*lines, el("p.total", total, figures)]


def _recipes(scene: Scene[View], seat: int) -> Markup | None:
    t, opened = scene.t, _is_open(scene, seat)

    def card(recipe: Recipe, lacking: Counter[str]) -> Markup:
        note = opened and el(
            "small",
            t(
                "glastonbury-recipe-lacks",
                count=lacking.total(),
                kinds=[n for n in dict.fromkeys(recipe.needs) if n in lacking],
            ),
        )
        needs = el(
            "span.needs-of",
            map(art.icon, recipe.needs),
            role="img",
            aria_label=t.word(recipe.needs),
            title=t.word(recipe.needs),
        )
        return el("li", el("b", capital(t.name(recipe.id)), " ", signed(recipe.points)), needs, note)

    known = recipes(scene.view.cards, as_known(scene.view, seat))
    real = len(known) > len(made_up(scene.view, f"recipes {seat}"))
    return (
        el(
            ".recipes",
            el("h3", t("glastonbury-recipes" if real else "glastonbury-recipes-invented")),
            el("ul", (card(*each) for each in known.items())),
            scene.part("recipes"),
        )
        if known
        else None
    )


@lru_cache(maxsize=1024)
def _pip(t: Catalogue, kind: Term, name: str, value: int, where: str, told: str) -> Markup:
    """The `name` tells apart two owners' ingredients that have one id."""
    label = capital(
        t("glastonbury-where", card=phrase("glastonbury-card", kind=kind, value=value), where=told)
    )
    return el(f"span.pip.in-{where}", value, role="img", aria_label=label, title=label)


@lru_cache(maxsize=1024)
def _held_pip(t: Catalogue, kind: Term, name: str, value: int, seat: int, holder: str, cast: Cast) -> Markup:
    card = phrase("glastonbury-card", kind=kind, value=value)
    label = capital(t("glastonbury-where-held", **cast.about(seat), card=card))
    return el("span.pip", mark(seat), role="img", aria_label=label, title=label)


def _out_there(scene: Scene[View]) -> Markup:
    """Where each value of each ingredient is."""
    view, t = scene.view, scene.t
    seats = range(len(view.players))
    holders = {card: seat for seat in seats for card in as_known(view, seat).cauldron}
    # A card that nobody placed may as well be in the deck as under a top card.
    unplaced = {*made_up(view, *(f"buried {seat}" for seat in seats)), *view.left_out} - {*holders, *SPELLS}
    deck = {*view.deck, *view.unseen, *unplaced}

    def told(where: str) -> str:
        return "unplaced" if where == "deck" and unplaced else where

    def pip(kind: Term, value: int) -> Markup:
        id = f"{kind}{value}"
        where = "field" if id in view.field else "deck" if id in deck else "away"
        if id in holders:
            return _held_pip(t, kind, t.name(kind), value, holders[id], scene.name(holders[id]), scene.cast)
        return _pip(t, kind, t.name(kind), value, where, told(where))

    rows = (
        el("li", art.icon(kind), (pip(kind, value) for value in VALUES))
        for kind in view.cards.ingredients.values()
    )
    key = [
        el("span", el(f"span.pip.in-{where}", 1, aria_hidden=True), t(f"glastonbury-key-{told(where)}"))
        for where in ("field", "deck")
    ]
    held = el("span", mark(scene.near), t("glastonbury-key-held"))
    return el(
        ".out-there",
        el("h3", t("glastonbury-out-there")),
        el("ul", rows),
        el("p", key, held),
        scene.part("out-there"),
    )


def score_sheet(scene: Scene[View]) -> Markup:
    view, t = scene.view, scene.t

    def column(seat: int, wizard: Wizard) -> Markup:
        if not _is_open(scene, seat):
            return el(
                "section", el("h3", mark(seat), scene.name(seat)), el("p.soft", t("glastonbury-sheet-shut"))
            )
        secret = UNKNOWN in wizard.recipes and el("p.soft", t("glastonbury-recipes-secret"))
        head = el("h3", mark(seat), scene.name(seat), el("b", t("points", count=points(view.cards, wizard))))
        return el(
            "section",
            head,
            el(".sum", score_lines(view.cards, wizard, t)[:-1]),
            secret,
            _stand_ins(view, seat, t),
        )

    return el(".sheet", (column(seat, as_known(view, seat)) for seat in range(len(view.players))))


def standing(scene: Scene[View], view: View) -> Markup:
    """Each wizard's top card and spells. The end of another branch does not open this one's cauldrons."""
    t, opened = scene.t, not withholds(scene.view, scene.aids)

    def row(seat: int) -> Markup:
        wizard = view.players[seat]
        shown = (art.still(card, t, view.players) for card in top_card(view, seat) + spells_of(view, seat))
        score = opened and el("b", t("points", count=points(view.cards, as_known(view, seat))))
        size = el("small", t("glastonbury-held", count=len(wizard.cauldron)))
        return el("p.on-offer", mark(seat), scene.name(seat), shown, size, score)

    return el(".if-standing", map(row, range(len(view.players))))
