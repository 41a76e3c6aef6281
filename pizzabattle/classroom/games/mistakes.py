"""The mistake that cost a class most, as a question to present."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pizzabattle.analysis.judging import Decision, judge
from pizzabattle.analysis.reasons import reason
from pizzabattle.engine.game import Move, View
from pizzabattle.engine.notes import Note
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import in_every_language, phrase
from pizzabattle.spec.game_spec import AnySpec
from pizzabattle.study.study import Study


class Mistake(NamedTuple):
    spec: AnySpec
    before: Node
    decision: Decision
    move: Move
    pupils: int

    @property
    def cost(self) -> float:
        return self.decision.weight * self.pupils

    def to_present(self) -> Study:
        """The class is asked first. Then come the best move, and the one that was played."""
        study = Study.at(self.spec, self.before.state, title=in_every_language(phrase("tournament-mistake")))
        why = partial(reason, self.spec.strategy, self.decision.advice)
        study.name_branch(study.title)
        study.put_note(study.node, Note(seat=self.decision.seat, pause=True))
        study.comment(in_every_language(phrase("tournament-mistake-ask", count=self.pupils)))
        study.play(self.decision.best.plan[0])
        study.comment(in_every_language(phrase("tournament-mistake-best", why=why(self.decision.best))))
        study.back()
        study.play(self.move)
        cost = self.decision.cost
        figures = {"win": round(100 * cost.win.value), "points": round(cost.margin.value)}
        study.comment(
            in_every_language(
                phrase("tournament-mistake-cost", count=self.pupils, why=why(self.decision.played), **figures)
            )
        )
        study.name_branch(in_every_language(phrase("tournament-mistake-played")))
        study.go_to(study.chapter)
        return study


class Search(NamedTuple):
    share: float = 0
    worst: Mistake | None = None


def costliest(spec: AnySpec, choices: Sequence[Node]) -> Iterator[Search]:
    """Of the moves that led to these nodes. One that several pupils made comes before any that one did."""
    game, alike = spec.game, defaultdict[tuple[View, Move], list[Node]](list)
    for node in choices:
        before, seat = node.parent, node.seat
        if before and node.move and seat is not None and len(game.legal_moves(before.state, seat)) > 1:
            alike[game.view(before.state, seat), game.choice(node.move)].append(before)
    worst: Mistake | None = None
    commonest = Counter({key: len(nodes) for key, nodes in alike.items()}).most_common()
    for done, ((view, move), pupils) in enumerate(commonest):
        if worst and worst.pupils > 1 and pupils == 1:
            break
        node = alike[view, move][0]
        for decision in judge(spec, node.state, move):
            if decision and decision.verdict == "mistake" and decision.best.plan:
                found = Mistake(spec, node, decision, move, pupils)
                worst = found if not worst or found.cost > worst.cost else worst
            yield Search(done / len(commonest), worst)
    yield Search(1, worst)
