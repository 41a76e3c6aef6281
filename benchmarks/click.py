"""From a click to the repainted page, in the real dashboard, early and late in a long branched study.

Run: `.venv/bin/python benchmarks/click.py` (it needs Chromium)

The time runs in the browser, from the click until the frame after the page has changed. A tab at node 10,
a tab at node 1,000 and a bare Voila page with one button take turns, so that other work hurts them alike.
"""

from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from long_study import long_study
from serving import bare_voila, chromium, dashboard

NODES = (10, 1000)
CLICKS = 100
TARGET_MS = 50

TIME_A_CLICK = """([control, changing]) => new Promise(done => {
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  });
  watcher.observe(document.querySelector(changing), { subtree: true, characterData: true, childList: true });
  const start = performance.now();
  document.querySelector(control).click();
})"""


def main() -> None:
    study, times = long_study(NODES[-1] + 50), {node: [] for node in NODES}
    floor, button = [], ".jupyter-button"
    line = study.chapter.start.main_line()
    with dashboard() as url, bare_voila() as plain, chromium() as browser, TemporaryDirectory() as folder:
        bare = browser.new_page()
        bare.route("https://**", lambda route: route.abort())
        bare.goto(plain)
        bare.wait_for_selector(button)
        pages = {node: browser.new_page(viewport={"width": 1366, "height": 768}) for node in NODES}
        for node, page in pages.items():
            study.go_to(line[node])
            study.save(file := Path(folder, f"{node}.json"))
            page.goto(url)
            page.set_input_files("[data-file=open]", file, timeout=90_000)
            page.wait_for_selector(".story")
        for click in range(CLICKS):
            step = f"[data-act={'back' if click // 5 % 2 else 'forward'}]"
            for node, page in pages.items():
                times[node].append(page.evaluate(TIME_A_CLICK, [step, ".story"]))
            floor.append(bare.evaluate(TIME_A_CLICK, [button, button]))
    print(f"bare Voila: median {median(floor):.1f} ms")
    for node, taken in times.items():
        print(f"node {node:>5}: median {median(taken):.1f} ms, 95% {quantiles(taken, n=20)[-1]:.1f} ms")
    print(
        f"late / early: {median(times[NODES[1]]) / median(times[NODES[0]]):.2f}; target: under {TARGET_MS} ms"
    )


if __name__ == "__main__":
    main()
