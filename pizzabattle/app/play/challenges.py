"""Beat this: making a challenge from a finished game, taking one up, and the two results side by side."""

from __future__ import annotations

from functools import partial

from markupsafe import Markup

from pizzabattle.analysis.accounts import accuracy
from pizzabattle.app.board.board import Board
from pizzabattle.app.files import download
from pizzabattle.app.play.scorer import Scorer
from pizzabattle.app.sharing import Sharing
from pizzabattle.app.shell import Shell
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import Catalogue, phrase, signed
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.study.challenge import Challenge, as_study, challenge_of, lead, lone_person
from pizzabattle.study.links import study_link


class Challenges:
    def __init__(self, board: Board, shell: Shell, scorer: Scorer, sharing: Sharing) -> None:
        self.board, self.study, self.shell = board, board.study, shell
        self.scorer, self.sharing = scorer, sharing
        self._end: Node | None = None
        """Where the challenge's line ended at the last look."""
        self._from = "deal"

    def update(self) -> None:
        """Say what there is to beat as a challenge arrives, and how it went as its game ends."""
        if not (theirs := challenge_of(self.study)):
            return
        before, end = self._end, self.study.node.line()[-1]
        self._end = end
        if end is before or self.shell.dialog:
            return
        if before and before.root is end.root:
            if not self.study.to_move and self._line():
                self._compare()
        elif end.depth == theirs.move and self.study.to_move:
            self.shell.show(phrase("challenge-title"), self._invitation)

    def _line(self) -> list[Node] | None:
        """The game on the table, if one person has finished it against the computer."""
        study, line = self.study, self.study.node.line()
        end, players = line[-1], study.seating.players
        over = end.parent and not (study.game.to_move(end.state) or end.supposition) and end.noted is None
        return (
            line if over and lone_person(players) is not None and len(players) == len(study.scores) else None
        )

    def _own(self, canvas: Canvas, line: list[Node], move: int) -> tuple[Challenge, Markup | None, bool]:
        """One's own result, the progress of the review that gives its accuracy, and whether that is busy."""
        study, kept, answer = self.study, self.scorer.kept_as(line), self.scorer.review(line)
        seats = kept.seats if kept else tuple(map(str, study.seating.players))
        seat, review, figure, helped = lone_person(seats) or 0, answer.latest, None, None
        if review and review.scores:
            figure = round(accuracy([each for each in review.made_by(seat) if each.number > move]), 2)
        if kept and (kept.whole or kept.helped or challenge_of(study)):
            helped = kept.helped
        elif not kept and self.scorer.played:  # A second go at the deal.
            helped = True
        own = Challenge(
            seats, study.game.scores(line[-1].state), move, figure, helped, study.seat_names[seat]
        )
        return own, answer.status(canvas, review.done / review.total if review else 0), answer.busy

    # Making one

    def control(self, canvas: Canvas, style: str = ".pill") -> Markup | None:
        words = style != ".link" and glyph("flag"), canvas.t("challenge-make")
        return canvas.button(style, "challenge", self._make, words) if self._line() else None

    def _make(self) -> None:
        self._from = "deal"
        self.shell.show(phrase("challenge-make"), self._offer, ".wide.sharing")

    def _offer(self, canvas: Canvas) -> Markup | None:
        t, study = canvas.t, self.study
        if not (line := self._line()):
            return None
        theirs = challenge_of(study)
        first, here = min(theirs.move if theirs else 0, len(line) - 2), study.node.depth
        midway = first < here < len(line) - 1
        own, status, busy = self._own(canvas, line, here if midway and self._from == "position" else first)
        if busy:
            return status
        options = {"deal": t("challenge-from-deal"), "position": t("challenge-from-position", number=here)}
        choose = partial(setattr, self, "_from")
        switch = midway and canvas.switch("challenge from", t("challenge-make"), options, self._from, choose)
        dare = as_study(study, line, own)
        file = canvas.button(".pill", "share file", partial(download, self.shell, dare), t("share-file"))
        lead_in = join(el("p", t("challenge-offer", result=_result(t, own))), switch)
        return self.sharing.offer(canvas, study_link(dare), file, lead_in, "challenge-secrets")

    # Taking one up

    def _invitation(self, canvas: Canvas) -> Markup | None:
        t = canvas.t
        if not (theirs := challenge_of(self.study)):
            return None

        def accept() -> None:
            self.shell.close()
            self.board.autoplay.run()

        rivals = [t(f"level-{level}") for seat, level in enumerate(theirs.seats) if seat != theirs.seat]
        told = t("challenge-invitation", name=_name(t, theirs), result=_result(t, theirs), levels=rivals)
        play = canvas.button(".pill.main", "accept challenge", accept, glyph("play"), t("challenge-accept"))
        return join(el("p", told), el(".buttons", play))

    def closing(self, canvas: Canvas) -> Markup | None:
        """For the end of a game that was a challenge."""
        if not (challenge_of(self.study) and self._line()):
            return None
        return canvas.button(".pill.main", "compare results", self._compare, canvas.t("challenge-compare"))

    def _compare(self) -> None:
        self.shell.show(phrase("challenge-title"), self._results)

    def _results(self, canvas: Canvas) -> Markup | None:
        t, theirs, line = canvas.t, challenge_of(self.study), self._line()
        if not (theirs and line):
            return None
        own, status, _ = self._own(canvas, line, theirs.move)
        gain = lead(own.scores, own.seat) - lead(theirs.scores, theirs.seat)
        case = "better" if gain > 0 else "worse" if gain < 0 else "same"
        verdict = t(
            "challenge-verdict", case=case if own.seats == theirs.seats else "apart", points=abs(gain)
        )
        columns = _column(t, own), _column(t, theirs)
        names = t("challenge-score"), t("challenge-margin"), t("review-accuracy"), t("challenge-help")
        rows = (
            el("tr", el("th", name, scope="row"), el("td", mine), el("td", other))
            for name, mine, other in zip(names, *columns, strict=True)
        )
        head = el("tr", el("td"), (el("th", name, scope="col") for name in (t("seat-you"), _name(t, theirs))))
        reply = canvas.button(".pill.main", "challenge", self._make, glyph("flag"), t("challenge-reply"))
        review = canvas.button(".pill", "review", partial(self.shell.go, "analyse/review"), t("review-open"))
        return join(
            el("p.finding", verdict),
            el("table.figures", el("thead", head), el("tbody", rows)),
            status,
            el(".buttons", review, reply),
        )


def _name(t: Catalogue, challenge: Challenge) -> str:
    return challenge.name or t("challenge-friend")


def _result(t: Catalogue, challenge: Challenge) -> str:
    points = lead(challenge.scores, challenge.seat)
    return t(
        "challenge-result", case="won" if points > 0 else "lost" if points < 0 else "tied", points=abs(points)
    )


def _column(t: Catalogue, result: Challenge) -> tuple[str, ...]:
    own = result.scores[result.seat]
    points = lead(result.scores, result.seat)
    return (
        t("games-score", own=own, other=own - points),
        signed(points),
        "–" if result.accuracy is None else f"{result.accuracy:.0%}",
        "–" if result.helped is None else t("challenge-helped", helped=result.helped),
    )
