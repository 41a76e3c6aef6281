"""A mistake that a review found, as a puzzle."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from pizzabattle.ai.advice import Candidate, tenths
from pizzabattle.analysis.judging import Decision
from pizzabattle.analysis.reasons import reason
from pizzabattle.engine.game import Move, State
from pizzabattle.engine.notes import MOVE, Goal, Note, Puzzle, Reply, Task
from pizzabattle.i18n.text import LANGUAGES, Catalogue, capital, catalogue, in_every_language, phrase
from pizzabattle.spec.game_spec import AnySpec
from pizzabattle.spec.puzzles import Found
from pizzabattle.study.study import Study
from pizzabattle.teaching.puzzles.shelf import as_study

THEME = "mistakes"
_GRADES = 0.15, 0.07
"""A mistake that cost more is plainer, and so the easier puzzle."""


def can_be_marked(decision: Decision) -> bool:
    """Not if it turns on the order of over three cards, since the review tries only some of those orders."""
    orders = [
        sorted(words) for each in decision.advice.candidates if len(words := str(each.move).split()) > 4
    ]
    return all(orders.count(each) == 1 for each in orders)


def _percent(candidate: Candidate) -> int:
    """Only the solver's figure reads 0 or 100."""
    percent = round(100 * candidate.win.value)
    return percent if candidate.exact else max(1, min(99, percent))


def from_mistake(
    spec: AnySpec, state: State, decision: Decision, name: Callable[[Move, Catalogue], str]
) -> Study:
    """The unseen cards are dealt afresh, so the puzzle holds only what its player knew."""
    game, best = spec.game, decision.best
    dealt = game.deal(game.view(state, decision.seat), Random(0))

    def told(candidate: Candidate) -> dict[str, str]:
        because = reason(spec.strategy, decision.advice, candidate)

        def words(t: Catalogue) -> str:
            plan = " › ".join(name(move, t) for move in candidate.plan[:1])
            figures = {"win": _percent(candidate), "margin": tenths(candidate.margin.value)}
            figures |= {"best": _percent(best), "is_best": candidate.move == best.move}
            return t("mistake-figures", move=plan, reason=capital(t.say(because)), **figures)

        return {language: words(catalogue(language)) for language in LANGUAGES}

    wrong = [each for each in decision.advice.candidates if decision.verdict_on(each.move) == "mistake"]
    right = tuple(str(each.move) for each in decision.advice.candidates if each not in wrong)
    task = Task(
        in_every_language(phrase("mistake-prompt")),
        Goal(MOVE, moves=right),
        replies=tuple(Reply(told(each), str(each.move)) for each in wrong),
        explanation={
            tongue: catalogue(tongue)("mistake-best", told=text) for tongue, text in told(best).items()
        },
    )
    note = Note(aids=tuple(spec.aids.names) if spec.aids else None, seat=decision.seat, task=task)
    grade = 1 if decision.weight >= _GRADES[0] else 2 if decision.weight >= _GRADES[1] else 3
    found = Found(dealt, note, [game.settle(dealt, best.plan[0], Random(0))], decision.weight)
    return as_study(
        spec, found, Puzzle(THEME, (1, 2, 3)[grade - 1]), phrase("mistake-title", move=decision.number)
    )
