"""Real servers and a real browser."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

import pizzabattle
from tests.browser.phone import SCREEN, Phone

MODULES = Path(pizzabattle.__file__).parent / "widgets" / "static" / "modules"

THROW_ON_CRASH = """new MutationObserver(() => {
  if (document.querySelector(".pb .crash")) throw new Error("A handler failed in the kernel");
}).observe(document, { childList: true, subtree: true, attributeFilter: ["class"] })"""

# The page without what changes by itself: timers come and go, and icons turn into bitmaps.
DRAWN = """window.drawn = () => {
  const copy = document.querySelector(".pb").cloneNode(true);
  copy.querySelectorAll("[data-timer], .i").forEach((each) => each.remove());
  return copy.innerHTML;
}"""


@contextmanager
def running(arguments, home, python=sys.executable, port=0, **environment):
    """Run a command of ours on a free port, away from the user's Jupyter settings, and give its address."""
    with socket.create_server(("127.0.0.1", port)) as probe:
        port = probe.getsockname()[1]
    folders = (
        "JUPYTER_CONFIG_DIR",
        "JUPYTER_DATA_DIR",
        "JUPYTER_RUNTIME_DIR",
        "IPYTHONDIR",
        "PIZZABATTLE_DATA",
    )
    environment |= {name: str(home / name.lower()) for name in folders}
    command = [python, "-P", "-m", "pizzabattle", *arguments, "--port", str(port), "--no-browser"]
    log = home / "server.log"
    with log.open("wb") as output:
        server = subprocess.Popen(
            command, cwd=home, env=os.environ | environment, stdout=output, stderr=output
        )
    try:
        deadline = time.monotonic() + 120
        while not listens(port):
            if server.poll() is not None or time.monotonic() > deadline:
                pytest.fail(f"The server did not start:\n{log.read_text(encoding='utf-8')}")
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}/"
    finally:
        server.terminate()
        with suppress(subprocess.TimeoutExpired):
            server.wait(20)
        server.kill()


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture(scope="session")
def run_server():
    return running


@pytest.fixture(scope="session")
def dashboard_url(browser, tmp_path_factory):
    home = tmp_path_factory.mktemp("dashboard")
    (home / "voila.py").write_text("raise SystemExit('Voila ran a stray voila.py')", encoding="utf-8")
    with running(["serve"], home) as url:
        yield url


@pytest.fixture(scope="session")
def lab_folder(tmp_path_factory):
    """The folder that JupyterLab shows. A test may put notebooks of its own in it."""
    return tmp_path_factory.mktemp("notebooks")


@pytest.fixture(scope="session")
def lab_url(browser, lab_folder, tmp_path_factory):
    """`http://HOST/lab?token=…`. To open a notebook, replace `/lab?` with `/lab/tree/NAME?`."""
    token, home = secrets.token_hex(16), tmp_path_factory.mktemp("lab")
    settings = home / "jupyter_config_dir" / "lab" / "user-settings" / "@jupyterlab" / "apputils-extension"
    settings.mkdir(parents=True)
    quiet = '{"fetchNews": "false", "checkForUpdates": false}'
    (settings / "notification.jupyterlab-settings").write_text(quiet, encoding="utf-8")
    with running(["lab", str(lab_folder), "--allow-root"], home, JUPYTER_TOKEN=token) as url:
        yield f"{url}lab?token={token}"


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        places = [*map(shutil.which, ("chromium", "chromium-browser")), playwright.chromium.executable_path]
        path = next((place for place in places if place and Path(place).exists()), None)
        if path is None:
            stop = pytest.fail if os.environ.get("CI") else pytest.skip
            stop("The browser tests need Chromium: install it, or run `playwright install chromium`.")
        yield playwright.chromium.launch(executable_path=path)


@contextmanager
def visit(browser, **device):
    """A fresh visitor. An uncaught error or a request to another host fails the test."""
    faults = []

    def elsewhere(url):
        return url.startswith("http") and urlsplit(url).hostname not in ("127.0.0.1", "localhost")

    def uncaught(event):
        # Notebook 7 trips over a missing settings schema of its own.
        if not ("'schema'" in event.error.message and "/static/notebook/" in event.error.stack):
            faults.append(f"uncaught: {event.error}")

    def refuse(route):
        faults.append(f"request to {route.request.url}")
        route.abort()

    context = browser.new_context(**device)
    context.add_init_script(THROW_ON_CRASH)
    context.add_init_script(DRAWN)
    context.route(elsewhere, refuse)
    context.on("weberror", uncaught)
    yield context.new_page()
    context.close()
    assert not faults


@pytest.fixture
def page(browser):
    with visit(browser, viewport={"width": 1366, "height": 768}) as page:
        yield page


@pytest.fixture(params=["en", "it"])
def phone(request, browser, dashboard_url):
    device = {"viewport": SCREEN, "has_touch": True, "is_mobile": True, "reduced_motion": "reduce"}
    with visit(browser, locale=request.param, **device) as page:
        yield Phone(page, dashboard_url, request.param)


@pytest.fixture
def import_modules(page):
    """Opens some markup without a server, and puts the exports of some of our modules on its window."""

    def import_modules(html, *names):
        page.route("http://localhost/", lambda route: route.fulfill(body=html, content_type="text/html"))
        page.route(
            "http://localhost/*.js", lambda route: route.fulfill(path=MODULES / Path(route.request.url).name)
        )
        page.goto("http://localhost/")
        for name in names:
            page.evaluate("async (name) => { Object.assign(window, await import(`/${name}`)) }", name)

    return import_modules
