"""A real classroom on loopback: in browsers, and by the messages that a browser could send."""

import json
import re
import runpy
import shutil
import socket
import time
from base64 import b64encode
from contextlib import contextmanager
from pathlib import Path
from random import Random
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed, InvalidStatus

import pizzabattle as pb
from pizzabattle.study.files import dumps
from tests.browser.test_keeping import move_while_the_line_is_deaf

Visitor = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "visitor.py"))["Visitor"]
SLOW = 120_000
SEATS = 3

DROP_FOR_A_WHILE = """() => {
  const send = WebSocket.prototype.send;
  window.dropped = 0;
  WebSocket.prototype.send = function (data) {
    const text = typeof data === "string" ? data : new TextDecoder().decode(data);
    if (text.includes('"play ') && dropped++ < 2) return;
    send.call(this, data);
  };
}"""


def walkthrough():
    study = pb.new_game(seed=0)
    study.title = "Openings"
    study.comment("Look at your hand.")
    pb.annotate(study, pause=True)
    best, other = [str(move) for move in study.legal_moves() if move.verb == "add"][:2]
    study.play(best)
    study.comment("The secret reason.")
    return study, best, other


@contextmanager
def classroom(run_server, home):
    walkthrough()[0].save(home / "openings.json")
    command = ["serve", "openings.json", "--classroom", "--listen", "127.0.0.1", "--seats", str(SEATS)]
    (home / "temporary").mkdir()
    with run_server(command, home, TMPDIR=str(home / "temporary")):
        until(lambda: "?key=" in (home / "server.log").read_text(encoding="utf-8"))
        yield re.findall(r"http://\S+", (home / "server.log").read_text(encoding="utf-8"))
    assert len(list(home.glob("pizzabattle_data/rooms/*/room.sqlite"))) == 1
    assert not re.search("Traceback|WARNING|ping_timeout", (home / "server.log").read_text(encoding="utf-8"))


def until(holds):
    deadline = time.monotonic() + SLOW / 1000
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def control(page, key):
    return page.locator(f'[data-act="{key}"]:visible').first


def play(page, move):
    hand = walkthrough()[0].chapter.start.state.players[0].hand
    control(page, f"pick {hand.index(move.split()[1])}").click()
    control(page, f"play {move}").click()


def test_a_teacher_and_three_pupils_go_through_a_walkthrough_with_a_vote(browser, run_server, tmp_path):
    _, best, other = walkthrough()
    faults, hosts = [], set()
    rule = "--host-resolver-rules=MAP classroom.test 127.0.0.1"
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    phones = browser.browser_type.launch(executable_path=path, args=[rule, "--no-proxy-server"])

    def visit(url, width=390, height=800):
        page = phones.new_context(viewport={"width": width, "height": height}).new_page()
        page.set_default_timeout(SLOW)
        page.on("pageerror", faults.append)
        page.on(
            "request", lambda sent: sent.url.startswith("http") and hosts.add(urlsplit(sent.url).hostname)
        )
        page.goto(url)
        return page

    def sees(page, text):
        expect(page.locator(".pb")).to_contain_text(text, timeout=SLOW)

    with classroom(run_server, tmp_path) as (door, own), phones:
        teacher = visit(own, 1366, 768)
        first, second, third = pupils = [
            visit(u) for u in (door, door, door.replace("127.0.0.1", "classroom.test"))
        ]
        assert not third.evaluate("isSecureContext")
        sees(teacher, "3 pupils have joined")
        assert "key" not in teacher.url
        expect(control(teacher, "class tournament")).to_be_in_viewport(ratio=1)
        sees(teacher, door.removeprefix("http://"))
        for key in ("class teach", "present course openings", "present live"):
            control(teacher, key).click()
        for pupil, move in zip(pupils, (best, other, other), strict=True):
            sees(pupil, "Look at your hand.")
            play(pupil, move)
            sees(pupil, "Your answer")
        sees(teacher, "Answers: 3 of 3")

        third.reload()
        sees(third, "Your answer")
        control(third, "vote again").click()
        sees(teacher, "Answers: 2 of 3")
        third.evaluate(DROP_FOR_A_WHILE)
        play(third, other)
        sees(teacher, "Answers: 3 of 3")
        assert third.evaluate("dropped") > 0
        assert "secret reason" not in third.content() + third.evaluate(
            "JSON.stringify([sessionStorage, localStorage])"
        )

        control(teacher, "present next").click()
        for page in (teacher, *pupils):
            sees(page, "The secret reason.")
            expect(page.locator(".votes b")).to_have_text(["2", "1"])
            expect(page.locator(".votes .right b")).to_have_text("1")
        control(first, "wander").click()
        sees(first, "On your own")
        control(teacher, "present play 0").click()
        sees(second, "The class’s answer")
        sees(first, "On your own")
        control(first, "to class").click()
        sees(first, "The class’s answer")
        control(teacher, "present back").click()
        expect(teacher.locator(".ways button")).to_have_count(2, timeout=SLOW)
    assert not faults
    assert hosts == {"127.0.0.1", "classroom.test"}


