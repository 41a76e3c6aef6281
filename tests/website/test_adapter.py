import json
from itertools import count

from pizzabattle.ai import tasks
from website.inside import adapter
from website.inside.adapter import Adapter, Between


def test_a_message_gets_the_page_and_its_effects():
    app = Adapter()
    page, effects = json.loads(app.receive('{"key": "hello", "values": {"hash": "/rules", "x": "\\ud83c"}}'))
    assert 'data-page="rules"' in page
    assert [effect["navigate"] for effect in effects if "navigate" in effect] == ["/rules"]
    assert app.receive('{"key": "no such control"}') == "null"


def test_tasks_take_turns_between_polls_until_none_is_left():
    runner = Between()
    runner.seconds = 0
    short, endless = (runner.start(steps, lambda: True) for steps in (iter("ab"), count()))
    short.poll()
    assert short.latest is None
    assert all(runner.work() for _ in range(6))
    assert (short.latest, short.ended, endless.latest) == ("b", True, 2)
    endless.cancel()
    assert not runner.work()


def test_a_long_step_is_not_taken_for_a_page_that_has_gone(monkeypatch):
    now = [0.0]
    for module in (tasks, adapter):
        monkeypatch.setattr(module, "monotonic", lambda: now[0])

    def slow():
        for number in count():
            now[0] += 2 * tasks.PATIENCE
            yield number

    runner = Between()
    task = runner.start(slow(), lambda: True)
    assert runner.work() and runner.work()
    assert task.latest == 1
    now[0] += 2 * tasks.PATIENCE
    assert not runner.work()
    assert task.cancelled
