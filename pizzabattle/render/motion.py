"""The marks by which the page's scripts move and drag cards. They come from a viewer's own events."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from typing import Any

from markupsafe import Markup

from pizzabattle.engine.movements import Movement, Spot
from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.render.markup import Attributes, el
from pizzabattle.render.scene import Scene


def pile(*names: str, cards: str | None = None) -> Attributes:
    """For an element at which movements start or end. `cards` selects its cards, in the pile's order."""
    return {"data-pile": "|".join(names), "data-cards": cards}


def flights(
    scene: Scene[Any],
    face: Callable[[Movement], Markup | None],
    otherwise: Callable[[Spot], str] = lambda spot: "",
) -> Markup | None:
    """The last move's cards. `otherwise` names a pile that stands for a spot which is out of sight."""
    if not scene.canvas.live:
        return None

    def spot(spot: Spot) -> str:
        return f"{spot[0]}:{spot[1]}|{otherwise(spot)}"

    def flight(movement: Movement, earlier: bool) -> Markup:
        seen = movement.card != UNKNOWN
        return el(
            "i" if seen else "i.down",
            face(movement) if seen else None,
            data_earlier=earlier,
            data_start=spot(movement.start),
            data_end=spot(movement.end or ("gone", 0)),
            data_face=seen and isinstance(movement.card, str) and str(movement.card),
        )

    faces = (
        flight(each, events is scene.earlier)
        for events in (scene.earlier, scene.events)
        for event in events
        for each in event.moved
        if each.start != each.end
    )
    at, *after = scene.whereabouts
    about = {"data-at": at, "data-after": " ".join(after)}
    return el(".flights", about, faces, {"hidden": True})


def draggable(scene: Scene[Any], drops: Mapping[str, Any]) -> Attributes:
    """For a card. `drops` gives the move that each pad makes of it."""
    keys = {name: scene.move_key(move) for name, move in drops.items()}
    return {"data-drag": bool(keys) and scene.canvas.live and json.dumps(keys, separators=(",", ":"))}


def pad(name: str, words: str, style: str = "") -> Markup:
    """Where a card can be dropped. It shows only while such a card is dragged."""
    return el(f"i.drop-pad{style}", data_drop=name, data_words=words, aria_hidden=True)
