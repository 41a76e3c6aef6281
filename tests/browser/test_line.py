"""The page starts, or says why: behind a proxy that fails, in an old browser, and when its kernel stalls."""

import json
import socket
import socketserver
from contextlib import suppress
from threading import Thread
from urllib.parse import urlsplit

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

SLOW = 90_000


class Proxy(socketserver.ThreadingTCPServer):
    """On loopback. `fault` is None, "websocket" to drop those, or "outage" to answer 502."""

    daemon_threads = True

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), None)
        self.port, self.fault, self.open = port, None, []
        self.url = f"http://127.0.0.1:{self.server_address[1]}/pizza/"

    def fail(self, fault):
        self.fault = fault
        while self.open:
            with suppress(OSError):
                self.open.pop().shutdown(socket.SHUT_RDWR)

    def finish_request(self, browser, _):
        self.open.append(browser)
        with suppress(OSError):
            head = browser.recv(65536, socket.MSG_PEEK).lower()
            if self.fault == "outage":
                browser.recv(65536)
                browser.sendall(b"HTTP/1.1 502 Bad Gateway\r\nConnection: close\r\n\r\nBad Gateway")
            elif not (self.fault and b"upgrade: websocket" in head):
                with socket.create_connection(("127.0.0.1", self.port)) as server:
                    Thread(target=pipe, args=(browser, server), daemon=True).start()
                    pipe(server, browser)


def pipe(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_RDWR)


@pytest.fixture(scope="module")
def served(browser, run_server, tmp_path_factory):
    with run_server(["serve", "--base-url", "/pizza/"], tmp_path_factory.mktemp("based")) as url:
        yield url


@pytest.fixture
def proxy(served):
    with Proxy(urlsplit(served).port) as proxy:
        Thread(target=proxy.serve_forever, daemon=True).start()
        yield proxy
        proxy.shutdown()


@pytest.fixture
def tab(browser):
    """Jupyter's own scripts throw while the line is down, which `page` would count as a failure."""
    with browser.new_context() as context:
        context.set_default_timeout(SLOW)
        yield context.new_page()


def shows(tab, text):
    expect(tab.get_by_text(text)).to_be_visible(timeout=SLOW)


def test_behind_a_proxy_each_fault_is_named_and_the_page_comes_up_by_itself(tab, proxy):
    paths = set()
    tab.on("request", lambda sent: sent.url.startswith("http") and paths.add(urlsplit(sent.url).path))
    proxy.fail("websocket")
    tab.goto(proxy.url)
    shows(tab, "its websocket does not get through")
    proxy.fail(None)
    tab.locator('[data-act="more"]').click()
    tab.locator('[data-act="first-game"]').click()
    expect(tab.locator(".worktop")).to_be_visible(timeout=SLOW)

    proxy.fail("outage")
    shows(tab, "The server is not answering")
    proxy.fail(None)
    expect(tab.locator("[data-trouble]:visible")).to_have_count(0, timeout=SLOW)
    tab.locator('[data-act="go home"]').click()
    if tab.locator('[data-act="more"]').get_attribute("aria-expanded") == "false":  # It has reloaded.
        tab.locator('[data-act="more"]').click()
    tab.get_by_role("link", name="A turn, step by step").click()
    expect(tab.locator(".stepper")).to_be_visible(timeout=SLOW)
    assert all(path.startswith("/pizza/") for path in paths)


def test_a_tab_that_closes_as_on_ios_ends_its_kernel(tab, served):
    tab.goto(served)  # As a proxy that takes the base off asks for it.
    expect(tab.locator(".home")).to_be_visible(timeout=SLOW)
    kernel = kernel_of(tab)
    with tab.expect_response("**/shutdown/*") as farewell:
        tab.evaluate("dispatchEvent(new PageTransitionEvent('pagehide'))")
    assert farewell.value.status == 204
    assert tab.request.get(f"{served}api/kernels/{kernel}").status == 404


def test_an_old_browser_gets_a_sentence(tab, served):
    tab.add_init_script("CSS.supports = () => false")
    tab.goto(served)
    assert tab.locator("body").inner_text().startswith("This browser is too old")
    assert tab.locator("script[src$='/voila.js']").count() == 0


@pytest.fixture
def waiting(run_server, tmp_path):
    """A server whose page ends only once there is a file named `go`."""
    waits = """import ipywidgets, pathlib, time
while not pathlib.Path("go").exists():
    time.sleep(0.05)
ipywidgets.Button(description="Here at last")"""
    nbformat.write(new_notebook(cells=[new_code_cell(waits)]), tmp_path / "waits.ipynb")
    return run_server(["serve", "waits.ipynb"], tmp_path)


def kernel_of(tab):
    return json.loads(tab.locator("#jupyter-config-data").first.text_content())["kernelId"]


