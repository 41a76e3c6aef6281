"""The few choices with which a table or a round is dealt."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from markupsafe import Markup

from pizzabattle.classroom.games.tables import secret_seed
from pizzabattle.engine.errors import InvalidSetup, unknown
from pizzabattle.i18n.text import Catalogue, catalogue
from pizzabattle.registry import FRONT_DOOR, GAMES
from pizzabattle.render.canvas import Values
from pizzabattle.render.fields import select
from pizzabattle.spec.game_spec import AnySpec
from pizzabattle.study.starting import new_game
from pizzabattle.study.study import Study


def _kinds(most_players: int = 4) -> dict[str, tuple[AnySpec, int]]:
    """Each game, with each number of players that it takes."""
    return {
        f"{spec.id} {players}": (spec, players)
        for spec in GAMES
        for players in range(2, most_players + 1)
        if len(spec.artist.new_game_fields({"players": str(players)}, catalogue())[1]) == players
    }


def deal_fields(t: Catalogue, values: Values, cards: Any, most_players: int) -> Iterator[Markup]:
    """`cards` are those that are served. The short game names pizzas that they may lack."""
    titles = {
        key: t("together-kind", game=t(f"{spec.id}-title"), players=players)
        for key, (spec, players) in _kinds(most_players).items()
    }
    yield select(t("together-game"), "kind", titles, values.get("kind"))
    if not cards:
        lengths = {each: t(f"together-length-{each}") for each in ("short", "full")}
        yield select(t("together-length"), "length", lengths, values.get("length"))


def deal(values: Values, cards: Any) -> tuple[Study, dict[str, Any]]:
    """A game that nobody can know, and the options that deal another like it."""
    kinds = _kinds()
    if (kind := values.get("kind", next(iter(kinds)))) not in kinds:
        raise InvalidSetup(unknown("game", kind, kinds))
    spec, players = kinds[kind]
    short = spec.first_game if values.get("length", "short") == "short" and not cards else {}
    options = {name: value for name, value in short.items() if name != "seed"} | {"players": players}
    served = {"cards": cards} if cards and spec.id == FRONT_DOOR else {}
    return new_game(spec.id, seed=secret_seed(), **options, **served), options
