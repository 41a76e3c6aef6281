"""One rule, with what is published and what is ours kept apart."""

from __future__ import annotations

from typing import Any

from markupsafe import Markup

from pizzabattle.core.game import AnyGame
from pizzabattle.core.markup import el, join
from pizzabattle.core.study import Study
from pizzabattle.core.text import Catalogue, phrase
from pizzabattle.ui.shell import Shell


def show_rule(shell: Shell, study: Study, rule: str) -> None:
    title = phrase(f"{study.game.id}-rule-{rule}")
    shell.show(title, lambda canvas: rule_text(study.game, rule, canvas.t, study.state))


def rule_text(game: AnyGame, id: str, t: Catalogue, state: Any = None) -> Markup:
    """With a state, it also says which reading of each ruling is in force."""
    rule, key = game.rules[id], f"{game.id}-rule-{id}"

    def paragraph(ours: bool, text: str) -> Markup:
        return el(
            "p.rule",
            el("span.tag", t("tag-ours" if ours else "tag-published"), cls={"ours": ours}),
            " ",
            text,
        )

    def readings(ruling: str) -> Markup:
        in_force = game.write(state)["rules"][ruling] if state else None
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

    detail = f"{key}-ours" in t.entries and paragraph(True, t(f"{key}-ours"))
    return join(paragraph(rule.ours, t(f"{key}-text")), detail, map(readings, rule.rulings))
