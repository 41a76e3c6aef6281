"""The App alone: no widget carries its messages, and no thread does its work."""

import re
import threading
from html import unescape
from random import Random

import pytest

import pizzabattle as pb
from pizzabattle.ai.tasks import Slices
from pizzabattle.app.app import App
from pizzabattle.app.dashboard.dashboard import Dashboard


class Counted(Slices):
    started = 0

    def start(self, *arguments, **options):
        self.started += 1
        return super().start(*arguments, **options)


class Tab:
    def __init__(self, hash="", study=None):
        dashboard = Dashboard(Counted(0.01))
        shell = dashboard.shell
        if study:
            dashboard.explorer.files.replace(study)
        self.app = App(dashboard.study, shell, dashboard)
        self.send("hello", hash=hash, tab="own")

    def send(self, key, **values):
        self.page = self.app.receive({"key": key, "values": values}).page

    def controls(self, kind="act"):
        return [unescape(key) for key in re.findall(f'data-{kind}="([^"]*)"', self.page)]

    def rest(self):
        while timers := self.controls("timer"):
            self.send(timers[0])


@pytest.fixture(autouse=True)
def no_threads(monkeypatch, caplog):
    monkeypatch.setattr(threading.Thread, "start", lambda _: pytest.fail("The App started a thread"))
    yield
    assert not [record.exc_info for record in caplog.get_records("call") if record.name == "pizzabattle"]


def finished(game="pizzabattle"):
    study = pb.new_game(game, seed=2, **{"pizzas": 2} if game == "pizzabattle" else {})
    study.play_out()
    return study


PLACES = "/ /learn /learn/attack /play /teach /teach/write /rules /rules/take-seen /rules/calculator"
PLACES += (
    " /editor /check /score-pad /cards /lab /analyse/moves /analyse/what-if /analyse/best /analyse/review"
)


@pytest.mark.parametrize("place", PLACES.split())
def test_drawing_twice_gives_the_same_page_and_starts_nothing(place):
    study, rng = finished(), Random(place)
    study.back(study.node.depth - 4)
    tab = Tab(place, study)
    app, runner = tab.app, tab.app.shell.runner
    for _ in range(12):
        before = runner.started, app.study.revision, app.study.node, repr(app.study.table)
        assert app.draw() == app.draw() == tab.page
        assert (runner.started, app.study.revision, app.study.node, repr(app.study.table)) == before
        assert not app.shell.take_effects()
        here = [key for key in tab.controls() if not key.startswith(("go ", "language"))]
        tab.send(rng.choice(here))


@pytest.mark.slow
def test_advice_is_begun_by_its_timer_and_needs_no_thread(monkeypatch):
    tab = Tab("/analyse/best", study := pb.new_game(seed=7))
    assert tab.app.shell.runner.started == 0 and "cancel best" in tab.controls()
    tab.rest()
    ranked = [key.removeprefix("candidate ") for key in tab.controls() if key.startswith("candidate")]
    monkeypatch.undo()
    assert ranked == list(pb.what_if(study).index[:5])


def test_cancelled_advice_keeps_its_figures_and_can_start_again():
    tab = Tab("/analyse/best", pb.new_game(seed=7))
    while not any(key.startswith("candidate") for key in tab.controls()):
        tab.send(tab.controls("timer")[0])
    tab.send("cancel best")
    tab.rest()
    started = tab.app.shell.runner.started
    assert any(key.startswith("candidate") for key in tab.controls()) and "cancel best" not in tab.controls()
    tab.send("restart best")
    assert "cancel best" in tab.controls() and tab.app.shell.runner.started == started + 1


def test_computers_a_review_and_the_lab_need_no_thread():
    study = pb.new_game(seed=2, pizzas=2)
    study.seat(["rule-of-thumb", pb.computer()])
    tab = Tab("/play", study)
    tab.rest()
    assert tab.app.study.moves == finished().moves
    tab.send("review")
    tab.rest()
    assert "chance-chart" in tab.page
    tab.send("address", hash="/lab")
    tab.send("half games")
    tab.send("simulate", games="50", seed="0")
    tab.rest()
    assert "lab csv" in tab.controls()


@pytest.mark.parametrize("message", [None, {"key": 3}, {"key": "no such control"}])
def test_a_message_that_means_nothing_gets_no_reply(message):
    assert Tab().app.receive(message) is None
