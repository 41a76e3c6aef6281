"""A visitor who clicks anything and fills every form with anything. `drive` fails on any handler's crash."""

import re
from collections import Counter
from html import unescape
from random import Random

import pytest

import pizzabattle as pb
from pizzabattle.registry import games

TYPED = ["", "0", "2", "-1", "9" * 30, "yes", "olive", "<x>", "=1+1", "٣"]
KINDS = ("act", "submit", "change", "typing", "timer", "file")
# These start playouts or simulations, which have tests of their own.
SLOW = re.compile("hint|review|best|win bar|what.if|compare|simulate|lab run|go analyse|door analyse")


def filled(html, rng):
    names = map(unescape, re.findall(r' name="([^"]*)"', html))
    values = {name: rng.choice(TYPED) for name in names if rng.random() < 0.5}
    for name, options in re.findall(r'<select name="([^"]*)"(.*?)</select>', html):
        choices = [unescape(value) for value in re.findall(r'value="([^"]*)"', options) if value != "strong"]
        if choices and rng.random() < 0.9:
            values[unescape(name)] = rng.choice(choices)
    return values


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("game", games())
@pytest.mark.slow
def test_no_control_fails(drive, game, language):
    page, rng, used = (
        drive(pb.explore(pb.new_game(game, seed=1), language=language)),
        Random(language),
        Counter(),
    )
    for _ in range(300):
        whole = page.widget.html
        keys = [key for kind in KINDS for key in page.keys(kind=kind) if not SLOW.search(key)]
        if "aria-modal" in whole:
            keys = [key for key in keys if key in unescape(whole.partition("aria-modal")[2])]
        # The least used kinds of control go first, so that the walk reaches the corners.
        key = min(keys, key=lambda key: used[key.split()[0]] + 4 * rng.random())
        used[key.split()[0]] += 1
        page.send(key, **filled(whole, rng))
        assert "crash" not in page.widget.html, key
    assert len(used) > 30
