"""One rule, with what is published and what is ours kept apart."""

from __future__ import annotations

from functools import partial

from markupsafe import Markup

from pizzabattle.app.shell import Shell
from pizzabattle.engine.game import AnyGame, State
from pizzabattle.i18n.text import Catalogue, phrase
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.study.study import Study


def show_rule(shell: Shell, study: Study, rule: str) -> None:
    def body(canvas: Canvas) -> Markup:
        text = rule_text(study.game, rule, canvas.t, study.state)
        if "rules" not in shell.host.pages or not study.spec.load_rulebook:
            return text
        look_up = partial(shell.go, f"rules/{study.spec.id}.{rule}")
        more = canvas.button(".pill.main", "look up", look_up, canvas.t("rulebook-look-up"), glyph("next"))
        return join(text, el(".buttons", more))

    shell.show(phrase(f"{study.game.id}-rule-{rule}"), body)


def source_tag(ours: bool, t: Catalogue) -> Markup:
    return el("span.tag", t("tag-ours" if ours else "tag-published"), cls={"ours": ours})


def rule_text(game: AnyGame, id: str, t: Catalogue, state: State | None = None) -> Markup:
    """With a state, it also says which reading of each ruling is in force."""
    rule, key = game.rules[id], f"{game.id}-rule-{id}"

    def paragraph(ours: bool, text: str) -> Markup:
        return el("p.rule", source_tag(ours, t), " ", text)

    def readings(ruling: str) -> Markup:
        in_force = game.write(state)["rules"][ruling] if state is not None else None
        rows = (
            el(
                "li",
                t(f"{game.id}-reading-{ruling}-{reading}"),
                reading == in_force and el("b", " ", t("in-this-game")),
            )
            for reading in game.readings[ruling]
        )
        return join(
            paragraph(True, t("ruling-switchable", ruling=t(f"{game.id}-ruling-{ruling}"))),
            el("ul.readings", rows),
        )

    detail = f"{key}-ours" in t and paragraph(True, t(f"{key}-ours"))
    return join(paragraph(rule.ours, t(f"{key}-text")), detail, map(readings, rule.rulings))
