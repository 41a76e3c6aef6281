"""Writes and checks constraints.txt, the versions that CI tests and the README's commands install."""

import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from pythons import PYTHONS

ROOT = Path(__file__).parents[1]
LOCK = ROOT / "constraints.txt"


def resolve(*options):
    uv = [sys.executable, "-m", "uv", "pip", "compile", "--python", sys.executable, "--quiet"]
    command = [*uv, "pyproject.toml", "--no-annotate", "--custom-compile-command", "make lock", *options]
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)
    if done.returncode:
        sys.exit(f"The dependencies do not resolve with {' '.join(map(str, options))}")
    return done.stdout


def lock(*options, file=LOCK):
    """uv keeps each version that the file has already, unless it is told to upgrade."""
    resolve("--universal", "--python-version", "3.11", "--extra", "dev", "--output-file", file, *options)


def wheels(system, python, *options):
    """What that computer installs, with no compiler."""
    where = ("--python-platform", system, "--python-version", python)
    return resolve("--constraints", LOCK, "--only-binary", ":all:", *where, *options)


def check():
    with TemporaryDirectory() as scratch:
        lock(file=(fresh := Path(shutil.copy(LOCK, scratch))))
        if fresh.read_text() != LOCK.read_text():
            sys.exit("constraints.txt is out of step with pyproject.toml. Run `make lock`.")
    for system, minors in PYTHONS.items():
        for minor in minors:
            wheels(system, f"3.{minor}", "--extra", "dask")


def intel_mac():
    """Prints its versions as constraints. They are older, and Linux can test them."""
    print(wheels("x86_64-apple-darwin", "3.13", "--extra", "dev"))


def bounded():
    """Prints the libraries that have an upper bound on every system, as overrides that lift it."""
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    print(*(re.sub(",?<[^,]+", "", need) for need in needs if "<" in need and ";" not in need), sep="\n")


if __name__ == "__main__":
    commands = {each.__name__: each for each in (lock, check, intel_mac, bounded)}
    commands[sys.argv[1]](*sys.argv[2:])
