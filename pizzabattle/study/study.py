"""The study: chapters of moves, and the place in them that is on the table."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field
from os import PathLike
from random import Random
from typing import Any
from warnings import warn
from weakref import WeakSet

from pizzabattle.ai.computers import USUAL, level_of
from pizzabattle.ai.exact import Work, finished
from pizzabattle.ai.playing import asking
from pizzabattle.engine.arguments import checked
from pizzabattle.engine.errors import GameError, IllegalMove, InvalidSetup, MalformedMove, unknown
from pizzabattle.engine.files import write_whole
from pizzabattle.engine.game import AnyGame, Move, Player, State
from pizzabattle.engine.naming import guarded_moves, guarded_view, guarding
from pizzabattle.engine.notes import About, Note
from pizzabattle.engine.rules import Refusal
from pizzabattle.engine.secrets import ALL_CARDS, ONLOOKER
from pizzabattle.engine.story import Cast
from pizzabattle.engine.tree import Chapter, Node
from pizzabattle.i18n.text import UserText, catalogue, phrase
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.picture import picture, styles, symbols
from pizzabattle.render.scene import Scene
from pizzabattle.spec.game_spec import AnySpec
from pizzabattle.study import file_format
from pizzabattle.study.document import Document
from pizzabattle.study.seat_names import read_names
from pizzabattle.study.seating import Seating
from pizzabattle.study.table import Table

log = logging.getLogger("pizzabattle")

SEEDS = 1_000_000
"""A seed that we pick is short enough to read out."""


@dataclass
class _Tree:
    """What all the tables of one study share."""

    document: Document
    revision: int = 0
    changing: int = 0
    """How many groups of changes are open."""
    studies: WeakSet[Study] = field(default_factory=WeakSet)


class Study:
    """A game, a position or a lesson, and a table that shows one place in it. Make one with `new_game`.

    It owns its document: every change is made here, and is told to the observers.
    """

    @checked
    def __init__(self, document: Document) -> None:
        self._stand_on(_Tree(document), None, None)

    def _stand_on(self, tree: _Tree, table: Table | None, origin: Study | None) -> None:
        self._tree, self._apart = tree, table
        self._origin = origin  # Kept alive, since it holds the place that the study's file records.
        self._observers: list[Callable[[Study], object]] = []
        tree.studies.add(self)

    @classmethod
    def at(cls, spec: AnySpec, state: State, seed: int = 0, title: UserText | None = None) -> Study:
        """A study that begins at a position."""
        chapter = Chapter(state)
        return cls(Document(spec, [chapter], Table(chapter, chapter.start), seed, title))

    def open(self, document: Document) -> None:
        """Hold another document, so that the widgets and the names for this study follow."""
        with self._editing():
            self._tree.document = document

    @checked
    def for_seat(self, seat: int) -> Study:
        """Another table on this study, which shows one seat's view and makes only that seat's moves."""
        other = Study.__new__(Study)
        seating = Seating(self.seating.players, aids=self.seating.aids, fixed=self.viewer(seat))
        other._stand_on(self._tree, Table(self.chapter, self.node, seating), self)
        return other

    # What it holds

    @property
    def document(self) -> Document:
        return self._tree.document

    @property
    def spec(self) -> AnySpec:
        return self.document.spec

    @property
    def game(self) -> AnyGame:
        return self.document.spec.game

    @property
    def seed(self) -> int:
        return self.document.seed

    @property
    def title(self) -> UserText | None:
        return self.document.title

    @title.setter
    @checked
    def title(self, title: UserText | None) -> None:
        with self._editing():
            self.document.title = title

    @property
    def seat_names(self) -> tuple[str | None, ...]:
        """The name of each seat, or None for one that goes by its colour. They hold in every chapter."""
        seats = len(self.scores)
        return (*self.document.seat_names, *[None] * seats)[:seats]

    @seat_names.setter
    @checked
    def seat_names(self, names: Sequence[str | None] | None) -> None:
        seats = len(self.scores)
        if names and len(names) != seats:
            raise InvalidSetup(phrase("error-seat-name-count", given=len(names), seats=seats))
        # A chapter with more seats keeps the names of the others.
        read = read_names([*names, *self.document.seat_names[seats:]] if names else ())
        if read != self.document.seat_names:
            with self._editing():
                self.document.seat_names = read

    @property
    def cast(self) -> Cast:
        """What the seats are called, for sentences that speak to none of them."""
        return Cast.named(self.game.seats(self.state), self.document.seat_names)

    @property
    def chapters(self) -> list[Chapter]:
        return self.document.chapters

    @property
    def revision(self) -> int:
        """Grows with every change that saving would keep, but for the place on the table and the seating."""
        return self._tree.revision

    # The table, and the position on it

    @property
    def table(self) -> Table:
        return self._apart or self._tree.document.table

    @property
    def seating(self) -> Seating:
        return self.table.seating

    def reseat(self, seating: Seating) -> None:
        with self.changing():
            self.table.seating = seating

    def seat(self, players: Sequence[str | Player]) -> None:
        """Say who plays each seat: "person", a computer player's name, or a function."""
        self.reseat(self.seating.seated(players, len(self.scores)))

    def look(self, viewpoint: int | None) -> None:
        """Show what a viewer knows, or with None what the player does."""
        self.reseat(self.seating.looking(viewpoint))

    @property
    def chapter(self) -> Chapter:
        return self.table.chapter

    @property
    def node(self) -> Node:
        return self.table.node

    @property
    def state(self) -> State:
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
        return [str(node.move) for node in self.node.path() if node.move is not None]

    def viewer(self, seat: int | str | None = None) -> int:
        """The viewer that a user means by a seat, by "all", or by nothing: the table's seat or the mover."""
        seats = range(len(self.game.seats(self.state)))
        if seat is None:
            seat = self.seating.fixed
            seat = self.game.first_to_move(self.state, self.to_move) if seat is None else seat
            return seat if seat is not None and seat in seats else ONLOOKER
        if seat != "all" and seat not in seats:
            raise GameError(unknown("seat", seat, [*map(str, seats), "all"]))
        return ALL_CARDS if seat == "all" else int(seat)

    @checked
    def view(self, seat: int | str | None = None) -> Any:
        """What a seat knows; by default the seat to move. "all" shows every card."""
        return guarded_view(self.game.view(self.state, self.viewer(seat)))

    @checked
    def legal_moves(self, seat: int | str | None = None) -> list[Any]:
        seats = self.to_move if seat in (None, "all") else [self.viewer(seat)]
        moves = [move for seat in seats for move in self.game.legal_moves(self.state, seat)]
        return guarded_moves(moves, self.state)

    @checked
    def why_not(self, move: Move | str) -> Refusal | None:
        """Why a move would be refused, or None if it is legal."""
        return self.game.refusal(self.state, self._chosen(move))

    # Playing

    @checked
    def play(self, *moves: Move | str) -> None:
        """Play moves from here. Each follows the branch that has it, or starts one.

        Any other table that shows the same position goes along, unless that is into a side line.
        """
        with self.changing():
            for move in moves:
                before = self.node
                self.go_to(self._child(self._chosen(move)))
                for other in self._tree.studies if len(self._tree.studies) > 1 else ():
                    if other.node is before and self.node is before.children[0]:
                        other.go_to(self.node)

    @checked
    def play_computer(self, player: Player | str = USUAL, seat: int | str | None = None) -> None:
        """Let a computer player make one decision."""
        self.play(self.ask(player, self.node, self.viewer(seat)))

    @checked
    def play_out(self, player: Player | str = USUAL) -> None:
        """Let a computer player finish the game in every seat."""
        with self.changing():
            while self.to_move:
                self.play_computer(player, self.game.next_seat(self.state, self._rng("seat", self.node)))

    def due(self, has_computer: Callable[[int], object]) -> int | None:
        """The seat whose move plays itself next, because it is forced or a computer's."""
        # The seat that moved last goes on first, so that each turn can be followed to its end.
        for seat in sorted(self.to_move, key=lambda seat: seat != self.node.seat):
            if self.game.forced(self.state, seat):
                return seat
            if has_computer(seat) and not self.game.held_up(self.state, seat):
                return seat
        return None

    def ask(self, player: Player | str, node: Node, seat: int) -> Move:
        """A computer player's choice for a seat. It sees only that seat's view."""
        return finished(self.asking(player, node, seat))

    def asking(self, player: Player | str, node: Node, seat: int) -> Work[Move]:
        """The same, as work that can pause."""
        player = self.spec.computers[level_of(player)] if isinstance(player, str) else guarding(player)
        legal = self.game.legal_moves(node.state, seat) if seat in self.game.to_move(node.state) else []
        if not legal:
            raise GameError(phrase("error-no-decision"))
        return (yield from asking(self.game, player, node.state, seat, legal, self._rng("player", node)))

    @checked
    def suppose(self, state: Study | State, label: UserText) -> None:
        """Start a labelled branch in which the unseen cards lie as in `state`, such as a `sample`."""
        state = state.state if isinstance(state, Study) else state
        if type(state) is not type(self.state):
            raise InvalidSetup(phrase("error-supposed-state"))
        self._check_room()
        with self._editing():
            node = self.node.suppose(self.game, state)
            node.name = label
            self.go_to(node)

    def _chosen(self, move: Move | str) -> Move:
        parsed = self.game.parse(self.state, str(move))
        if self.game.choice(parsed) != parsed:
            raise MalformedMove(phrase("error-chance-chosen", move=str(self.game.choice(parsed))))
        return parsed

    def _child(self, move: Move) -> Node:
        for child in self.node.children:
            if child.move is not None and self.game.choice(child.move) == move:
                return child
        if refusal := self.game.refusal(self.state, move):
            raise IllegalMove(refusal)
        self._tree.revision += 1
        return self.node.grow(self.game, self.game.settle(self.state, move, self._rng("chance", self.node)))

    def _rng(self, use: str, node: Node) -> Random:
        return Random(f"{use} {self.seed} {node.depth}")

    # Stepping

    @checked
    def go_to(self, place: Node | Chapter | int) -> None:
        """Jump to a node, to the start of a chapter, or to a move's number on the current line."""
        if isinstance(place, Node | Chapter):
            node = place.start if isinstance(place, Chapter) else place
        elif place in range(len(line := self.node.line())):
            node = line[place]
        else:
            raise GameError(phrase("error-no-move", number=place, last=len(line) - 1))
        with self.changing():
            if node in self.node.children:
                self.node.trail = node
            elif node is not self.node.parent:
                self.table.go_to(node, self._chapter_of(node))
            self.table.node = node

    @checked
    def back(self, moves: int = 1) -> None:
        with self.changing():
            for _ in range(min(moves, self.node.depth)):
                self.go_to(self.node.parent or self.node)

    @checked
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

    @checked
    def comment(self, text: UserText | None) -> None:
        """Set the comment on the move that led here."""
        with self._editing():
            self.node.comment = text or None

    def put_note(self, node: Node, note: Note) -> None:
        with self._editing():
            node.note = note

    def put_about(self, about: About) -> None:
        with self._editing():
            self.document.about = about

    def rename(self, node: Node, name: UserText | None) -> None:
        """Name the chapter or the branch that begins at a node."""
        with self._editing():
            node.name = name or None

    def branch_start(self) -> Node | None:
        """The first node of the branch that is on the table, or None on the main line."""
        return next((node for node in self.node.ancestry() if node.starts_branch), None)

    @checked
    def name_branch(self, name: UserText | None) -> None:
        """Name the branch that is on the table, or the chapter if that is the main line."""
        self.rename(self.branch_start() or self.chapter.start, name)

    @checked
    def promote(self) -> None:
        """Make the line that is on the table the main line."""
        if self.node.supposition:
            raise GameError(phrase("error-promote-supposition"))
        with self._editing():
            for node in self.node.ancestry():
                if node.parent:
                    node.parent.children.remove(node)
                    node.parent.children.insert(0, node)

    @checked
    def delete(self) -> None:
        """Delete the move that led here and all that follows it, and step back."""
        node, parent = self.node, self.node.parent
        if parent is None:
            raise GameError(phrase("error-delete-start"))
        with self._editing():
            self.go_to(parent)
            parent.children.remove(node)
            parent.trail = None

    @checked
    def add_chapter(self, title: UserText | None = None, start: Study | None = None) -> Chapter:
        """Open a new chapter at the position on this study's table, or on the table of `start`."""
        if start and start.game is not self.game:
            raise GameError(phrase("error-other-game"))
        self._check_room()
        with self._editing():
            self.chapters.append(Chapter((start or self).state, title))
            self.go_to(self.chapters[-1])
        return self.chapter

    def _check_room(self) -> None:
        """For one more chapter or supposition. It is better refused now than when the study is saved."""
        nodes = (node for chapter in self.chapters for node in chapter.start.walk())
        if sum(node.move is None for node in nodes) >= file_format.MOST_POSITIONS:
            raise InvalidSetup(phrase("error-too-many-positions", most=file_format.MOST_POSITIONS))

    def arrange(self, chapters: list[Chapter]) -> None:
        """Keep these chapters, in this order. The one on the table must be among them."""
        with self._editing():
            self.document.chapters = chapters

    # Other studies from this one

    @checked
    def copy(self) -> Study:
        """A study that shares nothing that can change with this one, and has no observers or widgets."""
        other = Study(file_format.loads(file_format.dumps(self.document)))
        seating = Seating(viewpoint=self.seating.viewpoint, aids=self.seating.aids)
        other.reseat(seating.seated(self.seating.players, len(self.seating.players)))
        return other

    def __copy__(self) -> Study:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Study:
        return self.copy()

    def __getstate__(self) -> str:
        """A pickle holds the study's file, so it opens in any later release."""
        return file_format.dumps(self.document)

    def __setstate__(self, text: str) -> None:
        Study.__init__(self, file_format.loads(text))

    @checked
    def sample(self, seat: int | str | None = None, *, seed: int | None = None) -> Study:
        """A study whose position looks the same to `seat`, with the unseen cards dealt afresh."""
        seed = Random().randrange(SEEDS) if seed is None else seed
        # Not the generator of `new_game`, or the study's own seed could deal the true cards again.
        state = self.game.deal(self.game.view(self.state, self.viewer(seat)), Random(f"sample {seed}"))
        other = Study.at(self.spec, state, seed)
        other.seat_names = self.seat_names
        return other

    # Observers

    @checked
    def observe(self, callback: Callable[[Study], object]) -> None:
        """Call `callback(study)` once after each change, whether a click or code made it."""
        if callback not in self._observers:
            self._observers.append(callback)

    @checked
    def unobserve(self, callback: Callable[[Study], object]) -> None:
        if callback in self._observers:
            self._observers.remove(callback)

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Group changes, so that the observers hear of them once, at the end."""
        tree = self._tree
        before = {} if tree.changing else {each: each._outline() for each in tree.studies if each._observers}
        tree.changing += 1
        try:
            yield
        finally:
            tree.changing -= 1
            for study, outline in before.items():
                if outline != study._outline():
                    study._tell_observers()

    @contextmanager
    def _editing(self) -> Iterator[None]:
        with self.changing():
            yield
            self._tree.revision += 1
            for study in self._tree.studies if len(self._tree.studies) > 1 else ():
                study._find_footing()

    def _find_footing(self) -> None:
        """Leave a position that another table has taken out of the study."""
        table = self.table
        for node in table.node.path()[:0:-1]:
            if node.parent and node not in node.parent.children:
                table.node = node.parent
        if table.chapter not in self.chapters or table.node.root is not table.chapter.start:
            table.go_to(self.chapters[0].start.main_line()[-1], self.chapters[0])

    def _outline(self) -> tuple[object, ...]:
        return self._tree.revision, self.node, self.node.next, self.seating, copy(self.table.playback)

    def _tell_observers(self) -> None:
        for callback in list(self._observers):
            try:
                callback(self)
            except Exception:  # The change has been made, and the other observers must still hear of it.
                log.exception("An observer of the study failed")

    @checked
    def save(self, path: str | PathLike[str]) -> None:
        """Write the study file. A failure leaves any old file whole."""
        write_whole(path, file_format.proven(self.document).encode())
        for seat, player in enumerate(self.seating.players):
            if callable(player):
                warn(str(phrase("warning-own-player", seat=seat)), stacklevel=3)

    def __repr__(self) -> str:
        return f"<Study of {self.game.id}: move {self.node.depth}, scores {list(self.scores)}>"

    def _repr_svg_(self) -> str:
        """The position as the seat to move knows it."""
        viewer, canvas = self.viewer(), Canvas(catalogue(), live=False)
        near = 0 if viewer == ONLOOKER else viewer
        scene = Scene.of(canvas, self.game, self.node, viewer, near=near, cast=self.cast)
        return picture(self.spec.artist.board(scene), styles(self.spec.folder), symbols(self.spec.folder))
