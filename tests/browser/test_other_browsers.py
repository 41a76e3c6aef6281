"""A lesson, a turn and a what-if in Firefox and in WebKit, which is Safari's engine."""

import os
import re
import shutil

import pytest

import pizzabattle as pb
from pizzabattle.study.links import study_link
from tests.browser import remote
from tests.browser.test_site import PATH, Host, build, installed

BROWSERS = {
    "firefox": (remote.firefox, ("firefox-esr", "firefox")),
    "webkit": (remote.webkit, ("WebKitWebDriver",)),
}


def needed(*names):
    if not (found := next(filter(None, map(shutil.which, names)), None)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This test needs {names[0]}.")
    return found


@pytest.fixture(scope="module")
def dashboard(run_server, tmp_path_factory):
    with run_server(["serve"], tmp_path_factory.mktemp("dashboard")) as url:
        yield url


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    needed("npm")
    build((root := tmp_path_factory.mktemp("www")) / PATH)
    yield (host := Host(root)).url
    host.stop()


@pytest.fixture(params=BROWSERS)
def window(request, tmp_path):
    start, names = BROWSERS[request.param]
    with start(needed(*names), tmp_path) as window:
        yield window
        (tmp_path / "last.png").write_bytes(window.screenshot())


@pytest.mark.parametrize("served", ["dashboard", "site"])
def test_a_lesson_a_turn_and_a_what_if(window, served, request):
    window.open(f"{request.getfixturevalue(served)}#v1/lesson/goal")
    window.click("pick 0", "play add mozzarella", "play advance")
    window.text(".coach-verdict.right")
    window.click("lesson on")
    window.text('.coach progress[aria-label^="Step 2 of"]')
    window.click("lesson on")
    window.text(".lesson-end")

    window.run("(link) => { location.hash = link }", link := study_link(pb.new_game(seed=7)))
    window.text("[data-page=play]")
    turn = "pick 0", "play add mozzarella", "play advance", "play draw 1"
    window.click(*turn)
    window.text('.table.acting[data-step="actions"]')
    assert window.run("() => document.documentElement.scrollHeight <= innerHeight")

    asking = "go analyse", "tab what-if", "side by side"
    parse = (
        "(html) => new DOMParser().parseFromString(html, 'text/html').querySelector('.dialog').textContent"
    )
    wanted = window.run(parse, installed(("hello", {"hash": link}), *turn, *asking).page)
    assert "%" in wanted
    window.click("go analyse", "tab what-if")
    window.click("side by side")
    remote.until(lambda: window.text(".dialog") == wanted or None, wanted)
    assert window.run("() => faults") == []


def test_a_pupil_opens_a_table_and_plays(window, run_server, tmp_path):
    with run_server(["serve", "--classroom", "--listen", "127.0.0.1"], tmp_path):
        log = tmp_path / "server.log"
        window.open(
            remote.until(lambda: re.search(r"http://\S+\n", log.read_text("utf-8")), "the door")[0].strip()
        )
        window.click("class together")
        window.press('[data-submit="open table"] button')
        window.click("computer 1", "play advance")
        assert "Computer" in window.text("[data-page=together] .table")
