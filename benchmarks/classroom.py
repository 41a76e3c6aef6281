"""A class on one server: `python benchmarks/classroom.py [VISITORS]`, 30 by default. Linux only, for PSS.

The pupils are light clients on this same machine, so their work is in the figures too.
"""

import gzip
import re
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from statistics import mean, median

import psutil
from playwright.sync_api import Browser
from serving import bare_voila, chromium, server
from visitor import PATIENCE, Visitor

VISITORS = int(sys.argv[1]) if sys.argv[1:] else 30
ANALYSTS = max(1, VISITORS // 6)
SECONDS = 20
"""Of clicking, in each round."""
THINKING = 1, 3
"""The least and the most seconds between two of a pupil's clicks."""
LOADS = 3
AT_TABLE = 'class="board'


def report(what: str, figure: str, target: str = "", met: bool = True) -> None:
    print(
        f"{what:<54}{figure}" + (f"  [{target}: {'met' if met else 'MISSED'}]" if target else ""), flush=True
    )


def load(browser: Browser, url: str, sign: str) -> tuple[float, float, float]:
    """In a fresh profile: seconds until `sign` shows, and megabytes by HTTP and, deflated, by websocket."""
    with browser.new_context() as context:
        page, sizes, frames = context.new_page(), [], []
        network = context.new_cdp_session(page)
        network.send("Network.enable")
        network.send("Network.setBlockedURLs", {"urls": ["https://*"]})  # Bare Voila would wait for its CDN.
        network.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
        page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
        start = time.perf_counter()
        page.goto(url, wait_until="commit", timeout=PATIENCE * 1000)
        page.wait_for_function(f"document.querySelector('{sign}')", timeout=PATIENCE * 1000)
        seconds = time.perf_counter() - start
        page.evaluate("dispatchEvent(new Event('beforeunload'))")  # Voila's cue to end the kernel.
        page.wait_for_timeout(500)
    heard = b"".join(frame if isinstance(frame, bytes) else frame.encode() for frame in frames)
    return seconds, sum(sizes) / 1e6, len(gzip.compress(heard, 1)) / 1e6


def one_visitor(door: str) -> None:
    with bare_voila() as bare, chromium() as browser:
        pages = (door, ".pb .board"), (bare, ".jupyter-button")
        _, *rounds = [[load(browser, *page) for page in pages] for _ in range(1 + LOADS)]
    ours, theirs = (
        [median(figures) for figures in zip(*loads, strict=True)] for loads in zip(*rounds, strict=True)
    )
    ratio = ours[0] / theirs[0]
    times = f"{ours[0]:.2f} s, bare Voila {theirs[0]:.2f} s: {ratio:.2f}×"
    report("One visitor's first table", times, "within 1.3×", ratio <= 1.3)
    report("A cold load", f"{sum(ours[1:]):.2f} MB, bare Voila {sum(theirs[1:]):.2f} MB")


def together(work: Callable[[int, Visitor], object], pupils: list[Visitor]) -> list:
    """The results of those for whom it worked."""
    with ThreadPoolExecutor(max(1, len(pupils))) as pool:
        futures = [pool.submit(work, *each) for each in enumerate(pupils)]
    for fault in filter(None, (future.exception() for future in futures)):
        print(f"  A visitor failed: {fault!r:.200}")
    return [future.result() for future in futures if not future.exception()]


def join(what: str, pupils: list[Visitor]) -> list[Visitor]:
    start = time.perf_counter()

    def enter(_: int, pupil: Visitor) -> tuple[Visitor, float]:
        if pupil.kernel:
            pupil.leave()
        pupil.join().wait_for(AT_TABLE)
        return pupil, time.perf_counter() - start

    entered = dict(together(enter, pupils))
    waits = entered.values()
    times = f"{len(entered)} in; a table after {median(waits):.1f} s, the last {max(waits):.1f} s"
    report(what, times, f"all {VISITORS}", len(entered) == VISITORS)
    return list(entered)


def analyse(_: int, pupil: Visitor) -> None:
    pupil.click("go analyse")
    pupil.click(*pupil.keys("door table"), "tab best")


def take_seat(number: int, pupil: Visitor) -> None:
    """Half play the computer, and half take lessons."""
    if number % 2 == 0:
        pupil.click("go home", "first-game")
    else:
        pupil.click("go learn")
        pupil.click(*pupil.keys("lesson map")[:1], "lesson open topping")


def next_click(pupil: Visitor, rng: Random) -> str:
    onward = pupil.keys("lesson on") + pupil.keys("lesson next") + pupil.keys("lesson retry")
    moves = pupil.keys("play ") + pupil.keys("answer ")
    picks = [key for key in pupil.keys("") if "pick" in key]
    return rng.choice(onward[:1] * 9 + moves * 3 + picks or pupil.keys("front") or ["go play"])


def clicks(what: str, pupils: list[Visitor], analysts: int = 0) -> None:
    end, busy = time.monotonic() + SECONDS, []

    def work(number: int, pupil: Visitor) -> list[float]:
        rng, times = Random(number), []
        while number < analysts and time.monotonic() < end:
            pupil.idle(0.5)
            busy.append(bool(pupil.keys("cancel ")))
            if not busy[-1]:  # The answer is in, so ask about the next position.
                pupil.send(rng.choice(pupil.keys("candidate ") or [next_click(pupil, rng)]))
        while time.monotonic() < end:
            pupil.idle(rng.uniform(*THINKING))
            times.append(pupil.send(next_click(pupil, rng)) * 1000)
        return times

    times = sorted(each for own in together(work, pupils) for each in own)
    slow = times[int(0.95 * len(times))]
    report(
        what, f"median {median(times):.0f} ms, 95% {slow:.0f} ms, of {len(times)}", "under 150 ms", slow < 150
    )
    if busy:
        report("  The analysts' playouts were running", f"{mean(busy):.0%} of the time")


def memory(what: str, running: subprocess.Popen, pupils: list[Visitor], target: bool = True) -> None:
    sizes = []
    for kernel in psutil.Process(running.pid).children():
        with suppress(psutil.Error):
            if any(pupil.kernel in " ".join(kernel.cmdline()) for pupil in pupils):
                sizes.append(kernel.memory_full_info().pss / 1e6)
    figure = f"mean {mean(sizes):.0f} MB, most {max(sizes):.0f} MB"
    report(what, figure, "under 80 MB" if target else "", max(sizes) < 80)


def main() -> None:
    start = time.perf_counter()
    print(f"{VISITORS} visitors, {psutil.cpu_count()} cores, load average {psutil.getloadavg()[0]:.1f}")
    command = "pizzabattle", "serve", "--classroom", "--listen=127.0.0.1", f"--seats={VISITORS + 1 + LOADS}"
    with server(*command) as (running, _):
        door, own = re.findall(r"http://\S+", "".join(running.stdout.readline() for _ in range(3)))
        teacher = Visitor(own).join()
        teacher.click("class teach")
        teacher.click(teacher.keys("present plans")[0], "present live")
        while "Answers:" not in teacher.html:
            teacher.click("present next")
        one_visitor(door)

        pupils = join("All join at once", [Visitor(door) for _ in range(VISITORS)])
        start_of_reveal = time.perf_counter()
        teacher.click("present next")
        together(lambda _, pupil: pupil.wait_for('class="solved"'), pupils)
        lag = time.perf_counter() - start_of_reveal
        report("The last screen follows the teacher after", f"{lag:.2f} s", "within 1 s", lag < 1)

        together(take_seat, pupils)
        clicks("A click, learning or playing", pupils)
        memory("A visitor's memory (PSS)", running, pupils)
        report(
            "The server's memory (PSS)", f"{psutil.Process(running.pid).memory_full_info().pss / 1e6:.0f} MB"
        )

        analysts, others = pupils[::2][:ANALYSTS], [p for p in pupils if p not in pupils[::2][:ANALYSTS]]
        together(analyse, analysts)
        clicks(f"The others' click while {ANALYSTS} analyse", analysts + others, ANALYSTS)
        memory("  The others' memory", running, others)
        memory("  An analyst's memory", running, analysts, target=False)

        together(lambda _, pupil: pupil.click("to class"), pupils)
        pupils = join("All rejoin at once", pupils)
        together(take_seat, pupils)
        clicks("  A click afterwards", pupils)
        memory("  A visitor's memory afterwards", running, pupils)
    report("The whole run", f"{time.perf_counter() - start:.0f} s")


if __name__ == "__main__":
    main()
