"""A seat's result, explained in one sentence and one picture."""

from __future__ import annotations

from markupsafe import Markup

from pizzabattle.analysis.accounts import Account
from pizzabattle.engine.game import View
from pizzabattle.i18n.text import signed
from pizzabattle.render.markup import el
from pizzabattle.render.scene import Scene


def outcome(scene: Scene[View], account: Account, seat: int) -> str:
    if account.margin is None:
        return scene.t("review-unfinished")
    points, many = round(account.margin), len(scene.cast.names) > 2
    result = "ahead" if points > 0 else "behind" if points < 0 else "level"
    cause = account.cause if points else None
    return scene.say(
        "review-outcome", seat, result=result, points=abs(points), many=many, cause=cause or "none"
    )


def ledger(scene: Scene[View], account: Account, seat: int) -> Markup | None:
    """The parts of the margin as bars, in whole points that still add up."""
    if account.parts is None or account.margin is None:
        return None
    t, margin = scene.t, round(account.margin)
    start, _, own, rival = map(round, account.parts)
    duel = len(scene.cast.names) == 2
    rows = [
        (t("review-part-start"), start),
        (t("review-part-luck"), margin - start - own - rival),
        (scene.say("review-part-own", seat), own),
        (scene.say("review-part-own", 1 - seat) if duel else t("review-part-others"), rival),
        (t("review-part-result"), margin),
    ]
    longest = max(1, *(abs(points) for _, points in rows))

    def row(name: str, points: int) -> Markup:
        bar = el("i", cls={"loss": points < 0}, style=f"width:{abs(points) / longest / 2:.1%}")
        return el("li", el("span", name), el("span.extent", bar), el("b", signed(points)))

    return el("ol.ledger", (row(*each) for each in rows))
