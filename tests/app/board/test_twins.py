"""Two games that differ only in what a seat cannot know give that seat the same pages, whatever it clicks."""

import json
import re
from random import Random

import pytest

import pizzabattle as pb
from pizzabattle.engine.secrets import ONLOOKER
from pizzabattle.study.files import dumps, from_json, to_json

LOOKING = ("back", "forward", "turn-", "start", "end", "node", "tab score", "tab moves", "timeline", "close")
PLAYING = ("pick", "play", "take back", "real", "summon")


def plain(page):
    """The page and its messages, without the serial numbers of nodes.

    What the browser keeps of a game names its deal, and says whether it came from a file, as one twin does.
    """
    sent = [each for each in page.sent if not each.get("store", "").startswith("browser played ")]
    return re.sub(r'(node |tick |data-follow="|<option value=")\d+', r"\1", page.widget.html), sent


def click_both(pages, rng, starts):
    offered = [page.keys(starts) for page in pages]
    at = rng.randrange(len(offered[0]))
    for page, keys in zip(pages, offered, strict=True):
        page.click(keys[at])
    assert plain(pages[0]) == plain(pages[1]), offered[0][at]
    return offered[0][at]


def redealt(study, seed):
    data = to_json(study)
    data["position"] = to_json(study.sample(0, seed=seed))["position"]
    return from_json(data)


@pytest.mark.parametrize("options", [{}, {"players": 4}, {"game": "glastonbury", "recipes": True}])
@pytest.mark.parametrize("seed", range(2))
def test_no_line_that_is_tried_in_analysis_tells_the_twins_apart(drive, options, seed):
    study, rng = pb.new_game(seed=seed, **options), Random(seed)
    twins = study, redealt(study, seed)
    assert twins[0].state != twins[1].state
    seats = ["person"] + ["rule-of-thumb"] * (len(study.scores) - 1)
    pages = [drive(pb.explore(each, players=seats)) for each in twins]
    for page in pages:
        page.go("analyse/moves")
    clicked = [click_both(pages, rng, ("back", "node", *PLAYING)) for _ in range(30)]
    assert sum(key.startswith("play") for key in clicked) > 2


@pytest.mark.parametrize("seed", range(3))
def test_what_a_rival_tried_and_took_back_leaves_no_trace(drive, seed):
    twins, rng = [pb.new_game(seed=seed) for _ in range(2)], Random(seed)
    pages = [drive(pb.explore(each, players=["person", "person"])) for each in twins]
    for page in pages:
        page.click("lift 0")
    hesitant, study = pages[0], twins[0]
    for move in rng.sample([m for m in study.legal_moves() if m.verb in ("search", "add")], 2):
        hesitant.explorer.router.pages["play"]().board.play(move)
        hesitant.click(rng.choice(["take back", "back"]))
    hesitant.click("go analyse", "pick 0")
    hesitant.click(rng.choice(hesitant.keys("play search")), "real", "go play")
    for page in pages:
        page.click("play advance")
        page.wait()
        page.click("lift 1")
    assert len(study.chapter.start.children) == 4
    for _ in range(25):
        click_both(pages, rng, (*LOOKING, "go analyse", "go play", "curtain back"))


QUIET = ("pick", "play add", "play move", "play advance")
"""Moves that turn up no unseen card, which would tell the twins apart by right."""
MEDDLING = (
    "players",
    "aid",
    "take back",
    "back",
    "forward",
    "turn-",
    "start",
    "end",
    "lift",
    "close",
    "sit",
    "view",
)


@pytest.mark.parametrize("options", [{}, {"game": "glastonbury", "recipes": True}], ids=["pizza", "heath"])
@pytest.mark.parametrize("seed", range(4))
def test_no_change_of_players_shows_the_next_persons_cards_unasked(drive, options, seed):
    """Seat 0 meddles and reloads. Seat 1 never lifts a curtain, and nobody agrees to look."""
    study, rng = pb.new_game(seed=seed, **options), Random(seed)
    study.seat(["person", "person"])
    kept = [json.dumps({"format": 1, "study": dumps(twin)}) for twin in (study, redealt(study, seed))]
    pages = [drive(pb.dashboard(), kept=text) for text in kept]
    for _ in range(40):
        luck = rng.random()
        if pages[0].keys("seat", "submit") and luck < 0.8:
            seats = {
                "seat 0": rng.choice(["person", "beginner"]),
                "seat 1": rng.choice(["person", "beginner"]),
            }
            for page in pages:
                page.submit("seat", seats | ({"alone": "yes"} if luck < 0.2 else {}))
        elif luck > 0.9:
            later = (
                [each["text"] for each in page.sent if each.get("store") == "tab study"] for page in pages
            )
            kept = [[text, *more][-1] for text, more in zip(kept, later, strict=True)]
            pages = [drive(pb.dashboard(), kept=text) for text in kept]
        else:
            offered = [[key for key in page.keys((*MEDDLING, *QUIET)) if key != "lift 1"] for page in pages]
            at = rng.randrange(len(offered[0]))
            for page, keys in zip(pages, offered, strict=True):
                page.click(keys[at])
        assert plain(pages[0])[0] == plain(pages[1])[0]
        assert pages[0].explorer.board.viewer in (0, ONLOOKER)
