from threading import Event

import pytest

from pizzabattle.core.canvas import Canvas
from pizzabattle.core.text import catalogue
from pizzabattle.ui.analysis import job as jobs


class Endless:
    def __init__(self):
        self.runs, self.begun, self.stopped = 0, Event(), Event()

    def __call__(self, stop):
        self.runs += 1
        yield "first"
        self.begun.set()
        while not stop.is_set():
            stop.wait(0.005)
        self.stopped.set()


@pytest.fixture
def started():
    job, work, wanted = jobs.Job(), Endless(), [True]

    def look(question="here"):
        return job.look(question, work, lambda: wanted[0])

    look()
    assert work.begun.wait(10)
    yield job, work, wanted, look
    job.cancel()


def test_a_cancel_stops_the_work_and_keeps_its_result(started):
    job, work, _, look = started
    assert (look(), job.busy) == ("first", True)
    job.cancel()
    assert work.stopped.wait(10)
    assert (look(), job.busy, work.runs) == ("first", False, 1)
    assert "data-timer" not in job.status(Canvas(catalogue()), "job")


def test_it_stops_when_the_position_changes(started):
    _, work, wanted, _ = started
    wanted[0] = False
    assert work.stopped.wait(2)


def test_it_stops_when_nobody_looks_and_starts_again_when_they_do(started, monkeypatch):
    _, work, _, look = started
    with monkeypatch.context() as patch:
        patch.setattr(jobs, "PATIENCE", 0)
        assert work.stopped.wait(2)
    work.begun.clear()
    look()
    assert work.begun.wait(10)
    assert work.runs == 2


def test_it_says_when_the_kernel_compiles(started):
    assert "Compiling" in started[0].status(Canvas(catalogue()), "job", compiling=True)
