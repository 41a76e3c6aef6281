"""Advice on the position that is on the table, and the words that go with any advice."""

from __future__ import annotations

from threading import Event
from typing import Any

from markupsafe import Markup

from pizzabattle.analysis.best_moves import advise
from pizzabattle.core.advice import Advice, Candidate
from pizzabattle.core.aids import withholding
from pizzabattle.core.canvas import Canvas
from pizzabattle.core.markup import el
from pizzabattle.core.scene import Scene
from pizzabattle.core.study import Study
from pizzabattle.core.text import Catalogue, capital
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
    return el("p.basis", t("advice-basis-line", **facts))


def assumed(advice: Advice | None, t: Catalogue) -> Markup | None:
    """The stand-ins that the advice takes for fact. They go first, since the best move may play one."""
    if not advice or not advice.assumed:
        return None
    return el("p.taken-for-fact", " ".join(map(t.say, advice.assumed)))


def reason(scene: Scene[Any], candidate: Candidate) -> str | None:
    """Why a move ranks as it does, unless that would do the player's remembering for them."""
    return None if withholding(scene) else capital(scene.t.say(candidate.reason))


def move_text(study: Study, node: Node, seat: int, move: Any, t: Catalogue) -> str:
    return study.game.artist.label(study.game.view(node.state, seat), move, (), t).text
