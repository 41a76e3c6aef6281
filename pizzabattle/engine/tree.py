"""The tree of moves. No walk of it recurses, so a line may be as long as it likes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import count, islice, takewhile

from msgspec.structs import replace

from pizzabattle.engine.errors import InvalidSetup, Unreadable
from pizzabattle.engine.game import AnyGame, Json, Move, State, View, look_alike
from pizzabattle.engine.movements import Marks, Movement, Provenance, carry, with_provenance
from pizzabattle.engine.notes import Note
from pizzabattle.engine.rules import Event
from pizzabattle.engine.secrets import events_seen_by
from pizzabattle.i18n.text import UserText, phrase

_serials = count()
_NO_NOTE = Note()


class Node:
    """A position in a chapter: its start, the result of a move, or a supposition.

    `name` is the title of the chapter at its start, and elsewhere of the branch that begins here.
    The first child carries on the line; the others are branches.
    """

    def __init__(self, state: State, parent: Node | None = None, move: Move | None = None) -> None:
        self.state = state
        self.parent = parent
        self.move = move
        self.children: list[Node] = []
        self.name: UserText | None = None
        self.comment: UserText | None = None
        self.seat: int | None = None
        self.events: tuple[Event, ...] = ()
        self.noted: tuple[str, ...] | None = None
        """What came to light here, if this is the start or a move of a real game that was typed in."""
        self.note: Note | Unreadable = _NO_NOTE
        self.as_read: Json = {}
        """The note as its file had it, so that saving keeps the keys that we do not know."""
        self.depth: int = parent.depth + 1 if parent else 0
        self.root: Node = parent.root if parent else self
        self.supposition: Node | None = self if self.is_supposition else parent and parent.supposition
        """The last one on the way here. Without one, the cards are the true ones."""
        self.serial = next(_serials)
        self.trail: Node | None = None
        """The child last visited, so that stepping back and forward stays in one line."""
        self.shut = False
        """Stepping forward stops here, since what follows is out of the screen's sight."""
        self._marks: Marks | None = None
        if parent:
            parent.children.append(self)

    def __repr__(self) -> str:
        return f"<Node {self.depth}: {self.move or ('supposition' if self.parent else 'start')}>"

    @property
    def is_supposition(self) -> bool:
        return self.parent is not None and self.move is None

    @property
    def starts_branch(self) -> bool:
        return self.parent is not None and (self.move is None or self.parent.children[0] is not self)

    @property
    def next(self) -> Node | None:
        """A supposition is entered only on purpose."""
        first = self.children[0] if self.children else None
        return self.trail or (None if self.shut or (first and first.is_supposition) else first)

    def keep_to(self, branches: list[Node]) -> None:
        """Let stepping forward enter none of the children but these."""
        self.trail = self.trail if self.trail in branches else None
        first = self.children[0] if self.children else None
        self.shut = bool(first and not first.is_supposition and first not in branches)

    @property
    def made_by(self) -> int | None:
        """The seat whose move this is, or who moved first on this supposition."""
        return (self.next or self if self.is_supposition else self).seat

    def ancestry(self) -> Iterator[Node]:
        """This node, its parent, and so on to the start."""
        node: Node | None = self
        while node:
            yield node
            node = node.parent

    def path(self) -> list[Node]:
        """The nodes from the start to this one."""
        return [*self.ancestry()][::-1]

    def line(self) -> list[Node]:
        """From the start through this node, and on as far as stepping forward would go."""
        return [*self.path(), *self.onward()]

    @property
    def movements(self) -> list[Movement]:
        return [movement for event in self.events for movement in event.moved]

    def marks(self, game: AnyGame) -> Marks:
        """Where the made-up cards lie, followed along the movements from where each was made up."""
        for node in reversed([*takewhile(lambda node: node._marks is None, self.ancestry())]):
            node._marks = node._follow(game)
        return self._marks or {}

    def _follow(self, game: AnyGame) -> Marks:
        # In a game that was typed in, the state itself says what has come to light.
        if self.parent is None or self.noted is not None:
            return dict.fromkeys(game.stand_ins(self.state), Provenance.STAND_IN)
        before = self.parent.marks(game)
        if self.is_supposition:
            supposed = game.supposed(self.parent.state, self.state)
            return {**before, **dict.fromkeys(supposed, Provenance.SUPPOSED)}
        return carry(before, self.movements, game.grids) if before else before

    def view(self, game: AnyGame, viewer: int) -> View:
        """What a viewer knows here, with its mark on each made-up card. Whatever shows a card asks this."""
        view, marks = game.view(self.state, viewer), self.marks(game)
        return game.marked(view, self.state, marks) if marks else view

    def seen_events(self, game: AnyGame, viewer: int) -> tuple[Event, ...]:
        """The events that led here as a viewer saw them, each card that moved with its provenance."""
        if not (marks := self.marks(game)):
            return events_seen_by(viewer, self.events)
        traced = with_provenance(self.movements, marks, game.grids)
        told = (replace(event, moved=tuple(islice(traced, len(event.moved)))) for event in self.events)
        return events_seen_by(viewer, told)

    def onward(self) -> Iterator[Node]:
        """The nodes that stepping forward would visit."""
        node = self.next
        while node:
            yield node
            node = node.next

    def walk(self) -> Iterator[Node]:
        """This node and all below it, each parent before its children, and children in order."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting.extend(reversed(node.children))

    def main_line(self) -> list[Node]:
        """This node and its first children, up to any supposition."""
        line = [self]
        while line[-1].children and not line[-1].children[0].is_supposition:
            line.append(line[-1].children[0])
        return line

    def noted_line(self) -> list[Node]:
        """This node and the moves that were typed in after it, whichever line has been made the main one."""
        line = [self]
        while child := next((each for each in line[-1].children if each.noted is not None), None):
            line.append(child)
        return line

    def grow(self, game: AnyGame, move: Move, noted: tuple[str, ...] | None = None) -> Node:
        """Play a settled move from here, as a new last child."""
        state, events = game.play(self.state, move)
        if noted is not None:
            state, events = game.confirm(self.state, state, events, noted)
        child = Node(state, self, move)
        child.seat, child.events, child.noted = game.mover(self.state, move), events, noted
        # A real move goes before the suppositions, which the main line never passes through.
        self.children.sort(key=lambda node: node.is_supposition)
        return child

    def suppose(self, game: AnyGame, state: State) -> Node:
        """Re-deal the unseen cards from here, as a new last child."""
        if not look_alike(game, state, self.state):
            raise InvalidSetup(phrase("error-supposition"))
        return Node(state, self)

    def retrace(self, way: Iterable[Node]) -> Node:
        """Follow the steps of a line of another tree from here, and add those that are missing."""
        node = self
        for step in way:
            same = (each for each in node.children if (each.move, each.state) == (step.move, step.state))
            if (child := next(same, None)) is None:
                child = Node(step.state, node, step.move)
                child.seat, child.events, child.noted = step.seat, step.events, step.noted
                child.rank(len(node.children))
            node = child
        return node

    def graft(self, twin: Node) -> None:
        """Add the moves and the notes of this position's twin in another tree. Notes that are here stay."""
        copies = {twin: self}
        for each in twin.walk():
            if each.parent in copies:
                copies[each] = copies[each.parent].retrace([each])
            node = copies[each]
            node.name, node.comment = node.name or each.name, node.comment or each.comment
            if node.note == _NO_NOTE:
                node.note, node.as_read = each.note, each.as_read

    def rank(self, place: int) -> None:
        """Move among the branches from the parent, where suppositions come last."""
        if self.parent:
            self.parent.children.remove(self)
            self.parent.children.insert(place, self)
            self.parent.children.sort(key=lambda node: node.is_supposition)


class Chapter:
    """A start position and the tree of moves from it."""

    def __init__(self, state: State, title: UserText | None = None) -> None:
        self.start = Node(state)
        self.start.name = title
        self.as_read: Json = {}
        """The chapter's position and unknown keys as its file had them, so that saving keeps them."""

    def __repr__(self) -> str:
        return f"<Chapter {self.title or ''}: {len(self.start.main_line()) - 1} moves>"

    @property
    def title(self) -> UserText | None:
        return self.start.name
