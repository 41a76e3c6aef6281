"""The static site beside the Voila dashboard: the download, the first screen, a click and a what-if.

Run: `.venv/bin/python benchmarks/site.py` (it needs Chromium, and Node.js for the build)

Each visit is a new browser profile, so nothing is cached. Both servers are on this computer, so the times
leave out the network. The two take turns, and the dashboard's advice gets one thread.
"""

import os
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from click import TIME_A_CLICK, to_and_fro
from playwright.sync_api import Browser, Page
from serving import chromium, dashboard, free_port, listening

VISITS, CLICKS = int(os.environ.get("VISITS", "5")), 40
TARGETS = {"first screen": 1.5, "click": 1, "first what-if": None, "what-if": 2}
MOST_MEGABYTES = 12

NOTE_FIRST_SCREEN = """new MutationObserver((_, watcher) => {
  if (!document.querySelector(".home")) return;
  watcher.disconnect();
  window.firstScreen = performance.now();
}).observe(document, { subtree: true, childList: true })"""
BYTES = """() => ["navigation", "resource"].flatMap(kind => performance.getEntriesByType(kind))
  .filter(each => each.startTime < firstScreen && each.name.startsWith("http"))
  .reduce((sum, each) => sum + each.transferSize, 0)"""
TIME_ADVICE = """control => new Promise(done => {
  let begun = false;
  new MutationObserver(() => {
    if (document.querySelector(".job progress")) begun = true;
    else if (begun) done(performance.now() - start);
  }).observe(document.body, { subtree: true, childList: true });
  const start = performance.now();
  control.click();
})"""


@contextmanager
def static_site() -> Iterator[str]:
    with TemporaryDirectory() as folder:
        build = [sys.executable, "-m", "website", "--output", folder]
        subprocess.run(build, cwd=Path(__file__).parents[1], check=True)
        port = free_port()
        command = [sys.executable, "-m", "http.server", str(port), "--bind", "127.0.0.1"]
        with subprocess.Popen(
            command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.STDOUT
        ) as host:
            try:
                listening(host, port)
                yield f"http://127.0.0.1:{port}/"
            finally:
                host.terminate()


def what_if(page: Page) -> float:
    """From opening the first of the hard positions until its playouts have ended."""
    position = page.locator(".door.hard").first.element_handle()
    timing = position.evaluate_handle(f"control => ({{ taken: ({TIME_ADVICE})(control) }})")
    page.get_by_role("button", name="What if", exact=True).last.evaluate("tab => tab.click()")
    return timing.evaluate("timing => timing.taken")


def visit(browser: Browser, url: str) -> dict[str, float]:
    with browser.new_page(viewport={"width": 1366, "height": 768}) as page:
        page.set_default_timeout(180_000)
        page.add_init_script(NOTE_FIRST_SCREEN)
        page.goto(url)
        page.wait_for_selector(".home")
        found = {"first screen": page.evaluate("firstScreen"), "bytes": page.evaluate(BYTES)}
        # The first also loads numpy and the replica.
        page.click('[data-act="go analyse"]')
        found["first what-if"] = what_if(page)
        page.click("[data-act=positions]")
        found["what-if"] = what_if(page)
        page.click('[data-act="go home"]')
        page.click("[data-act=more]")
        page.click("[data-act=demo]")
        page.wait_for_selector(".story")
        steps = ([f"[data-act={to_and_fro(click)}]", ".story"] for click in range(CLICKS))
        return found | {"click": median(page.evaluate(TIME_A_CLICK, step) for step in steps)}


def main() -> None:
    os.environ["PIZZABATTLE_THREADS"] = "1"
    runs: dict[tuple[str, str], list[float]] = defaultdict(list)
    with static_site() as site, dashboard() as voila, chromium() as browser:
        visit(browser, voila)  # Its replica may have to be compiled, which happens once after installing.
        for _ in range(VISITS):
            for name, url in (("site", site), ("Voila", voila)):
                for what, figure in visit(browser, url).items():
                    runs[what, name].append(figure)
    ours, theirs = (median(runs["bytes", name]) / 1e6 for name in ("site", "Voila"))
    print(f"medians of {VISITS} cold visits")
    print(f"download       site {ours:.1f} MB, Voila {theirs:.1f} MB (target: {MOST_MEGABYTES} MB)")
    for what, target in TARGETS.items():
        ours, theirs = (median(runs[what, name]) for name in ("site", "Voila"))
        ratio = f"{ours / theirs:.2f}×" + (f" (target: {target}×)" if target else "")
        print(f"{what:<14} site {ours:.0f} ms, Voila {theirs:.0f} ms: {ratio}")


if __name__ == "__main__":
    main()
