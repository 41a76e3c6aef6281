"""A visitor who clicks and types at random, and reloads at any moment. Nothing that they made may be lost."""

import json
import re
from collections import Counter
from html import unescape
from random import Random

import pytest

from pizzabattle.study.files import dumps

# These start playouts, or leave for pages on which nothing is made.
AWAY = re.compile(
    "hint|review|best|what.if|compare|.* (lab|learn|rules)$|rule |demo|game |language|share|download"
    "|present|hand.out|try|timeline|view |position"
)
DELETING = ("delete", "remove task", "really delete", "discard", "strike", "pad clear", "clear", "take ")
UNDOING = ("undo", "pad undo")
WAYS = ["/play", "/teach/write", "/teach/chapters", "/teach/moves", "/cards", "/score-pad", "/editor", "/"]


def facts(page):
    """All that has been made, piece by piece."""
    study, stored, made = page.study, page.explorer.shell.storage.texts["browser"], Counter()
    for chapter in study.chapters if page.explorer.files.unsaved else ():
        for node in chapter.start.walk():
            place = repr(chapter.start.state.fridge), *(str(each.move) for each in node.ancestry())
            written = (repr(each) for each in (node.name, node.comment, node.note.task) if each is not None)
            made.update((place, each) for each in ("move", *written))
    pad = json.loads(stored.get("score-pad") or "{}")
    made.update(repr(entry) for game in (pad.get("entries", ()), *pad.get("games", ())) for entry in game)
    for rows in json.loads(stored.get("cards pizzabattle") or "{}").get("tables", {}).values():
        made.update(repr(row) for row in rows)
    return made


def whole(page):
    study, editor = json.loads(dumps(page.study)), page.explorer.editor.editor
    del study["at"]  # A step is kept only after a wait.
    sketches = page.explorer.router.at == "editor" and (editor.sketch, editor.history.earlier)
    return study, facts(page), sketches, page.explorer.shell.drafts._typed, page.explorer.router.address


def bring_back(page, replaced):
    at = not replaced and page.explorer.router.at
    if at in ("cards", "score-pad"):
        page.click("undo" if at == "cards" else "pad undo")
    elif page.study.document.deletions and not replaced:
        page.click("undo delete")
    else:
        page.click("go home", "discarded")
        page.click(page.keys("bring back")[0])
        page.click(*{"discard"} & {*page.keys()})


def type_somewhere(page, front, rng, words):
    """Gives whether there was a field."""
    if form := re.search('data-draft="((branch|task|new game)[^"]*)"', front):
        name = {"branch": "comment", "task": "prompt", "new game": "seed"}[form[2]]
        key, values = f"draft {unescape(form[1])}", {"answers": "5", name: words}
    elif fields := re.findall('data-typing="((note|title|name|cell pizzas|pad names)[^"]*)"', front):
        key, kind = rng.choice(fields)
        key, values = unescape(key), {"name 0" if kind == "pad names" else kind: words}
    else:
        return False
    if rng.random() < 0.3:  # The browser sends again what the last kernel never heard.
        page.reload()
    page.send(key, **values)
    return True


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_nothing_that_was_made_is_lost(tab, seed):
    page, rng, used = tab().deal(seed), Random(seed), Counter()
    for step in range(350):
        covered, front = (html := page.widget.html).partition("aria-modal")[1:]
        front, chance = front or html, rng.random()
        if chance < 0.08:
            page.visit(rng.choice(WAYS))
        elif chance < 0.16:
            before = whole(page)
            assert whole(page.reload()) == before, step
        elif chance < 0.3 and type_somewhere(page, front, rng, words := f"9{step}0417"):
            assert words in page.reload().widget.html, step
            used["typing"] += 1
        else:
            offered = map(unescape, re.findall('data-(?:act|submit|timer)="([^"]*)"', front))
            keys = [key for key in offered if not AWAY.match(key) and not key.startswith(("save", "go "))]
            if not keys:
                continue
            key = min(keys, key=lambda key: used[key.split()[0]] + 6 * rng.random())
            used[key.split()[0]] += 1
            before, sketch = facts(page), page.explorer.router.at == "editor" and whole(page)[2][0]
            document = page.study.document
            page.send(key)
            replaced = page.study.document is not document
            if sketch and key.startswith(DELETING) and not covered and whole(page)[2][0] != sketch:
                page.reload().click("undo")
                assert whole(page)[2][0] == sketch, (step, key)
            elif (lost := before - facts(page)) and not key.startswith(UNDOING):
                # Sending a form, or promoting from it, replaces the words that it showed.
                if key in ("name", "promote", "correct", "task"):
                    assert all(fact[1] != "move" for fact in lost), (step, key)
                    continue
                # A correction to a typed-in game replaces moves, or leaves them waiting.
                if page.explorer.router.at == "record" and not (replaced or key.startswith(DELETING)):
                    page.click("undo")
                    assert not before - facts(page), (step, key)
                    continue
                assert replaced or key.startswith(DELETING), (step, key, lost)
                bring_back(page.reload(), replaced)
                gone = before - facts(page)
                assert not [fact for fact in gone if not key.startswith("delete ") or fact[1] == "move"], step
                used["brought back"] += 1
    assert used["typing"] > 5 and used["brought back"] > 1 and used["play"] > 1, used