@pytest.mark.parametrize("whole", [False, True])
def test_a_visitor_who_leaves_before_voila_has_started_leaves_no_kernel(tab, waiting, tmp_path, whole):
    tab.route("**/voila.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    with waiting as url:
        tab.goto(url, wait_until="commit")
        kernel = f"{url}api/kernels/{kernel_of(tab)}"
        assert tab.request.get(kernel).ok
        if whole:
            (tmp_path / "go").touch()
            tab.wait_for_selector("#page-end", state="attached", timeout=SLOW)
            tab.evaluate("['beforeunload', 'pagehide'].forEach(name => dispatchEvent(new Event(name)))")
        else:
            tab.goto("about:blank")
            (tmp_path / "go").touch()
        for _ in range(SLOW // 100):
            if (status := tab.request.get(kernel).status) == 404:
                break
            tab.wait_for_timeout(100)
        assert status == 404


def test_a_server_that_stops_while_the_page_loads_is_named(tab, waiting):
    with waiting as url:
        tab.goto(url, wait_until="commit")
        tab.wait_for_function("window._JUPYTERLAB", timeout=SLOW)
    shows(tab, "The server is not answering")


def test_the_browser_loads_voila_once_while_the_kernel_is_at_work(tab, waiting, tmp_path):
    with waiting as url:
        tab.goto(url, wait_until="commit")
        tab.wait_for_function("window._JUPYTERLAB", timeout=SLOW)
        assert tab.locator("#page-end").count() == 0
        (tmp_path / "go").touch()
        shows(tab, "Here at last")
        assert tab.locator("script[src$='/voila.js']").count() == tab.locator("#page-end").count() == 1


def test_a_kernel_that_is_slow_to_load_the_package_is_busy_and_so_not_given_up(
    tab, run_server, tmp_path, monkeypatch
):
    (tmp_path / "sitecustomize.py").write_text(f"""import os, sys, time
class Slow:
    def find_spec(name, *_):
        while name == "pizzabattle.widgets.explorer" and not os.path.exists({str(tmp_path / "go")!r}):
            time.sleep(0.05)
sys.meta_path.insert(0, Slow)""")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with run_server(["serve"], tmp_path) as url:
        tab.goto(url, wait_until="commit")
        kernel = kernel_of(tab)
        while tab.request.get(f"{url}api/kernels/{kernel}").json()["execution_state"] != "busy":
            tab.wait_for_timeout(100)  # A kernel that is given up is no longer found.
        (tmp_path / "go").touch()
        expect(tab.locator(".home")).to_be_visible(timeout=SLOW)


def test_a_start_that_stalls_is_named_and_tried_again(tab, run_server, tmp_path):
    once = """import pathlib
if not (tried := pathlib.Path("tried")).exists():
    tried.touch()
    session = get_ipython().kernel.session
    session.send = lambda stream, kind, *rest, send=session.send, **more: (
        None if kind == "execute_reply" else send(stream, kind, *rest, **more)
    )
print("Here at last")"""
    nbformat.write(new_notebook(cells=[new_code_cell(once)]), tmp_path / "stalls.ipynb")
    with run_server(["serve", "stalls.ipynb"], tmp_path) as url:
        tab.goto(url, wait_until="commit")
        shows(tab, "did not get going")
        shows(tab, "Here at last")


def test_without_what_firefox_115_lacks_a_lesson_is_laid_out_the_same(page, dashboard_url):
    looks = """[...document.querySelectorAll(".pb *:not(svg, svg *, pb-icon, [data-timer])")].map((each) => {
      const { display, gridTemplateColumns, minHeight, position, maxWidth } = getComputedStyle(each);
      return [each.className, display, gridTemplateColumns, minHeight, position, maxWidth].join();
    })"""

    def lesson():
        page.goto("about:blank")
        page.goto(f"{dashboard_url}#/learn/topping")
        expect(page.locator(".lesson .worktop")).to_be_visible(timeout=SLOW)
        return page.evaluate(looks)

    native = lesson()
    page.add_init_script("""CSS.supports = (what) => !what.includes(":has");
      delete AbortSignal.any; delete Promise.withResolvers""")
    assert lesson() == native
    assert ":has(" not in page.locator("#pb-style").text_content()
    assert page.locator(".lesson[data-has]").count() == 1


def test_a_page_that_voila_left_without_widgets_loads_again(page, dashboard_url):
    page.goto(dashboard_url)
    expect(page.locator(".hero")).to_be_visible(timeout=SLOW)
    with page.expect_event("load", timeout=SLOW):
        page.locator(".pb").evaluate("(root) => root.replaceWith('Error displaying widget: model not found')")
    expect(page.locator(".hero")).to_be_visible(timeout=SLOW)
