"""From a click to the repainted page, in the real dashboard, early and late in a long branched study.

Run: `.venv/bin/python benchmarks/click.py` (it needs Chromium)

The time runs in the browser, from the click until the frame after the page has changed. An early tab, a late
one and a bare Voila page with one button take turns, so that other work hurts them alike.
"""

from collections.abc import Callable
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from long_study import long_study
from playwright.sync_api import Browser, Page
from serving import bare_voila, chromium, dashboard

import pizzabattle as pb

EARLY, LATE = 10, 1000
CLICKS = 100
TARGET = 2.5
BUTTON = ".jupyter-button"

TIME_A_CLICK = """([control, changing]) => new Promise(done => {
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  });
  watcher.observe(document.querySelector(changing), { subtree: true, characterData: true, childList: true });
  const start = performance.now();
  document.querySelector(control).click();
})"""


def to_and_fro(click: int) -> str:
    return "back" if click // 5 % 2 else "forward"


def onward(_: int) -> str:
    return "forward"


def at(depth: int) -> pb.Study:
    study = long_study(LATE + 2 * CLICKS)
    study.back(study.node.depth - depth)
    return study


def cut_short() -> pb.Study:
    """The late position, with the same moves and branches round it, as the early node of another study."""
    long, short = at(LATE - EARLY), pb.new_game()
    short.add_chapter(start=long)
    del short.chapters[0]
    copy = short.node
    for node in long.node.main_line():
        for child in node.children:
            copy.grow(long.game, child.move)
        copy = copy.next or copy
    short.forward(EARLY)
    return short


def opened(browser: Browser, url: str, study: pb.Study) -> Page:
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.goto(url)
    with TemporaryDirectory() as folder:
        study.save(file := Path(folder, "study.json"))
        page.set_input_files("[data-file=open]", file, timeout=90_000)
        page.wait_for_selector(".story")
    return page


def race(title: str, early: Page, late: Page, bare: Page, step: Callable[[int], str]) -> None:
    times = {early: [], late: [], bare: []}
    for click in range(CLICKS):
        # A tab is still being rasterised while the next is timed, so neither always goes second.
        for page in (early, late) if click // 10 % 2 else (late, early):
            times[page].append(page.evaluate(TIME_A_CLICK, [f"[data-act={step(click)}]", ".story"]))
        times[bare].append(bare.evaluate(TIME_A_CLICK, [BUTTON, BUTTON]))
    print(title)
    for name, taken in zip((f"node {EARLY}", f"node {LATE}", "bare Voila"), times.values(), strict=True):
        print(f"  {name:<10}  median {median(taken):.1f} ms, 95% {quantiles(taken, n=20)[-1]:.1f} ms")
    print(f"  late / early: {median(times[late]) / median(times[early]):.2f}")
    print(f"  early / bare: {median(times[early]) / median(times[bare]):.2f}")


def main() -> None:
    races = {
        "One study, five moves to and fro": (at(EARLY), to_and_fro),
        "One study, onward through positions not yet drawn": (at(EARLY), onward),
        "The same positions at both depths, onward": (cut_short(), onward),
    }
    with dashboard() as url, bare_voila() as plain, chromium() as browser:
        bare = browser.new_page()
        bare.route("https://**", lambda route: route.abort())
        bare.goto(plain)
        bare.wait_for_selector(BUTTON)
        for title, (study, step) in races.items():
            with opened(browser, url, study) as early, opened(browser, url, at(LATE)) as late:
                race(title, early, late, bare, step)
    print(f"target: {TARGET} times bare Voila")


if __name__ == "__main__":
    main()
