"""Pupils share one process, and none can hold up or reach another."""

import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from pizzabattle.app.host import Host
from pizzabattle.classroom import visits
from pizzabattle.classroom.room import Door, Room, TeachersRoom
from pizzabattle.classroom.visits import Hall, Visit


class Tab:
    def __init__(self, hall, name):
        self.visit = hall.visits[name] = Visit(hall, name)
        self.said, self.dropped = [], False

    def send(self, text):
        self.said.append(json.loads(text))
        return asyncio.sleep(0)

    def drop(self):
        self.dropped = True

    async def say(self, key, **values):
        await self.visit.hear(json.dumps({"key": key, "values": values}))

    @property
    def page(self):
        return [page for page, _ in self.said if page][-1]


@pytest.fixture
def run(tmp_path):
    """Runs a coroutine with the hall and two tabs that have said hello."""

    async def main(test):
        hall = Hall(Room.create(tmp_path, Door("127.0.0.1", 8866, "abcd2345", 40), "key"), Host())
        tabs = Tab(hall, "a"), Tab(hall, "b")
        for tab in tabs:
            await tab.visit.connect(tab)
            await tab.say("hello")
        await test(hall, *tabs)

    with ThreadPoolExecutor(1) as thread:  # Playwright may have left a loop running on this one.
        yield lambda test: thread.submit(asyncio.run, main(test)).result()


def test_a_long_answer_holds_up_nobody_else(run):
    async def test(hall, slow, other):
        release = threading.Event()
        slow.visit._app._canvas.handlers["slow"] = lambda values: release.wait(60)
        waiting = asyncio.create_task(slow.say("slow"))
        await asyncio.sleep(0)
        await other.say("go rules")
        assert 'data-page="rules"' in other.page and not waiting.done()
        release.set()
        await waiting

    run(test)


def test_a_flood_waits_and_the_others_do_not(run, monkeypatch):
    monkeypatch.setattr(visits, "monotonic", lambda: 1000)
    pauses, sleep = [], asyncio.sleep

    async def test(hall, flood, other):
        monkeypatch.setattr(asyncio, "sleep", lambda seconds: pauses.append(seconds) or sleep(0))
        other.visit._rested_at = 0
        for _ in range(600):
            await flood.say("nothing")
        assert pauses[-1] > 0.5
        pauses.clear()
        await other.say("nothing")
        assert not any(pauses)

    run(test)


def test_a_page_that_stores_too_much_is_dropped_alone(run, monkeypatch):
    monkeypatch.setattr(visits, "LONGEST_PAUSE", 0)

    async def test(hall, greedy, other):
        for name in "ab":
            await greedy.say("stored", **{name: "x" * 7_000_000})
        await other.say("go rules")
        assert (greedy.dropped, other.dropped) == (True, False) and 'data-page="rules"' in other.page

    run(test)


def test_news_reaches_only_the_pages_that_depend_on_it(run):
    async def test(hall, one, other):
        async def told():
            before = [len(tab.said) for tab in (one, other)]
            hall.pass_on_news()
            await asyncio.gather(*hall._tasks)
            return [len(tab.said) - count for tab, count in zip((one, other), before, strict=True)]

        hall.room.announce("visitor b")
        assert await told() == [0, 1]
        TeachersRoom(hall.room).show(None)
        assert await told() == [1, 1]
        assert await told() == [0, 0]

    run(test)
