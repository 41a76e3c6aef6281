"""`pizzabattle simulate` to a file: time and peak memory for 100,000 games, and for ten times as many.

Run `python benchmarks/simulate.py` with the `dev` extra. It exits with 1 if the memory is not flat.
"""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time, sleep

import psutil

import pizzabattle as pb

GAMES, FLAT = 100_000, 1.15


def command(games, folder, *more):
    """Seconds, CPU seconds and peak MB of the whole command, start-up included."""
    output, start, cpu, peak = Path(folder) / "games.csv", perf_counter(), 0, 0
    arguments = ["simulate", "--games", str(games), "--output", output, *more]
    process = psutil.Popen([sys.executable, "-m", "pizzabattle", *arguments], stderr=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            cpu, peak = sum(process.cpu_times()[:2]), max(peak, process.memory_info().rss)
        sleep(0.02)
    seconds = perf_counter() - start
    with output.open("rb") as rows:
        assert process.returncode == 0 and sum(1 for _ in rows) == games + 1
    return seconds, cpu, peak / 1e6


def main():
    for game in ("pizzabattle", "glastonbury"):
        pb.simulate(2, game=game)  # Compiles the replica if the disk has no copy.
    print(f"{psutil.cpu_count()} cores, load {psutil.getloadavg()[0]:.1f}")
    for games, options in (
        (GAMES, {"workers": 1}),
        (GAMES, {}),
        (GAMES, {"players": 4}),
        (GAMES // 10, {"game": "glastonbury"}),
        (200, {"players": ["beginner"] * 2, "workers": 1}),
    ):
        start, cpu = perf_counter(), process_time()
        assert len(pb.simulate(games, progress=False, **options).games) == games
        seconds, cpu = perf_counter() - start, process_time() - cpu
        print(f"pb.simulate({games:_}, {options}): {seconds:.2f} s, {cpu:.2f} CPU s")
    start = perf_counter()
    bots = {f"bot {number}": lambda view, legal, rng: rng.choice(legal) for number in range(5)}
    print(f"pb.tournament, {len(pb.tournament(bots, 40).games)} games: {perf_counter() - start:.1f} s")
    peaks = []
    with TemporaryDirectory() as folder:
        pizzas = "--pizzas-output", Path(folder) / "pizzas.csv"
        for games, more in ((2, ()), (GAMES, pizzas), (GAMES, ()), (10 * GAMES, ())):
            seconds, cpu, peak = command(games, folder, *more)
            peaks.append(peak)
            what = f"{games:,} games" + " and their pizzas" * bool(more)
            print(f"command, {what}: {seconds:.1f} s, {cpu:.1f} CPU s, peak {peak:.0f} MB")
    print(f"Ten times the games take {peaks[-1] / peaks[-2]:.2f} times the memory (target: under {FLAT}).")
    return peaks[-1] > FLAT * peaks[-2]


if __name__ == "__main__":
    sys.exit(main())
