import threading
import time
from itertools import count

import pytest

from pizzabattle.ai import tasks
from pizzabattle.ai.tasks import Slices, Threads


@pytest.fixture(params=[Threads, Slices])
def runner(request):
    return request.param()


def until(done, task=None):
    deadline = time.monotonic() + 20
    while not done():
        assert time.monotonic() < deadline
        task.poll() if task else None
        time.sleep(0.002)


def endless(closed):
    try:
        for number in count(1):
            time.sleep(0.001)
            yield number
    finally:
        closed.append(True)


def test_a_task_gives_its_last_result(runner):
    task = runner.start(runner.map(lambda n: n * n, range(20), parallel=True), lambda: True)
    until(lambda: task.ended, task)
    assert (task.latest, task.error) == (361, None)


def test_a_failure_ends_it(runner):
    task = runner.start((1 / n for n in (1, 0)), lambda: True)
    until(lambda: task.ended, task)
    assert task.latest == 1 and isinstance(task.error, ZeroDivisionError)


@pytest.mark.parametrize("how", ["cancelled", "no longer wanted"])
def test_stopping_closes_the_work(runner, how):
    closed, wanted = [], [True]
    task = runner.start(endless(closed), lambda: wanted[0])
    until(lambda: task.latest, task)
    task.cancel() if how == "cancelled" else wanted.insert(0, False)
    until(lambda: closed, task)
    assert task.cancelled and not task.ended


def test_a_thread_stops_when_nobody_polls(monkeypatch):
    closed = []
    task = Threads().start(endless(closed), lambda: True)
    until(lambda: task.latest, task)
    monkeypatch.setattr(tasks, "PATIENCE", 0)
    until(lambda: closed)
    assert task.cancelled


def test_slices_work_only_while_polled_and_on_the_callers_thread():
    task = Slices(0).start((threading.current_thread() for _ in range(3)), lambda: True)
    assert task.latest is None
    task.poll()
    assert (task.latest, task.ended) == (threading.current_thread(), False)
