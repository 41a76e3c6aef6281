"""Advice in a sentence: what to do, why, and how sure that is. The statistics come on request."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING

from markupsafe import Markup

from pizzabattle.ai.advice import Advice, Candidate, Line
from pizzabattle.analysis.reasons import effect, explain
from pizzabattle.app.analyse.advising import Adviser, basis, because, move_text, named
from pizzabattle.app.board.scene import withholding
from pizzabattle.engine.game import View
from pizzabattle.i18n.text import Catalogue
from pizzabattle.render.markup import el, join, state
from pizzabattle.render.scene import Scene
from pizzabattle.render.what_if import chance, plus_minus, spread
from pizzabattle.study.study import Study

if TYPE_CHECKING:  # It loads numpy, which the Play page does without.
    from pizzabattle.app.board.analysis_board import AnalysisBoard

NAMED = 2
"""Of the moves that are level with the best, this many are named."""


def steps(study: Study, scene: Scene[View], advice: Advice, candidate: Candidate) -> list[str]:
    """The moves of a plan in words. They can be foreseen, so any deal gives the same ones."""
    game, seat, words = study.game, advice.seat, list[str]()
    if isinstance(candidate.move, Line) or len(candidate.plan) < 2 or withholding(study, scene):
        return [move_text(study, study.node, seat, candidate.move, scene.t)]
    view = game.reveal(study.state, seat) if advice.all_cards else game.view(study.state, seat)
    table = game.deal(view, Random(0))
    for move in candidate.plan:
        before, (table, _) = table, game.play(table, game.settle(table, move, Random(0)))
        # A last move that only clears the table is nothing to plan.
        if not words or game.to_move(table) or game.scores(table) != game.scores(before):
            words.append(named(study, game.view(before, seat), move, scene.t))
    return words


def in_a_row(words: list[str]) -> str:
    return ", ".join(text[:1].lower() + text[1:] for text in words)


def finding(study: Study, scene: Scene[View], advice: Advice) -> Markup:
    """The best plan, then the reason and the certainty."""
    t, (move, *rest) = scene.t, steps(study, scene, advice, advice.best)
    what = el("b", t("answer-do", first=move, rest=in_a_row(rest), more=bool(rest)))
    if not advice.done:
        return el("p.finding", what, " ", t("answer-first"))
    sure = _how_sure(study, t, advice)
    level = [] if advice.best.exact else [each for each in advice.rivals if advice.level(each.move)]
    if not (level and level[0] is advice.rivals[0]):
        found = explain(study.spec.strategy, advice, advice.best)
        return el("p.finding", what, " ", because(study, scene, found.words, found.cause), " ", sure)
    # Level moves have no reason, but each may have an effect, which must follow its own name.
    effects = (effect(study.spec.strategy, advice, each) for each in (advice.best, level[0]))
    own, others = (cause and because(study, scene, cause.told(True), cause) for cause in effects)
    return el("p.finding", what, " ", own, " ", sure, " ", others if len(level) == 1 and not own else None)


def _how_sure(study: Study, t: Catalogue, advice: Advice) -> str:
    """How the best stands to the next best, which is the one that its reason sets it beside."""
    best, rivals = advice.best, advice.rivals

    def quoted(each: Candidate) -> str:
        return t("answer-quoted", move=move_text(study, study.node, advice.seat, each.move, t))

    if not rivals:
        standing = t("best-only") if len(advice.candidates) == 1 else ""
    elif advice.level(rivals[0].move):
        names = [quoted(each) for each in rivals if advice.level(each.move)]
        more = [t("answer-others", count=len(names) - NAMED)] if len(names) > NAMED else []
        standing = t("answer-level", moves=names[:NAMED] + more, count=len(names))
    else:
        gap = advice.gap(best.move, rivals[0].move)
        case = "win" if gap.win.clear else "margin" if gap.margin.low > 0 else "close"
        standing = "" if best.exact and case == "win" else t(f"answer-{case}", other=quoted(rivals[0]))
    if not best.exact:
        return standing
    case = {0.0: "lost", 1.0: "won"}.get(best.win.value, "other")
    return f"{t('answer-exact', case=case, chance=chance(best.win))} {standing}".rstrip()


def statistics(
    adviser: Adviser, scene: Scene[View], advice: Advice | None, most: int | None = None
) -> Markup | None:
    """The intervals and what they rest on, behind a link."""
    if not advice or not advice.candidates:
        return None
    t, study, shown = scene.t, adviser.study, adviser.statistics

    def row(each: Candidate) -> Markup:
        error = plus_minus(100 * each.win.error)
        behind = spread(advice.gap(advice.best.move, each.move).win, -100)
        figures = f"{each.win.value:.1%}{error}", "" if each is advice.best else behind, spread(each.margin)
        name = move_text(study, study.node, advice.seat, each.move, t)
        return el(
            "tbody",
            el("tr", el("th", name, colspan=3, scope="rowgroup")),
            el("tr", (el("td", f) for f in figures)),
        )

    key, label = f"statistics {adviser.job.name}", t("answer-statistics", shown=shown)
    link = scene.canvas.button(".link", key, adviser.toggle_statistics, label, aria_expanded=state(shown))
    heads = (el("th", t("answer-columns", column=name), scope="col") for name in ("win", "behind", "margin"))
    table = shown and join(
        el("table", el("thead", el("tr", heads)), map(row, advice.candidates[:most])),
        advice.done and el("p.basis", basis(advice, t)),
    )
    return el(".statistics", link, table or None)


def play_plan(board: AnalysisBoard, advice: Advice, candidate: Candidate) -> None:
    """As a branch, on the cards that any move tried here is played on."""
    with board.study.changing():
        if advice.all_cards:
            board.study.play(*candidate.plan)
        else:
            for move in candidate.plan:
                board.play(move)
