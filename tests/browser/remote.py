"""Firefox and WebKit, each by its own standard protocol. Playwright drives only its own builds of them."""

import json
import os
import socket
import subprocess
import time
from base64 import b64decode
from contextlib import contextmanager, suppress
from itertools import count
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import psutil
from websockets.sync.client import connect

from tests.browser.conftest import listens

PATIENCE = 120
WIDTH, HEIGHT = 1366, 768

LISTEN = """() => {
  window.faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
}"""
# The middle of the first match that shows, unless something else lies over it.
PLACE = """(selector) => {
  const found = [...document.querySelectorAll(selector)].find((each) => each.getClientRects().length);
  if (!found) return null;
  found.scrollIntoView({ block: "nearest", behavior: "instant" });
  const box = found.getBoundingClientRect();
  const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
  return found.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}"""
TEXT = """(selector) =>
  [...document.querySelectorAll(selector)].find((each) => each.getClientRects().length)?.textContent"""


def until(found, what):
    deadline = time.monotonic() + PATIENCE
    while (answer := found()) is None:
        assert time.monotonic() < deadline, f"Waited in vain for {what}"
        time.sleep(0.1)
    return answer


class Window:
    """What a test does, in terms of a protocol's `go`, `evaluate`, `perform` and `screenshot`."""

    def run(self, function, *arguments):
        return json.loads(self.evaluate(f"JSON.stringify(({function})(...{json.dumps(arguments)}) ?? null)"))

    def open(self, url):
        self.go(url)
        self.run(LISTEN)

    def text(self, selector):
        return until(lambda: self.run(TEXT, selector), selector)

    def click(self, *keys):
        for key in keys:
            self.press(f'[data-act="{key}"]')

    def press(self, selector):
        """With the real pointer, once the control has come to rest."""

        def resting():
            before = self.run(PLACE, selector)
            time.sleep(0.15)
            return before if before == self.run(PLACE, selector) else None

        steps = [{"type": "pointerMove", **until(resting, selector)}]
        steps += [{"type": name, "button": 0} for name in ("pointerDown", "pointerUp")]
        self.perform([{"type": "pointer", "id": "mouse", "actions": steps}])


class Firefox(Window):
    """By WebDriver BiDi, which needs no geckodriver."""

    def __init__(self, line):
        self.line, self.numbers = line, count()
        self.ask("session.new", capabilities={})
        self.tab = {"context": self.ask("browsingContext.create", type="tab")["context"]}
        self.ask("browsingContext.setViewport", viewport={"width": WIDTH, "height": HEIGHT}, **self.tab)

    def ask(self, method, **params):
        self.line.send(json.dumps({"id": next(self.numbers), "method": method, "params": params}))
        answer = json.loads(self.line.recv(PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]

    def go(self, url):
        self.ask("browsingContext.navigate", url=url, wait="complete", **self.tab)

    def evaluate(self, expression):
        answer = self.ask("script.evaluate", expression=expression, target=self.tab, awaitPromise=False)
        assert answer["type"] == "success", answer
        return answer["result"]["value"]

    def perform(self, actions):
        self.ask("input.performActions", actions=actions, **self.tab)

    def screenshot(self):
        return b64decode(self.ask("browsingContext.captureScreenshot", **self.tab)["data"])


class WebKit(Window):
    """By classic WebDriver."""

    def __init__(self, port):
        self.address = f"http://127.0.0.1:{port}/session"
        self.address += "/" + self.ask("", {"capabilities": {}})["sessionId"]
        self.ask("/window/rect", {"width": WIDTH, "height": HEIGHT + 40})  # Its toolbar is about that high.

    def ask(self, path, body=None):
        request = Request(self.address + path, None if body is None else json.dumps(body).encode())
        try:
            with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as answer:
                return json.load(answer)["value"]
        except HTTPError as error:
            raise AssertionError(error.read()) from None

    def go(self, url):
        self.ask("/url", {"url": url})

    def evaluate(self, expression):
        return self.ask("/execute/sync", {"script": f"return {expression}", "args": []})

    def perform(self, actions):
        self.ask("/actions", {"actions": actions})

    def screenshot(self):
        return b64decode(self.ask("/screenshot"))


@contextmanager
def started(home, *command):
    """Runs a command that ends in an option for its port, away from the user's own settings."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    environment |= {"HOME": str(home), "TMPDIR": str(home), "LC_ALL": "C.UTF-8", "LANGUAGE": "en"}
    with (home / "browser.log").open("wb") as log:
        whole = [*command[:-1], f"{command[-1]}={port}"]
        process = psutil.Popen(whole, env=environment, stdout=log, stderr=subprocess.STDOUT)
    try:
        until(lambda: listens(port) or None, f"{command[0]}, whose log is in {home}")
        yield port
    finally:
        family = [*process.children(recursive=True), process]
        for each in family:
            with suppress(psutil.NoSuchProcess):
                each.terminate()
        process.wait(PATIENCE)


@contextmanager
def firefox(program, home):
    # It looks up no host, since it would call its makers.
    (home / "user.js").write_text('user_pref("network.dns.disabled", true);', encoding="utf-8")
    with (
        started(
            home, program, "--headless", "--no-remote", "--profile", home, "--remote-debugging-port"
        ) as port,
        connect(f"ws://127.0.0.1:{port}/session", max_size=None, proxy=None) as line,
    ):
        yield Firefox(line)


@contextmanager
def webkit(program, home):
    screen = ("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1000x24")
    with started(home, *screen, program, "--port") as port:
        yield WebKit(port)
