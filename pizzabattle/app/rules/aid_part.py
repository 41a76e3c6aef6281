"""The rulebook's part with the set-up guide and the aid, and the choice of the table that they are for."""

from __future__ import annotations

from random import Random

from markupsafe import Markup

from pizzabattle.app.cards.own_cards import OwnCards
from pizzabattle.app.drafts import Form
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.game import equipment
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.fields import select
from pizzabattle.render.markup import el, join
from pizzabattle.teaching.reference.aid import aid
from pizzabattle.teaching.reference.rulebook import Rulebook


def aid_part(canvas: Canvas, book: Rulebook, own_cards: OwnCards) -> Markup:
    t, game, study, guide = canvas.t, book.game, own_cards.study, book.contents.guide
    sets, options = own_cards.choices(), equipment(game, study.state)
    offered: dict[str, tuple[str, dict[str, str]]] = {}
    """Each menu's label and choices."""
    usual = {"players": str(len(study.scores))}
    if sets:
        offered["cards"] = t("cards-set"), {key: t.say(each.title) for key, each in sets.items()}
        usual["cards"] = _likeliest_cards(own_cards)
    for ruling, readings in game.readings.items():
        names = {each: t(f"{game.id}-reading-{ruling}-{each}") for each in readings}
        offered[ruling] = t(f"{game.id}-ruling-{ruling}"), names
        usual[ruling] = options.get("rules", {}).get(ruling, readings[0])
    counts = {str(n): t("score-pad-players", count=n) for n in (guide.players if guide else ())}

    form = own_cards.shell.drafts.form(f"aid {game.id}", usual)
    known = {name: choices for name, (_, choices) in offered.items()} | {"players": counts}
    now = usual | {name: value for name, value in form.values.items() if value in known.get(name, ())}
    if sets:
        options["cards"] = sets[now["cards"]].cards
    if game.readings:
        options["rules"] = {ruling: now[ruling] for ruling in game.readings}
    try:
        state = game.new_state(Random(0), players=int(now["players"]), **options) if guide else study.state
        sheet, printing = aid(book, state, t), True
    except GameError as error:
        sheet, printing = el("p.comment", error.tell(t), role="alert"), False

    menus = (select(label, name, choices, now[name]) for name, (label, choices) in offered.items())
    which = t("aid-which", cards=sets[now["cards"]].title) if sets else t("new-rulings")
    top = el(
        ".aid-top",
        bool(counts) and _players(canvas, form, counts, now["players"]),
        printing and el("button.pill.main", t("aid-print"), type="button", data_print_aid=True),
        bool(offered)
        and el("details", el("summary", which), el(".fields.long", menus, form.watched(canvas))),
    )
    return join(top, sheet)


def _players(canvas: Canvas, form: Form, counts: dict[str, str], now: str) -> Markup:
    def choose(count: str) -> None:
        form.keep({"players": count})

    return canvas.switch("aid players", canvas.t("players"), counts, now, choose)


def _likeliest_cards(own_cards: OwnCards) -> str:
    """Whoever has typed in their box means to play with it, unless the table has other cards of theirs."""
    sets, box, study = own_cards.choices(), own_cards.box, own_cards.study
    on_table = box.draft(study.game.write(study.state)["cards"])
    same = (key for key, each in sets.items() if box.draft(each.cards) == on_table)
    return next((key for key in ("study", "own") if key in sets), None) or next(same)
