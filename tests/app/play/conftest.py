import pytest

import pizzabattle as pb
from pizzabattle.study.starting import new_game

SHORT = {"pizzabattle": {"pizzas": 2}, "glastonbury": {"rules": {"ending": "empty-line"}}}


@pytest.fixture
def deal(drive):
    """A dashboard on which a short game against the computer has just been dealt."""

    def deal(seed=3, game="pizzabattle", seats=("person", "rule-of-thumb"), **browser):
        page, study = drive(pb.dashboard(), kept="", **browser), new_game(game, seed=seed, **SHORT[game])
        study.seat(seats)
        page.explorer.files.replace(study)
        page.widget._refresh()
        return page

    return deal


def idle(view, legal, rng):
    """Never tops a pizza, and so is sure to make mistakes."""
    return next((move for move in legal if move.verb in ("advance", "bake")), legal[-1])


@pytest.fixture
def play():
    """Plays the person's moves as clicks do, for so many decisions or to the end of the game."""

    def play(page, decisions=1000, like=idle):
        board, study = page.explorer.board, page.explorer.study
        while study.to_move and (decisions or not board.acting):
            if board.acting:
                board.play(study.ask(like, study.node, board.acting[0]))
                page.widget._refresh()
                decisions -= 1
            elif page.keys("carry on"):
                page.click("carry on")
            else:
                page.send(page.keys(kind="timer")[0])
        return page

    return play


@pytest.fixture
def reload(drive):
    return lambda page: drive(pb.dashboard(), tab="own", hash=page.location["navigate"], **page.stored())
