"""Advice on the position that is on the table, and the words that go with any advice."""

from __future__ import annotations

from threading import Event
from typing import Any

from markupsafe import Markup

from pizzabattle.analysis.best_moves import advise
from pizzabattle.core.advice import Advice
from pizzabattle.core.canvas import Canvas
from pizzabattle.core.markup import el, join
from pizzabattle.core.study import Study
from pizzabattle.core.text import Catalogue
from pizzabattle.core.tree import Node
from pizzabattle.ui.analysis.job import Job


class Adviser:
    def __init__(self, study: Study, name: str) -> None:
        self.study, self.name = study, name
        self.job: Job[Advice] = Job()

    def ask(self, seat: int, about: Node | None = None, **options: Any) -> Advice | None:
        """The advice so far, on `about` or else the table. It stops once the table shows another position."""
        study, game, here = self.study, self.study.game, self.study.node
        node = about or here

        def results(stop: Event) -> Any:
            return advise(game, node.state, seat, stop=stop, **options)

        return self.job.look((node, seat, *options.items()), results, lambda: study.node is here)

    def status(self, canvas: Canvas) -> Markup | None:
        advice = self.job.latest
        share = advice.deals / advice.total if advice else 0
        return self.job.status(canvas, self.name, share, bool(advice and advice.compiling))


def basis(advice: Advice | None, t: Catalogue) -> Markup | None:
    """What the figures rest on."""
    if not advice or not advice.deals:
        return None
    facts = {"deals": advice.deals, "policy": advice.policy, "all": advice.all_cards}
    assumed = (el("p.basis", el("b", t("advice-assumed-label")), " ", t.say(each)) for each in advice.assumed)
    return join(assumed, el("p.basis", t("advice-basis-line", **facts)))


def move_text(study: Study, node: Node, seat: int, move: Any, t: Catalogue) -> str:
    return study.game.artist.label(study.game.view(node.state, seat), move, (), t).text
