"""A study on a screen: who may move, and whose cards are shown."""

from __future__ import annotations

from collections.abc import Sequence

from pizzabattle.ai.tasks import Runner
from pizzabattle.analysis.supposing import last_real, real_end
from pizzabattle.app.board.autoplay import Autoplay
from pizzabattle.engine.game import Move, Player, View
from pizzabattle.engine.rules import Event
from pizzabattle.engine.secrets import ALL_CARDS, ONLOOKER
from pizzabattle.engine.story import Cast
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import Term
from pizzabattle.study.seating import PERSON, Seating
from pizzabattle.study.study import Study


class Board:
    """Plays on a study with the seating that all its widgets share, or else with a `seating` of its own."""

    def __init__(self, study: Study, runner: Runner, seating: Seating | None = None) -> None:
        self.study, self.runner, self._own_seating = study, runner, seating
        self.autoplay = Autoplay(study, runner, lambda: self.seating, self.computer)

    @property
    def seating(self) -> Seating:
        return self._own_seating or self.study.seating

    @property
    def has_own_seating(self) -> bool:
        return self._own_seating is not None

    @property
    def seats(self) -> range:
        return range(len(self.study.game.seats(self.study.state)))

    def seat(self, players: Sequence[str | Player]) -> None:
        with self.study.changing():
            self.seating.seat(players, len(self.seats))

    def update(self) -> None:
        """Behind a curtain anyone may take the screen, so the last holder's cards must be asked for."""
        if self.curtain is not None:
            self.seating.holder = ONLOOKER
        if self.rivals_at_screen:  # Stepping forward must not follow a rival into their own line.
            for node in self.study.node.line():
                if node.trail and node.trail not in self.branches(node):
                    node.trail = None

    def computer(self, seat: int) -> str | Player | None:
        player = self.seating.players[seat] if len(self.seating.players) == len(self.seats) else PERSON
        return None if player == PERSON else player

    @property
    def people(self) -> list[int]:
        return [seat for seat in self.seats if self.computer(seat) is None]

    @property
    def deciding(self) -> list[int]:
        """The people who have a real decision to make."""
        game, state = self.study.game, self.study.state
        waiting = [seat for seat in self.study.to_move if seat in self.people]
        return [s for s in waiting if not (self.autoplay.running and game.forced(state, s))]

    @property
    def _shared(self) -> bool:
        """Whether the screen simply follows the seat to move, since nobody at it has a secret to keep."""
        game = self.study.game
        return not self.seating.players or (len(self.people) > 1 and not game.has_secrets(self.study.state))

    @property
    def own_viewer(self) -> int:
        """The viewer that gives nothing away."""
        if self._shared:
            return self.seating.holder if self.seating.holder in self.study.to_move else self.study.viewer()
        return ONLOOKER if self.curtain is not None else self.seating.holder

    @property
    def viewer(self) -> int:
        return self.own_viewer if self.seating.viewpoint is None else self.seating.viewpoint

    @property
    def curtain(self) -> int | None:
        """The person that the screen must be passed to before it shows a hand."""
        if self._shared or self.seating.viewpoint is not None or not self.autoplay.running:
            return None
        deciding = self.deciding
        return deciding[0] if deciding and self.seating.holder not in deciding else None

    @property
    def acting(self) -> tuple[int, ...]:
        seats = tuple(seat for seat in self.deciding if self.viewer in (seat, ALL_CARDS))
        return () if seats and self.forgetting else seats

    @property
    def rivals_at_screen(self) -> bool:
        """Whether people share this screen in a game that is still on, and have secrets from each other."""
        game, start = self.study.game, self.study.chapter.start
        several = self.seating.players.count(PERSON) > 1 and game.has_secrets(start.state)
        return several and bool(game.to_move(start.main_line()[-1].state))

    def branches(self, node: Node) -> list[Node]:
        """A node's children, without what another person tried or took back, which would show their hand."""
        if len(node.children) < 2 and not any(child.is_supposition for child in node.children):
            return node.children
        if not self.rivals_at_screen or (viewer := self.viewer) == ALL_CARDS:
            return node.children
        here = set(self.study.node.ancestry())

        def open_to_viewer(child: Node) -> bool:
            made_by = (child.next or child if child.is_supposition else child).seat
            main = child is node.children[0] and not child.is_supposition
            return main or child in here or made_by == viewer

        return [*filter(open_to_viewer, node.children)]

    def remembered(
        self, node: Node, view: View, events: tuple[Event, ...] = ()
    ) -> tuple[View, tuple[Event, ...]]:
        """While a game of memory is being played, its past shows only what is still in sight."""
        study, aids = self.study, self.study.spec.aids
        if not (aids and self.seating.players and aids.withholds(view, self.seating.aids)):
            return view, events
        if study.chapter.start.noted is not None:  # It was played last night, and is only gone over here.
            return view, events
        now = last_real(study.node)
        if now not in (study.seating.taken_back_to, study.seating.running_at):
            now = real_end(now)
        if now is last_real(node) or not study.game.to_move(now.state):
            return view, events
        return aids.forget(view, events, study.game.view(now.state, self.viewer))

    @property
    def forgetting(self) -> bool:
        """Whether the table is a past one with cards face down, on which nothing can be decided."""
        if self.study.spec.aids is None:
            return False
        view = self.study.game.view(self.study.state, self.viewer)
        return self.remembered(self.study.node, view)[0] is not view

    @property
    def near(self) -> int:
        candidates = [self.viewer, *self.acting, self.curtain, self.seating.holder, *self.people]
        return next((seat for seat in candidates if seat in self.seats), 0) or 0

    @property
    def cast(self) -> Cast:
        names = list(self.study.game.seats(self.study.state))
        if len(self.people) != 1:
            return Cast(tuple(names))
        if len(names) == 2:
            names = [Term("rival", "seat-rival")] * 2
        names[self.people[0]] = Term("you", "seat-you")
        return Cast(tuple(names), self.people[0])

    def look(self, viewer: int) -> None:
        with self.study.changing():
            self.seating.viewpoint = None if viewer == self.own_viewer else viewer

    def use_aid(self, aid: str, on: bool) -> None:
        with self.study.changing():
            self.seating.aids = self.seating.aids | {aid} if on else self.seating.aids - {aid}

    def hand_over(self, seat: int) -> None:
        with self.study.changing():
            self.seating.holder, self.seating.viewpoint = seat, None

    def play(self, move: Move) -> None:
        """A person's move. After a take-back it replaces the old one as the main line.

        So does any move between rivals at one screen, since only the main line is open to both.
        """
        study, back = self.study, self.seating.taken_back_to
        with study.changing():
            retaken = back is study.node or (self.autoplay.running and back in [*study.node.ancestry()])
            main = (retaken and study.branch_start() is None) or (
                self.rivals_at_screen and not (self.has_own_seating or study.node.supposition)
            )
            self.seating.picks.pop(study.game.mover(study.state, move), None)
            study.play(move)
            self.seating.moves_made += 1
            if main and study.branch_start():
                study.promote()
            self.autoplay.run()

    def last_decision(self) -> Node | None:
        """Where the person at the screen last had a choice."""
        mine = (
            [self.seating.holder]
            if self.seating.players and self.seating.holder in self.seats
            else self.people
        )
        for node in self.study.node.ancestry():
            if node.parent and node.seat in mine and not self.study.game.forced(node.parent.state, node.seat):
                return node.parent
        return None

    def take_back(self) -> None:
        if node := self.last_decision():
            self.seating.taken_back_to = node
            self.autoplay.step_to(node)
