"""This checkout beside another: `python benchmarks/compare.py OTHER [click|engine|classroom]...`

OTHER is the folder of a checkout, such as the one that `git worktree add OTHER TAG` makes.
"""

import os
import subprocess
import sys
from contextlib import ExitStack, chdir
from pathlib import Path
from statistics import median
from unittest.mock import patch

import click as clicking
from serving import chromium, dashboard

HERE = Path(__file__).resolve().parents[1]
TREES = {"other": Path(sys.argv[1]).resolve(), "this": HERE}
CLICKS = 180


def click() -> None:
    with ExitStack() as stack:
        browser, study, pages = stack.enter_context(chromium()), clicking.at(clicking.LATE), {}
        for name, tree in TREES.items():
            with chdir(tree), patch.dict(os.environ, PYTHONPATH=str(tree)):
                pages[name] = clicking.opened(browser, stack.enter_context(dashboard()), study)
        for step in (clicking.to_and_fro, clicking.onward):
            times: dict[str, list[float]] = {name: [] for name in pages}
            for number in range(CLICKS):
                for name in sorted(pages, reverse=bool(number // 10 % 2)):
                    control = f"[data-act={step(number)}]"
                    times[name].append(pages[name].evaluate(clicking.TIME_A_CLICK, [control, ".story"]))
            other, this = (median(times[name]) for name in TREES)
            print(
                f"click, {step.__name__}: other {other:.1f} ms, this {this:.1f} ms, ratio {this / other:.2f}"
            )


def in_turn(script: str, rounds: int) -> None:
    """Each checkout runs a script, which prints its figures."""
    for name, tree in list(TREES.items()) * rounds:
        print(f"{script}, {name}:", flush=True)
        command = [sys.executable, str(tree / "benchmarks" / f"{script}.py")]
        if script == "classroom":  # Thirty are as many as a kernel for each pupil allows.
            command = [sys.executable, str(HERE / "benchmarks" / "classroom.py"), "30"]
        subprocess.run(command, cwd=tree, env=os.environ | {"PYTHONPATH": str(tree)}, check=False)


if __name__ == "__main__":
    for script in sys.argv[2:] or ("click", "engine", "classroom"):
        click() if script == "click" else in_turn(script, 2 if script == "engine" else 1)