@pytest.fixture(scope="module")
def room(run_server, tmp_path_factory):
    """A teacher who is asking a question, and two pupils."""
    home = tmp_path_factory.mktemp("classroom")
    with classroom(run_server, home) as (door, own):
        teacher, pupil, neighbour = (Visitor(url).join() for url in (own, door, door))
        teacher.click("class teach", "present course openings", "present live")
        pupil.wait_for("Look at your hand.")
        yield type("Room", (), locals())


def test_the_door_needs_the_code_and_the_teacher_the_key(room):
    stranger = Visitor(room.door)
    for path in ("/", "/aaaaaaaa", "/?code=%C3%A8", f"{stranger.path}?key=guess", f"{stranger.path}?key="):
        status, page = stranger.request(path)
        assert (status, "kernelId" in page, stranger.path[1:] in page) == (403, False, False)
    assert not [name for name in stranger.cookies if name.startswith("pizzabattle")]


def test_no_idle_connection_is_kept_since_windows_allows_only_512(room):
    address = urlsplit(room.door)
    with socket.create_connection((address.hostname, address.port), timeout=20) as line:
        line.sendall(f"GET / HTTP/1.1\r\nHost: {address.netloc}\r\n\r\n".encode())
        assert line.makefile("rb").read().startswith(b"HTTP/1.1 403")  # It reads until the line is closed.


def test_a_browser_that_blocks_cookies_is_told_and_takes_no_seat(room):
    class Forgetful(dict):
        def __setitem__(self, name, value):
            pass

    blocking = Visitor(room.door)
    blocking.cookies = Forgetful(blocking.cookies)
    for _ in range(SEATS + 1):
        status, page = blocking.request(blocking.path)
        assert (status, "blocks cookies" in page) == (403, True)


def test_a_pupils_messages_do_nothing_that_the_teacher_may(room):
    teachers = {*room.teacher.keys(), "go teach", "door teach", "class teach", "class csv", "network"}
    for key in [*sorted(teachers - set(room.pupil.keys())), "present play 0"]:
        room.pupil.send(key)
    room.teacher.send("hello")
    assert "Answers: 0 of" in room.teacher.html
    assert "Look at your hand." in room.pupil.html
    assert "secret reason" not in "".join(room.pupil.heard)
    assert not [text for text in room.pupil.heard if '"download"' in text]


def test_a_pupil_cannot_claim_to_be_the_teacher_or_another_pupil(room):
    key = room.own.partition("key=")[2]
    room.neighbour.leave()
    room.neighbour.cookies[f"pizzabattle-key-{urlsplit(room.door).port}"] = "guess"
    room.neighbour.join(**{"Pizzabattle-Key": key, "Pizzabattle-Visitor": "someone-else"})
    assert "Look at your hand." in room.neighbour.html
    assert "go teach" not in room.neighbour.keys("go")
    environments = [process.environ() for process in kernels(room)]
    assert [each["HTTP_PIZZABATTLE_KEY"] for each in environments].count(key) == 1
    assert len(environments) == 1


def kernels(room):
    mine = psutil.Process().children(recursive=True)
    alive = (each for each in mine if each.is_running() and each.status() != psutil.STATUS_ZOMBIE)
    return [each for each in alive if str(room.home / "temporary") in " ".join(each.cmdline())]


def test_a_kernel_is_its_own_visitors_only(room):
    theirs = room.teacher.kernel
    assert room.teacher.request(f"/api/kernels/{theirs}")[0] == 200
    for visitor in (room.pupil, Visitor(room.door)):
        assert visitor.request(f"/api/kernels/{theirs}")[0] == 404
        assert visitor.request(f"/api/kernels/{theirs}", "DELETE")[0] == 405
        assert visitor.request(f"/voila/api/shutdown/{theirs}", "POST")[0] == 404
        assert theirs not in visitor.request("/api/kernels")[1]
        spy = Visitor(room.door)
        spy.cookies = visitor.cookies
        with pytest.raises(InvalidStatus):
            spy.connect(theirs)
    assert room.teacher.request(f"/api/kernels/{theirs}")[0] == 200


def test_a_pupils_line_needs_the_door(room):
    with pytest.raises(InvalidStatus):
        Visitor(room.door).reconnect("tab")


def test_nonsense_and_a_huge_message_reach_nobody_else(room):
    for junk in ("{", "[1]", '{"key": 1}', "[" * 10_000, b"\xff"):
        room.neighbour.socket.send(junk)
    room.neighbour.send("nothing")
    with pytest.raises(ConnectionClosed):
        room.neighbour.send("draft x", text=Random(0).randbytes(6_000_000).hex())
    room.pupil.send("nothing")
    assert "Look at your hand." in room.pupil.html and "Look at your hand." in room.neighbour.reconnect().html


