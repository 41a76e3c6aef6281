"""The commands and flags of 0.1.0. More may be added."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

FOLDER = Path(__file__).parent
FLAGS = {
    "": "--port --no-browser --cards",
    "serve": "--port --no-browser --cards --classroom --listen --seats",
    "lab": "--port --no-browser --allow-root",
    "replay": "--json --as",
    "analyse": "--json --seed --deals --move --all-cards",
    "export": "--output -o --worksheet --language",
    "odds": "--json",
    "simulate": "--games --seed --output --pizzas-output --players --cards --pizzas --rule --workers "
    "--cluster --replay",
    "cards": "--json --template",
}


def run(*arguments):
    command = [Path(sys.executable).with_name("pizzabattle"), *arguments]
    printed = subprocess.check_output(command, encoding="utf-8", env=os.environ | {"COLUMNS": "300"})
    return re.sub(r"\x1b\[[\d;]*m", "", printed)  # Some CI services turn colours on.


def flags_of(command):
    # Only those that head a line, since one flag's help may mention another.
    heads = re.findall(r"^[│| *]+((?:--?[a-z-]+,? +)+)", run(*command.split(), "--help"), re.MULTILINE)
    return set(re.findall(r"[a-z-]+", " ".join(heads)))


@pytest.mark.parametrize("command", FLAGS)
@pytest.mark.slow
def test_a_command_has_its_flags(command):
    assert set(FLAGS[command].split()) <= flags_of(command)


def test_replay_prints_the_same_json():
    expected = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))
    lines = run("replay", *(FOLDER / "studies" / f"{name}.json" for name in expected), "--json").splitlines()
    assert [json.loads(line) for line in lines] == [each["replay"] for each in expected.values()]
