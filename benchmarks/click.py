"""From a click to the repainted page, in the real dashboard, early and late in a long branched study.

Run: `.venv/bin/python benchmarks/click.py` (it needs Chromium)

The time runs in the browser, from the click until the frame after the page has changed. A tab at node 10
and a tab at node 1,000 take turns, stepping forward and back, so that other work hurts them alike.
"""

import tempfile
from pathlib import Path
from random import Random
from statistics import median, quantiles

from serving import chromium, dashboard

import pizzabattle as pb

NODES = (10, 1000)
CLICKS = 100
TARGET_MS = 50

TIME_A_CLICK = """key => new Promise(done => {
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  });
  watcher.observe(document.querySelector(".story"), { subtree: true, characterData: true, childList: true });
  const start = performance.now();
  document.querySelector(`[data-act="${key}"]`).click();
})"""


def long_study(moves: int) -> pb.Study:
    """A line of random moves through a very long order deck, with a branch at every fifth."""
    rows = pb.new_game().state.cards.to_json()
    rows["pizzas"] = [row | {"pizza": f"{row['pizza']}-{n}"} for n in range(40) for row in rows["pizzas"]]
    study, rng = pb.new_game(seed=1, cards=rows, pizzas=moves // 8), Random(1)
    while study.node.depth < moves:
        main, *others = rng.sample(legal := study.legal_moves(), min(len(legal), 2))
        study.play(main)
        if others and study.node.depth % 5 == 0:
            study.back()
            study.play(others[0])
            study.back()
            study.play(main)
    return study


def main() -> None:
    study, times = long_study(NODES[-1] + 50), {node: [] for node in NODES}
    line = study.chapter.start.main_line()
    with dashboard() as url, chromium() as browser, tempfile.TemporaryDirectory() as folder:
        pages = {node: browser.new_page(viewport={"width": 1366, "height": 768}) for node in NODES}
        for node, page in pages.items():
            study.go_to(line[node])
            study.save(file := Path(folder, f"{node}.json"))
            page.goto(url)
            page.set_input_files("[data-file=open]", file, timeout=90_000)
            page.wait_for_selector(".story")
        for click in range(CLICKS):
            for node, page in pages.items():
                times[node].append(page.evaluate(TIME_A_CLICK, "back" if click // 5 % 2 else "forward"))
    for node, taken in times.items():
        print(f"node {node:>5}: median {median(taken):.1f} ms, 95% {quantiles(taken, n=20)[-1]:.1f} ms")
    print(
        f"late / early: {median(times[NODES[1]]) / median(times[NODES[0]]):.2f}; target: under {TARGET_MS} ms"
    )


if __name__ == "__main__":
    main()
