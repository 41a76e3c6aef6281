"""The study: chapters of moves, and the place in them that is on the table."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from random import Random
from typing import Any
from weakref import WeakMethod

from pizzabattle.core.computers import level_of
from pizzabattle.core.errors import GameError, IllegalMove, MalformedMove, unknown
from pizzabattle.core.game import AnyGame, Json, Player
from pizzabattle.core.rules import Refusal
from pizzabattle.core.secrets import ALL_CARDS, ONLOOKER
from pizzabattle.core.text import UserText, phrase
from pizzabattle.core.tree import Chapter, Node


class Study:
    """A game, a position or a lesson. Make one with `new_game` or `load`."""

    def __init__(self, game: AnyGame, chapters: Sequence[Chapter], seed: int = 0) -> None:
        self.game = game
        self.chapters = list(chapters)
        self.seed = seed
        self.title: UserText | None = None
        self.extra: Json = {}
        """The file's keys that the study does not read."""
        self.chapter = self.chapters[0]
        self.node = self.chapter.start
        self.edits = 0
        """Grows with every change that saving would keep, but for the place on the table."""
        self._listeners: list[WeakMethod[Callable[[], None]]] = []
        self._held = 0

    # The position on the table

    @property
    def state(self) -> Any:
        return self.node.state

    @property
    def to_move(self) -> tuple[int, ...]:
        """The seats that may decide: one, two when two pairs play, none when the game is over."""
        return self.game.to_move(self.state)

    @property
    def scores(self) -> tuple[int, ...]:
        return self.game.scores(self.state)

    @property
    def moves(self) -> list[str]:
        """The moves from the start of the chapter to here."""
        return [str(node.move) for node in self.node.ancestry() if node.move is not None][::-1]

    def viewer(self, seat: int | str | None = None) -> int:
        """The viewer that a user means by a seat, by "all", or by nothing: the seat to move."""
        if seat is None:
            return self.to_move[0] if self.to_move else ONLOOKER
        seats = range(len(self.game.seats(self.state)))
        if seat != "all" and seat not in seats:
            raise GameError(unknown("seat", seat, [*map(str, seats), "all"]))
        return ALL_CARDS if seat == "all" else int(seat)

    def view(self, seat: int | str | None = None) -> Any:
        """What a seat knows; by default the seat to move. "all" shows every card."""
        return self.game.view(self.state, self.viewer(seat))

    def legal_moves(self, seat: int | str | None = None) -> list[Any]:
        seats = self.to_move if seat in (None, "all") else [self.viewer(seat)]
        return [move for seat in seats for move in self.game.legal_moves(self.state, seat)]

    def why_not(self, move: Any) -> Refusal | None:
        """Why a move would be refused, or None if it is legal."""
        return self.game.refusal(self.state, self._chosen(move))

    # Playing

    def play(self, *moves: Any) -> None:
        """Play moves from here. Each follows the branch that has it, or starts one."""
        with self.changing():
            for move in moves:
                self.go_to(self._child(self._chosen(move)))

    def play_computer(self, player: Player | str = "rule-of-thumb", seat: int | None = None) -> None:
        """Let a computer player make one decision."""
        self.play(self.ask(player, self.node, self.viewer(seat)))

    def play_out(self, player: Player | str = "rule-of-thumb") -> None:
        """Let a computer player finish the game in every seat."""
        with self.changing():
            while self.to_move:
                self.play_computer(player, self.game.next_seat(self.state, self._rng("seat", self.node)))

    def ask(self, player: Player | str, node: Node, seat: int) -> Any:
        """A computer player's choice for a seat. It sees only that seat's view."""
        if isinstance(player, str):
            player = self.game.computers[level_of(self.game, player)]
        legal = self.game.legal_moves(node.state, seat) if seat in self.game.to_move(node.state) else []
        if not legal:
            raise GameError(phrase("error-no-decision"))
        answer = player(self.game.view(node.state, seat), legal, self._rng("player", node))
        move = self.game.parse(node.state, str(answer))
        if self.game.mover(node.state, move) != seat:
            raise GameError(phrase("error-other-seat", move=str(move)))
        return move

    def suppose(self, state: Any, label: UserText) -> None:
        """Start a labelled branch in which the unseen cards lie as in `state`."""
        with self.changing(edit=True):
            node = self.node.suppose(self.game, state)
            node.name = label
            self.go_to(node)

    def _chosen(self, move: Any) -> Any:
        parsed = self.game.parse(self.state, str(move))
        if self.game.choice(parsed) != parsed:
            raise MalformedMove(phrase("error-chance-chosen", move=str(self.game.choice(parsed))))
        return parsed

    def _child(self, move: Any) -> Node:
        for child in self.node.children:
            if child.move is not None and self.game.choice(child.move) == move:
                return child
        if refusal := self.game.refusal(self.state, move):
            raise IllegalMove(refusal)
        self.edits += 1
        return self.node.grow(self.game, self.game.settle(self.state, move, self._rng("chance", self.node)))

    def _rng(self, use: str, node: Node) -> Random:
        return Random(f"{use} {self.seed} {node.depth}")

    # Stepping

    def go_to(self, place: Node | Chapter) -> None:
        node = place.start if isinstance(place, Chapter) else place
        with self.changing():
            if node in self.node.children:
                self.node.trail = node
            elif node is not self.node.parent:
                self.chapter = self._chapter_of(node)
                for step in node.ancestry():
                    if step.parent:
                        step.parent.trail = step
            self.node = node

    def back(self, moves: int = 1) -> None:
        with self.changing():
            for _ in range(min(moves, self.node.depth)):
                self.go_to(self.node.parent or self.node)

    def forward(self, moves: int = 1) -> None:
        with self.changing():
            for _, node in zip(range(moves), self.node.onward(), strict=False):
                self.go_to(node)

    def _chapter_of(self, node: Node) -> Chapter:
        *line, start = node.ancestry()
        attached = all(step.parent and step in step.parent.children for step in line)
        for chapter in self.chapters:
            if attached and chapter.start is start:
                return chapter
        raise GameError(phrase("error-foreign-node"))

    # Editing the tree

    def comment(self, text: UserText | None) -> None:
        """Set the comment on the move that led here."""
        with self.changing(edit=True):
            self.node.comment = text or None

    def branch_start(self) -> Node | None:
        """The first node of the branch that is on the table, or None on the main line."""
        for node in self.node.ancestry():
            if node.parent and (node.is_supposition or node.parent.children[0] is not node):
                return node
        return None

    def name_branch(self, name: UserText | None) -> None:
        """Name the branch that is on the table, or the chapter if that is the main line."""
        with self.changing(edit=True):
            (self.branch_start() or self.chapter.start).name = name or None

    def promote(self) -> None:
        """Make the line that is on the table the main line."""
        if self.node.supposition:
            raise GameError(phrase("error-promote-supposition"))
        with self.changing(edit=True):
            for node in self.node.ancestry():
                if node.parent:
                    node.parent.children.remove(node)
                    node.parent.children.insert(0, node)

    def delete(self) -> None:
        """Delete the move that led here and all that follows it, and step back."""
        node, parent = self.node, self.node.parent
        if parent is None:
            raise GameError(phrase("error-delete-start"))
        with self.changing(edit=True):
            self.go_to(parent)
            parent.children.remove(node)
            parent.trail = None

    def add_chapter(self, title: UserText | None = None, start: Study | None = None) -> Chapter:
        """Open a new chapter at the position on this study's table, or on the table of `start`."""
        if start and start.game is not self.game:
            raise GameError(phrase("error-other-game"))
        with self.changing(edit=True):
            self.chapters.append(Chapter((start or self).state, title))
            self.go_to(self.chapters[-1])
        return self.chapter

    def become(self, other: Study) -> None:
        """Take over another study's contents, so that the widgets and names for this one follow."""
        with self.changing(edit=True):
            kept = {"_listeners", "_held", "edits"}
            vars(self).update({name: value for name, value in vars(other).items() if name not in kept})

    # Telling others

    def listen(self, method: Callable[[], None]) -> None:
        """Call a bound method after each change, for as long as its object lives."""
        self._listeners.append(WeakMethod(method))

    @contextmanager
    def changing(self, edit: bool = False) -> Iterator[None]:
        """Group changes, so that listeners hear of them once, at the end."""
        self._held += 1
        self.edits += edit
        try:
            yield
        finally:
            self._held -= 1
            if not self._held:
                self._listeners = [listener for listener in self._listeners if listener()]
                for listener in list(self._listeners):
                    if method := listener():
                        method()

    def save(self, path: str | PathLike[str]) -> None:
        """Write the study file. A failure leaves any old file whole."""
        from pizzabattle.core.study_file import save

        save(self, path)

    def __repr__(self) -> str:
        return f"<Study of {self.game.id}: move {self.node.depth}, scores {list(self.scores)}>"

    def _repr_svg_(self) -> str:
        from pizzabattle.core.picture import picture

        return picture(self)
