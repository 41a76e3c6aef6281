"""Advice on the position that is on the table, and the words that go with any advice."""

from __future__ import annotations

from functools import partial
from typing import Any

from markupsafe import Markup

from pizzabattle.ai.advice import Advice, Candidate, Line
from pizzabattle.ai.strategy import Cause
from pizzabattle.ai.tasks import Runner
from pizzabattle.analysis.reasons import explain
from pizzabattle.app.board.scene import withholding
from pizzabattle.app.job import Answer, Job
from pizzabattle.engine.game import Move, View
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import Catalogue, Phrase, capital
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, join, state
from pizzabattle.render.scene import Scene
from pizzabattle.study.study import Study


class Adviser:
    def __init__(self, study: Study, runner: Runner, name: str) -> None:
        self.study = study
        self.job: Job[Advice] = Job(name, runner)
        self.statistics = False

    def toggle_statistics(self) -> None:
        self.statistics = not self.statistics

    def ask(self, seat: int, about: Node | None = None, **options: Any) -> Answer[Advice]:
        """Advice on `about`, or else on the table. The work stops once the table shows another position."""
        from pizzabattle.analysis.best_moves import advise  # It loads numpy, which a table does without.

        study, here = self.study, self.study.node
        node = about or here
        work = partial(advise, study.spec, node.state, seat, early=True, **options)
        return self.job.ask((node, seat, *options.items()), work, lambda: study.node is here)


def progress(canvas: Canvas, answer: Answer[Advice]) -> Markup | None:
    advice = answer.latest
    return answer.status(
        canvas, advice.deals / advice.total if advice else 0, bool(advice and advice.compiling)
    )


def basis(advice: Advice, t: Catalogue) -> str:
    """What the figures rest on."""
    if advice.exact:
        return t("advice-basis-exact")
    if advice.policy:
        return t("advice-basis-playouts", deals=advice.deals, policy=advice.policy)
    return t("advice-basis-evaluation", deals=advice.deals)


def assumed(advice: Advice | None, t: Catalogue) -> Markup | None:
    """The stand-ins that the advice takes for fact. They go first, since the best move may play one."""
    if not advice or not advice.assumed:
        return None
    return el("p.taken-for-fact", " ".join(map(t.say, advice.assumed)))


def why(study: Study, scene: Scene[View], advice: Advice, candidate: Candidate) -> Markup | None:
    """Why a move ranks as it does, to stand after its name. None if that must be withheld."""
    found = explain(study.spec.strategy, advice, candidate)
    if _withheld(study, scene, found.cause):
        return None
    # A review's reasons are about other positions than the one on the table.
    here = advice.all_cards or advice.view == study.game.view(study.state, advice.seat)
    return because(study, scene, found.in_full, found.cause, here)


def _withheld(study: Study, scene: Scene[View], cause: Cause | None) -> bool:
    """Whether telling it would do the player's remembering for them."""
    return bool(cause and cause.recalls and withholding(study, scene))


def because(
    study: Study, scene: Scene[View], words: Phrase, cause: Cause | None, here: bool = True
) -> Markup:
    """A reason with its cards and its rule."""
    t = scene.t
    if _withheld(study, scene, cause):
        return join(t("advice-reason-withheld"))
    if not cause:
        return join(capital(t.say(words)))
    icons = [study.spec.artist.face(scene.view, card, t).icon for card in cause.cards]
    shown = el("span", icons, aria_hidden=True)
    if here and cause.parts:
        playback, these = study.table.playback, (study.node, cause.parts)
        lit = playback.pointed == these

        def point() -> None:
            with study.changing():
                playback.pointed = None if lit else these

        key, title = f"point {' '.join(sorted(cause.parts))}", t("advice-reason-show")
        shown = join(shown, scene.canvas.button(".tag", key, point, title, aria_pressed=state(lit)), " ")
    return join(capital(t.say(words)), " ", el("span.reason-links", shown, scene.rule_tag(cause.rule)))


def move_text(study: Study, node: Node, seat: int, move: Move | Line, t: Catalogue) -> str:
    if isinstance(move, Line):
        return t("answer-without", verb=move.without) if move.without and not move.moves else str(move)
    return named(study, study.game.view(node.state, seat), move, t)


def named(study: Study, view: View, move: Move, t: Catalogue) -> str:
    wording = study.spec.strategy.wording(view, move)
    return t.say(wording) if wording else study.spec.artist.label(view, move, (), t).text