def test_a_dropped_line_finds_its_page_as_it_was(room):
    room.neighbour.click("new game")
    room.neighbour.socket.close()
    room.neighbour.html = ""
    room.neighbour.reconnect().click("close")


def test_a_pupil_reads_no_file_of_the_host(room):
    file = (room.home / "openings.json").as_posix()
    routes = (
        "",
        "voila/files/",
        "voila/static/",
        "voila/labextensions/",
        "voila/api/themes/",
        "api/contents/",
    )
    script = room.home / "private.js"
    script.write_text("private", encoding="utf-8")
    for route in (*routes, "voila/templates/lab/static/"):
        for name in (file, script.as_posix()):
            for path in (name, "../" * 20 + name[1:], "%2e%2e%2f" * 20 + name[1:], Path(name).name):
                assert room.pupil.request(f"/{route}{path}", **{"Accept-Encoding": "gzip"})[0] >= 400
    assert room.pupil.request("/voila/static/voila.js", **{"Accept-Encoding": "gzip"})[0] == 200

    # A study file may name a set of cards, but never one on the host's disk.
    folder = Path(pb.__file__).parent / "games" / "pizza" / "cards" / "fierce"
    for cards, refused in (("fierce", False), (folder.as_posix(), True)):
        study = json.dumps(json.loads(dumps(pb.new_game(seed=1, cards="fierce"))) | {"cards": cards})
        room.neighbour.send("open", name="study.json", base64=b64encode(study.encode()).decode())
        assert ('class="notice fault"' in room.neighbour.html) == refused


def test_a_full_room_is_polite_and_lets_its_own_pupils_back(room):
    last = Visitor(room.door).join()
    status, page = Visitor(room.door).request(last.path, **{"Accept-Language": "it-IT"})
    assert status == 503
    assert page.index("L’aula è piena") < page.index("The room is full")
    last.socket.close()  # A phone that sleeps says no goodbye.
    last.join()
    assert "Look at your hand." in last.html
    last.leave()


def test_a_room_behind_a_base_url_keeps_its_door_and_its_guards(run_server, tmp_path):
    with run_server(
        ["serve", "--classroom", "--listen", "127.0.0.1", "--base-url", "/pizza/"], tmp_path
    ) as url:
        until(lambda: "?key=" in (tmp_path / "server.log").read_text(encoding="utf-8"))
        door = re.findall(r"http://\S+", (tmp_path / "server.log").read_text(encoding="utf-8"))[0]
        pupil, stranger = Visitor(door).join(), Visitor(url)
        assert "go learn" in pupil.keys("go")
        status, page = stranger.request("/pizza/")
        assert (status, 'action="/pizza/"' in page) == (403, True)
        assert stranger.request("/pizza/voila/templates/pizzabattle/static/modules/line.js")[0] == 200
        pupil.leave()


def test_a_pupils_move_whose_answer_was_lost_is_stored_on_the_next_line(page, run_server, tmp_path):
    with run_server(["serve", "--classroom", "--listen", "127.0.0.1"], tmp_path):
        until(lambda: "?key=" in (tmp_path / "server.log").read_text(encoding="utf-8"))
        door = re.findall(r"http://\S+", (tmp_path / "server.log").read_text(encoding="utf-8"))[0]
        move_while_the_line_is_deaf(page, "**/pupil/*", f"{door}#/play", lambda socket: socket.close())


def test_two_phones_play_through_a_reload_a_take_back_and_a_restart(browser, run_server, tmp_path):
    def sees(page, text):
        expect(page.locator("body")).to_contain_text(text, timeout=SLOW)

    phones = [browser.new_context(viewport={"width": 390, "height": 664}) for _ in range(2)]
    first, second = (each.new_page() for each in phones)
    command = ["serve", "--classroom", "--listen", "127.0.0.1"]
    with run_server(command, tmp_path) as url:
        until(lambda: "?key=" in (tmp_path / "server.log").read_text(encoding="utf-8"))
        door = re.findall(r"http://\S+", (tmp_path / "server.log").read_text(encoding="utf-8"))[0]
        first.goto(door)
        control(first, "class together").click()
        first.get_by_role("button", name="Open it").click()
        second.goto(f"{door}#/together/{first.locator('.typed b').inner_text().upper()}")
        control(first, "play advance").click()
        control(first, "take back").click()
        sees(second, "asks to take a move back")
        second.reload()
        second.get_by_role("button", name="Allow it").click()
        sees(first, "The move was taken back")
        control(first, "play advance").click()
        expect(control(first, "take back")).to_be_visible(timeout=SLOW)
    sees(first, "The server is not answering")
    with run_server(command, tmp_path, port=urlsplit(url).port):
        expect(first.locator('[data-trouble="server"]')).to_be_hidden(timeout=SLOW)
        control(first, "take back").click()
        sees(second, "asks to take a move back")
        control(second, "no take back").click()
        sees(first, "Your move stands")
    for each in phones:
        each.close()
