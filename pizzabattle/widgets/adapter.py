"""The widget round an `App`: the page goes out in a trait, effects as messages, and clicks come back."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial
from threading import RLock
from typing import Any, ClassVar

from anywidget import AnyWidget
from ipywidgets import widget_serialization
from traitlets import Any as AnyTrait
from traitlets import Instance, Int, TraitError, Unicode, observe, validate

from pizzabattle.app.app import App, Response
from pizzabattle.engine.errors import InvalidSetup, unknown
from pizzabattle.engine.game import Json
from pizzabattle.engine.secrets import ALL_CARDS
from pizzabattle.i18n.text import catalogue, phrase
from pizzabattle.study.study import Study
from pizzabattle.widgets.assets import Assets, loader, shared_assets
from pizzabattle.widgets.cells import is_published
from pizzabattle.widgets.stills import FOLDER, Still, stills_for_boxes

STILL_PATIENCE = 3
"""Seconds that showing a widget waits for its advice, so that the still picture has an answer."""


class AppWidget(AnyWidget):
    _esm = loader()
    _assets = Instance(Assets).tag(sync=True, **widget_serialization)
    _token = Unicode().tag(sync=True)
    _still_width: ClassVar[int] = 1300
    _still_height: ClassVar[int] = 720
    html = Unicode().tag(sync=True)

    move = Int(help="The number of the move that is on the table. 0 is the start.")
    seat = AnyTrait(help='Whose knowledge is shown: a seat, "all", or None for the player\'s own.')

    def __init__(self, app: App, **traits: Any) -> None:
        self._app, self.study = app, app.study
        # A cell's code and a click can arrive on different threads.
        self._lock, self._answering, self._shown = RLock(), False, True
        self._pictured, self._stores = False, 0
        super().__init__(_assets=shared_assets())
        self._token, self.layout.width = self.model_id, "100%"
        self.on_msg(lambda _widget, content, _buffers: self._receive(content))
        self.study.observe(self._follow)
        self._follow(self.study)
        for name, value in traits.items():
            if not self.has_trait(name):
                raise InvalidSetup(
                    unknown("option", name, ("players", "all_cards", "language", "height", "move", "seat"))
                )
            try:
                setattr(self, name, value)
            except (TraitError, TypeError) as error:
                fault = str(error)[:200].rstrip(".")
                raise InvalidSetup(phrase("error-wrong-value", where=name, fault=fault)) from None
        stills_for_boxes()

    def close(self) -> None:
        if self.comm:  # ipywidgets also closes a widget that was never fully made.
            self.study.unobserve(self._follow)
            self.layout.close()
        super().close()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {self.study.game.id}: move {self.study.node.depth}>"

    def _repr_html_(self) -> str | None:
        """What a saved notebook shows where no kernel runs."""
        if is_published():  # Voila saves nothing, so there a still would only slow the page.
            return None
        with self._lock:
            self._pictured = True
            self._answer(partial(self._app.work, STILL_PATIENCE))
            return self._still().image(self.model_id)

    def _still(self) -> Still:
        words = catalogue(self._app.shell.language)("widget-still", name=type(self).__name__)
        return Still(str(self._app.still), (self._still_width, self._drawn_height), words, os.getpid())

    @property
    def _drawn_height(self) -> int:
        return self._still_height

    # The traits and the study follow each other

    @validate("move")
    def _within_the_line(self, proposal: Any) -> int:
        move, node = int(proposal.value), self.study.node
        return max(0, move if move <= node.depth else min(move, len(node.line()) - 1))

    @validate("seat")
    def _at_the_table(self, proposal: Any) -> object:
        self.study.viewer(proposal.value)
        return proposal.value

    @observe("move")
    def _lead_move(self, change: Any) -> None:
        with self.study.changing():
            if change.new != self.study.node.depth:
                self.study.go_to(change.new)

    @observe("seat")
    def _lead_seat(self, change: Any) -> None:
        study = self.study
        with study.changing():
            if change.new != _seat_of(study):
                study.look(None if change.new is None else study.viewer(change.new))

    def _follow(self, study: Study) -> None:
        if replica := study.spec.strategy.replica:
            replica.prepare()
        self.move = study.node.depth
        self.seat = _seat_of(study)
        if self._shown:
            self._refresh()

    # Messages

    def _refresh(self) -> None:
        with self._lock:
            if not self._answering:
                self._answer(self._app.refresh)

    def _receive(self, content: Any) -> None:
        match content:
            case {"key": "bye"}:
                self._shown = False
            case {"key": "beat", "values": {"length": length}}:
                self.send({"beat": True, "stores": self._stores})
                if not self._shown:  # It has left one browser tab, and is still in another.
                    self._shown = True
                    self._refresh()
                elif length != str(len(self.html)):
                    self.send_state("html")
            case {"key": str(key)}:
                self._shown = True
                self._heard(key, content)

    def _heard(self, key: str, content: Any) -> None:
        with self._lock:
            self._answer(partial(self._app.receive, content))

    def _answer(self, ask: Callable[[], Response | None]) -> None:
        self._answering = True
        try:
            reply = ask()
        finally:
            self._answering = False
        if reply:
            self._deliver(reply)
            if self._pictured and FOLDER in os.environ:
                self._still().leave(self.model_id)

    def _deliver(self, reply: Response) -> None:
        """The parts travel one by one, so they go in an order that a reload can cut short at any point.

        Work is stored before its other copy is dropped, and before the page shows it. A receipt comes last.
        """
        texts = {effect["store"]: effect["text"] for effect in reply.effects if "store" in effect}
        receipts = [effect for effect in reply.effects if "receipt" in effect]
        others = [effect for effect in reply.effects if "receipt" not in effect]
        for effect in sorted(others, key=lambda effect: texts.get(effect.get("store")) == ""):
            self._send_effect(effect)
        self.html = reply.page
        for receipt in receipts:
            self._send_effect(receipt)

    def _send_effect(self, effect: Json) -> None:
        self._stores += "store" in effect
        self.send(effect)


def _seat_of(study: Study) -> int | str | None:
    viewpoint = study.seating.viewpoint
    return "all" if viewpoint == ALL_CARDS else viewpoint if viewpoint in range(len(study.scores)) else None
