"""A study's table on a screen: what it shows, and what its people can do there."""

from __future__ import annotations

from msgspec.structs import replace

from pizzabattle.ai.tasks import Runner
from pizzabattle.analysis.supposing import last_real, real_end
from pizzabattle.app.board.autoplay import Autoplay
from pizzabattle.engine.game import Move, Player, View
from pizzabattle.engine.rules import Event
from pizzabattle.engine.secrets import ALL_CARDS, ONLOOKER
from pizzabattle.engine.story import Cast
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import Phrase, phrase
from pizzabattle.study.seating import Seating
from pizzabattle.study.sight import Sight, game_is_on, sight
from pizzabattle.study.study import Study
from pizzabattle.study.table import Playback


class Board:
    """Plays at a study's table, which all the widgets of that study share."""

    def __init__(self, study: Study, runner: Runner) -> None:
        self.study, self.runner = study, runner
        self.autoplay = Autoplay(study, runner, lambda: self.playback, self.computer)
        self._last: tuple[object, Sight] | None = None

    @property
    def seating(self) -> Seating:
        return self.study.seating

    @property
    def playback(self) -> Playback:
        return self.study.table.playback

    def reseat(self, seating: Seating) -> None:
        """Change the way of playing at once. A control goes through `scene.turn_to`, which may ask first."""
        self.study.reseat(seating)

    # Who sees what

    def sight_with(self, seating: Seating) -> Sight:
        study = self.study
        return sight(
            study.game, seating, study.node, self.autoplay.running, study.table.playback.taken_back_to
        )

    @property
    def sight(self) -> Sight:
        study, seating = self.study, self.seating
        now = study.revision, study.node, seating, self.autoplay.running, study.table.playback.taken_back_to
        if not self._last or self._last[0] != now:  # One drawing asks many times.
            self._last = now, self.sight_with(seating)
        return self._last[1]

    @property
    def viewer(self) -> int:
        return self.sight.viewer

    def warning(self, seating: Seating) -> Phrase | None:
        """What a change to this seating would give away, if anything."""
        before, after = self.sight, self.sight_with(seating)
        game, aids = self.study.game, self.study.spec.aids
        # In a game of memory, even the computer's rival has things that they are not meant to see again.
        remembering = aids and self.seating.players and aids.withholds(self._view(), self.seating.aids)
        looks = seating.viewpoint not in (None, before.viewer) and (
            after.viewer == ALL_CARDS or game.has_secrets(self.study.state)
        )
        peeks = remembering and (looks or not seating.players) and game_is_on(game, before.node)
        if not (peeks or after.shows_more_than(before)):
            return None
        if after.viewer == ALL_CARDS or not seating.players:
            return phrase("look-all")
        return None if after.viewer == ONLOOKER else phrase("look-seat", **self.cast.about(after.viewer))

    def looking(self, viewer: int) -> Seating:
        """The seating that shows what a viewer knows."""
        return self.seating.looking(None if viewer == self.sight.own_viewer else viewer)

    def showing(self, seat: int) -> Seating:
        """The seating with which a seat can make its move."""
        return self.seating.held_by(seat)

    def use_aid(self, aid: str, on: bool) -> None:
        seating = self.study.seating
        self.study.reseat(replace(seating, aids=seating.aids | {aid} if on else seating.aids - {aid}))

    def update(self) -> None:
        """Keep stepping forward within sight, and forget who had the screen once a curtain is down."""
        sight = self.sight
        if sight.rivals:
            for node in sight.node.line():
                node.keep_to(sight.branches(node))
        elif taken_back_to := sight.taken_back_to:
            taken_back_to.keep_to(taken_back_to.children)
        if self.sight.curtain is not None:
            self.reseat(replace(self.seating, holder=ONLOOKER))

    def _view(self) -> View:
        return self.study.game.view(self.study.state, self.viewer)

    def remembered(
        self, node: Node, view: View, events: tuple[Event, ...] = ()
    ) -> tuple[View, tuple[Event, ...]]:
        """While a game of memory is being played, its past shows only what is still in sight."""
        study, aids = self.study, self.study.spec.aids
        if not (aids and self.seating.players and aids.withholds(view, self.seating.aids)):
            return view, events
        if study.chapter.start.noted is not None:  # It was played last night, and is only gone over here.
            return view, events
        now, playback = last_real(study.node), study.table.playback
        if now not in (playback.taken_back_to, playback.running_at):
            now = real_end(now)
        if now is last_real(node) or not study.game.to_move(now.state):
            return view, events
        return aids.forget(view, events, study.game.view(now.state, self.viewer))

    @property
    def forgetting(self) -> bool:
        """Whether the table is a past one with cards face down, on which nothing can be decided."""
        if self.study.spec.aids is None:
            return False
        view = self._view()
        return self.remembered(self.study.node, view)[0] is not view

    # Who sits where

    @property
    def seats(self) -> range:
        return range(len(self.study.game.seats(self.study.state)))

    def computer(self, seat: int) -> str | Player | None:
        return self.seating.computer(seat, len(self.seats))

    @property
    def acting(self) -> tuple[int, ...]:
        """The seats whose moves this screen may make now."""
        return () if self.sight.acting and self.forgetting else self.sight.acting

    @property
    def near(self) -> int:
        """The seat at the near side of the table."""
        sight = self.sight
        candidates = [sight.viewer, *self.acting, sight.curtain, self.seating.holder, *sight.people]
        return next((seat for seat in candidates if seat in self.seats), 0) or 0

    @property
    def cast(self) -> Cast:
        names, seating = self.study.cast.names, self.study.seating
        people = [seat for seat in self.seats if seating.computer(seat, len(names)) is None]
        if seating.fixed is not None:
            return Cast.around(names, seating.fixed) if seating.fixed in self.seats else Cast(names)
        return Cast.around(names, people[0]) if len(people) == 1 and not seating.shared else Cast(names)

    # Playing

    def play(self, *moves: Move) -> None:
        with self.study.changing():
            for at, move in enumerate(moves):
                self._play(move)
                if at:
                    self.playback.followed_on.add(self.study.node)
                else:
                    self.playback.followed_on.discard(self.study.node)

    def _play(self, move: Move) -> None:
        """A person's move. After a take-back it replaces the old one as the main line.

        So does any move between rivals at one screen, since only the main line is open to both.
        """
        study, playback = self.study, self.playback
        with study.changing():
            if playback.taken_back_to is study.node:
                playback.retaken_at = study.node
            retaken = playback.retaken_at is study.node or (
                self.autoplay.running and playback.retaken_at in study.node.path()
            )
            in_earnest = self.sight.rivals and not (self.seating.analysing or study.node.supposition)
            main = in_earnest or (retaken and study.branch_start() is None)
            if playback.taken_back_to and (main or not self.sight.rivals):
                playback.taken_back_to.keep_to(playback.taken_back_to.children)
                playback.taken_back_to = None
            playback.picks.pop(study.game.mover(study.state, move), None)
            study.play(move)
            playback.moves_made += 1
            if main and study.branch_start():
                study.promote()
            self.autoplay.run()

    def last_decision(self) -> Node | None:
        """Where the person at the screen last had a choice that they may take back."""
        seating = self.seating
        if seating.way == "apart":
            return None
        mine = (seating.holder,) if seating.players and seating.holder in self.seats else self.sight.people
        return self.last_choice(mine)

    def last_choice(self, mine: tuple[int, ...]) -> Node | None:
        for node in self.study.node.ancestry():
            chosen = (
                node.parent and node.seat in mine and not self.study.game.forced(node.parent.state, node.seat)
            )
            if chosen and node not in self.playback.followed_on:
                return node.parent
        return None

    def take_back(self) -> None:
        if node := self.last_decision():
            self.playback.taken_back_to = node
            self.autoplay.step_to(node)


class SideBoard(Board):
    """Shows the table's position with a seating of its own, and leaves the game's players as they were."""

    def __init__(self, study: Study, runner: Runner) -> None:
        super().__init__(study, runner)
        self._seating, self._playback = Seating(), Playback()

    @property
    def seating(self) -> Seating:
        return self._seating

    @property
    def playback(self) -> Playback:
        return self._playback

    def reseat(self, seating: Seating) -> None:
        self._seating = seating
