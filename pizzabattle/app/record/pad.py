"""The pad on which a move is tapped or typed, with whatever it brought to light."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial

from markupsafe import Markup

from pizzabattle.app.board.board import Board
from pizzabattle.app.drafts import Form, place_key
from pizzabattle.app.shell import Shell
from pizzabattle.engine.errors import GameError, MoveError
from pizzabattle.engine.game import State, View
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import capital, phrase
from pizzabattle.render.markup import el, glyph, join, mark
from pizzabattle.render.scene import Scene
from pizzabattle.spec.recording import Choice, Follower, Prompt, Unsaid
from pizzabattle.study.notes_text import read_notes
from pizzabattle.study.transcript import Transcript, read_line

SHOWED = "="


class Pad:
    """It is for the move after the position on the table. `enter` takes a whole line."""

    def __init__(self, board: Board, shell: Shell, enter: Callable[[str], object]) -> None:
        self.board, self.shell, self.study, self.enter = board, shell, board.study, enter
        self._follower = lru_cache(maxsize=2)(self._follow)

    def _follow(self, node: Node) -> Follower[State]:
        transcript = Transcript(self.study)
        return transcript.follow(transcript.played[: node.depth]).follower

    @property
    def _key(self) -> str:
        return f"taps {place_key(self.study)}"

    @property
    def taps(self) -> list[str]:
        return self.shell.drafts.typed(self._key).get("words", "").splitlines()

    def hold(self, taps: list[str]) -> None:
        if taps:
            self.shell.drafts.put(self._key, {"words": "\n".join(taps)})
        else:
            self.shell.drafts.drop(self._key)

    def _asked(self, taps: list[str]) -> list[tuple[int, Prompt]]:
        """For each seat that may be meant, what to ask next. Nothing, if the line is complete."""
        follower, study = self._follower(self.study.node), self.study
        if SHOWED not in taps:
            asked = ((seat, follower.prompt(taps, seat)) for seat in study.to_move)
            return [
                (seat, prompt) for seat, prompt in asked if prompt and (prompt.choices or not prompt.whole)
            ]
        try:
            follower.follow(*read_line(study.spec, follower.state, " ".join(taps)))
        except Unsaid as more:
            return [(more.seat, more.prompt)]
        return []

    def tap(self, *words: str) -> None:
        self.take([*self.taps, *words])

    def take(self, taps: list[str]) -> None:
        """Go on from these words, and enter the line once nothing is left to ask."""
        if SHOWED not in taps and not self._asked(taps):
            taps = [*taps, SHOWED]
        if self._asked(taps):
            self.hold(taps)
        else:
            key = self._key
            self.enter(" ".join(taps).removesuffix(f" {SHOWED}"))
            self.shell.drafts.drop(key)

    def type_in(self, text: str) -> None:
        """A typed line may leave what it showed to be tapped."""
        key = self._key
        try:
            self.enter(text)
        except Unsaid:
            line, *more = read_notes(text).entries
            if more or line.note or not (taps := self.as_taps(line.move)) or not self._is_start(taps):
                raise
            self.hold(taps)
        else:
            self.shell.drafts.drop(key)

    def as_taps(self, line: str) -> list[str]:
        """Nothing, if the line cannot be read."""
        try:
            move, said = read_line(self.study.spec, self._follower(self.study.node).state, line)
        except MoveError:
            return []
        return [move, SHOWED, *said.split()]

    def _is_start(self, taps: list[str]) -> bool:
        try:
            return bool(self._asked(taps))
        except MoveError:
            return False

    def _back(self) -> None:
        taps = self.taps[: -2 if self.taps[-1:] == [SHOWED] else -1]
        self.hold(taps if self._is_start(taps) else [])

    @property
    def _form(self) -> Form:
        return self.shell.drafts.form(f"line {self.study.spec.id}")

    def _send(self, text: str) -> None:
        if not text.strip():
            raise GameError(phrase("record-empty"))
        self.type_in(text)

    def draw(self, scene: Scene[View]) -> Markup:
        t, canvas = scene.t, scene.canvas
        taps = self.taps if self.taps and self._is_start(self.taps) else []
        asked = self._asked(taps) or ([] if taps else self._legal(scene))
        # A field that has the focus keeps its text unless it is renamed, so each move has a name of its own.
        name = f"line {self.study.node.depth + 1}"
        field = el(
            "input",
            name=name,
            value=self._form.values.get(name, ""),
            placeholder=t("record-type"),
            aria_label=t("record-type"),
            autocomplete="off",
            autocapitalize="none",
            spellcheck="false",
        )
        send = self._form.sent_to(canvas, "line", lambda values: self._send(values.get(name, "")))
        typed = el("form.field.typed", send, field, el("button.pill", t("record-enter")))
        so_far = el(
            "p.so-far",
            el("span", self._in_words(taps, scene)),
            canvas.button(".pill.quiet", "tap back", self._back, glyph("undo"), t("record-back")),
        )
        questions = (self._question(scene, taps, seat, prompt) for seat, prompt in asked)
        return el(".pad", bool(taps) and so_far, questions, not taps and typed)

    def _in_words(self, taps: list[str], scene: Scene[View]) -> str:
        names = []
        for at, word in enumerate(taps):
            before = self._asked(taps[:at]) if at == 0 or self._is_start(taps[:at]) else []
            offered = {choice.word: choice.name for _, prompt in before for choice in prompt.choices}
            names += [] if word == SHOWED else [str(scene.t.word(offered.get(word, word)))]
        return capital(" · ".join(names))

    def _legal(self, scene: Scene[View]) -> list[tuple[int, Prompt]]:
        """In a game whose cards are all known, the moves of a seat whose hand is on the screen."""
        study, seat = self.study, self.board.viewer
        if seat not in study.to_move:
            return []
        label = partial(study.spec.artist.label, scene.view)
        moves = study.game.legal_moves(study.state, seat)
        choices = [Choice(str(move), label(move, (), scene.t).text) for move in moves]
        return [(seat, Prompt(phrase("record-ask"), choices))]

    def _question(self, scene: Scene[View], taps: list[str], seat: int, prompt: Prompt) -> Markup:
        t, button = scene.t, scene.canvas.button

        def choice(each: Choice) -> Markup:
            icon = each.card and self.study.spec.artist.face(scene.view, each.card, t).icon
            # The key has the move's number, so that a second tap cannot land on the next question.
            key = f"tap {self.study.node.depth} {len(taps)} {each.word}"
            name = el("span", capital(str(t.word(each.name))))
            return button(".choice", key, partial(self.take, [*taps, each.word]), icon, name)

        done = prompt.whole and button(".pill.main", "tap done", partial(self.tap, SHOWED), t("record-done"))
        heading = el("h3", mark(seat), f"{capital(scene.name(seat))}: {t.say(prompt.question)}")
        return join(heading, el(".taps", map(choice, prompt.choices)), done)
