"""A study as DataFrames, for notebooks. Each holds only what one seat knows."""

from __future__ import annotations

import pandas as pd

from pizzabattle.analysis.supposing import real_line
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.game import AnyGame, State
from pizzabattle.engine.reading import read_language
from pizzabattle.engine.story import made_up, sentences
from pizzabattle.i18n.text import catalogue, phrase
from pizzabattle.spec.extras import Queue
from pizzabattle.study.study import Study


def events(study: Study, seat: int | str | None = None, *, language: str = "en") -> pd.DataFrame:
    """A row for each event from the start of the chapter to here, as `seat` saw it.

    `seat` is by default the seat to move; "all" shows every card.
    """
    return events_of(study, study.viewer(seat), read_language(language))


def events_of(study: Study, viewer: int, language: str = "en") -> pd.DataFrame:
    t, cast = catalogue(language), study.cast
    rows = [
        (
            node.depth,
            str(node.move),
            event.seat,
            event.kind,
            event.rule,
            event.facts.get("points"),
            t("head-and-detail", head=head, detail=detail).rstrip(),
            dict(event.facts),
            tuple(map(t.word, made_up(event))),
        )
        for node in study.node.path()
        for head, detail, event in sentences(study.game, node, viewer, t, cast)
    ]
    columns = ["number", "move", "seat", "event", "rule", "points", "sentence", "facts", "made_up"]
    return pd.DataFrame(rows, columns=columns).astype({"number": int, "seat": int, "points": "Int64"})


def fridge(study: Study, seat: int | str | None = None) -> pd.DataFrame:
    """The fridge from the top down, as `seat` knows it: the card, who knows it, and draws until it comes out.

    `seat` is by default the seat to move; "all" shows every card.
    """
    return fridge_of(study, study.viewer(seat))


def fridge_of(study: Study, viewer: int) -> pd.DataFrame:
    queue = _queue(study)
    (cards,) = queue.rows([study.node], viewer)
    return pd.DataFrame(list(cards.values()), columns=list(queue.columns)).set_index("place")


def fridge_history(study: Study, seat: int | str | None = None) -> pd.DataFrame:
    """A row for each card in the fridge after each move of the current line, as `seat` knew it then.

    `stay` is the same for all the rows of one card, from going in to coming out.
    """
    return history_of(study, study.viewer(seat))


def history_of(study: Study, viewer: int) -> pd.DataFrame:
    queue, line = _queue(study), real_line(study.node)
    rows = [
        (node.depth, stay, *card)
        for node, cards in zip(line, queue.rows(line, viewer), strict=True)
        for stay, card in cards.items()
    ]
    return pd.DataFrame(rows, columns=["move", "stay", *queue.columns])


def seats_of(game: AnyGame, state: State, viewer: int) -> pd.DataFrame:
    """A row for each seat, with None for each card that the viewer does not know."""
    return pd.DataFrame(game.report(state, viewer).get("players", ())).rename_axis("seat")


def _queue(study: Study) -> Queue:
    if study.spec.queue is None:
        raise GameError(phrase("error-no-fridge"))
    return study.spec.queue
