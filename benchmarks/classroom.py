"""A class on one server: `python benchmarks/classroom.py [VISITORS]`, 200 by default. Linux only, for PSS.

The pupils are light clients on this same machine, so their work is in the figures too.
"""

import re
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from statistics import mean, median

import psutil
from serving import chromium, server
from visitor import PATIENCE, Visitor

VISITORS = int(sys.argv[1]) if sys.argv[1:] else 200
AT_ONCE, ANALYSTS, BROWSERS = min(VISITORS, 100), 5, 10
SECONDS = 15
"""Of clicking, in each round."""
THINKING = 1, 3
"""The least and the most seconds between two of a pupil's clicks."""
AT_TABLE = 'class="board'


def report(what: str, figure: str, target: str = "", met: bool = True) -> None:
    print(
        f"{what:<54}{figure}" + (f"  [{target}: {'met' if met else 'MISSED'}]" if target else ""), flush=True
    )


def in_browsers(door: str) -> None:
    with chromium() as browser:
        pages = [
            browser.new_context(viewport={"width": 390, "height": 664}).new_page() for _ in range(BROWSERS)
        ]
        start = time.perf_counter()
        for page in pages:
            page.goto(door, wait_until="commit", timeout=PATIENCE * 1000)
        for page in pages:
            page.wait_for_selector(".pb .board", timeout=PATIENCE * 1000)
        report(
            f"{BROWSERS} browsers join at once, and all have a table after",
            f"{time.perf_counter() - start:.1f} s",
        )
        size = pages[0].evaluate(
            "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"
        )
        report("A cold load", f"{size / 1e6:.2f} MB")
        for page in pages:
            page.goto("about:blank")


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
        pupil.join().wait_for(AT_TABLE)
        return pupil, time.perf_counter() - start

    entered = dict(together(enter, pupils))
    waits = entered.values()
    times = f"{len(entered)} in; a table after {median(waits):.1f} s, the last {max(waits):.1f} s"
    report(what, times, "all, in 5 s", len(entered) == len(pupils) and max(waits) < 5)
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
        what, f"median {median(times):.0f} ms, 95% {slow:.0f} ms, of {len(times)}", "under 100 ms", slow < 100
    )
    if busy:
        report("  The analysts' playouts were running", f"{mean(busy):.0%} of the time")


def megabytes(server: psutil.Process) -> float:
    """Of the server and its kernels."""
    sizes = []
    for process in (server, *server.children()):
        with suppress(psutil.Error):
            sizes.append(process.memory_full_info().pss / 1e6)
    return sum(sizes)


def flood(pupil: Visitor) -> None:
    end = time.monotonic() + SECONDS
    while time.monotonic() < end:
        pupil.send("go rules")
        pupil.send("go play")


def main() -> None:
    print(f"{VISITORS} visitors, {psutil.cpu_count()} cores, load average {psutil.getloadavg()[0]:.1f}")
    command = "pizzabattle", "serve", "--classroom", "--listen=127.0.0.1", f"--seats={VISITORS + BROWSERS}"
    with server(*command) as (running, _):
        door, own = re.findall(r"http://\S+", "".join(running.stdout.readline() for _ in range(3)))
        teacher, process = Visitor(own).join(), psutil.Process(running.pid)
        teacher.click("class teach")
        teacher.click(teacher.keys("present plans")[0], "present live")
        while "Answers:" not in teacher.html:
            teacher.click("present next")
        size, sockets = megabytes(process), len(process.net_connections())

        pupils = []
        for at in range(0, VISITORS, AT_ONCE):
            count = min(AT_ONCE, VISITORS - at)
            pupils += join(f"{count} join at once", [Visitor(door) for _ in range(count)])
        in_browsers(door)
        start_of_reveal = time.perf_counter()
        teacher.click("present next")
        together(lambda _, pupil: pupil.wait_for('class="solved"'), pupils)
        report("The last screen follows the teacher after", f"{time.perf_counter() - start_of_reveal:.2f} s")

        together(take_seat, pupils)
        clicks("A click, learning or playing", pupils)
        each = (megabytes(process) - size) / VISITORS
        report("A pupil's memory (PSS)", f"{each:.1f} MB", "under 5 MB", each < 5)
        report("A pupil's sockets", f"{(len(process.net_connections()) - sockets) / VISITORS:.1f}")

        analysts, flooder = pupils[::2][:ANALYSTS], pupils[-1]
        others = [pupil for pupil in pupils if pupil not in (*analysts, flooder)]
        together(analyse, analysts)
        with ThreadPoolExecutor(1) as pool:
            pool.submit(flood, flooder)
            clicks(f"The others' click while {ANALYSTS} analyse and one floods", analysts + others, ANALYSTS)

        teacher.click("present live")
        teacher.send("address", hash="/tournament")
        if "start round 1" in teacher.keys(kind="submit"):
            teacher.send("start round 1", start="own")
            together(lambda _, pupil: pupil.wait_for('data-page="together"'), pupils)
            clicks("A click in a tournament", pupils)


if __name__ == "__main__":
    main()
