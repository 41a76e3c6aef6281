"""The scripts that turn one drawing into the next, without a server."""

import re
from html import unescape
from random import Random

import pytest

import pizzabattle as pb
from pizzabattle.registry import games

SLOW = re.compile("hint|review|best|what.if|compare|simulate|lab run|analyse")

FIRST_WRONG = """pages => pages.findIndex((html) => {
  show(html);
  const afresh = Object.assign(root.cloneNode(), { innerHTML: html });
  return !root.isEqualNode(afresh);
})"""


@pytest.fixture
def show(page, import_modules):
    import_modules("<div id=root></div>", "morph.js")
    page.evaluate("() => { window.show = painter(root) }")
    return lambda html: page.evaluate("html => show(html)", html)


def wander(widget, rng, clicks):
    for _ in range(clicks):
        yield widget.html
        reachable = widget.html.rpartition("aria-modal")[2]
        keys = [unescape(key) for key in re.findall('data-(?:act|timer)="([^"]*)"', reachable)]
        moves = [key for key in keys if key.startswith(("play", "pick", "go play", "back"))]
        key = rng.choice([key for key in rng.choice([keys, moves or keys]) if not SLOW.search(key)])
        widget._handle_custom_msg({"key": key}, [])


def any_markup(rng, depth=0):
    """Few kinds, so that neighbours are often alike, and often the same."""
    if depth == 3 or rng.random() < 0.25:
        return rng.choice(["a", "&lt;b&gt;", "<br/>", '<svg><use href="#a"></use></svg>', "<i></i>"])
    tag, about = rng.choice(["div", "span"]), rng.choice(["", ' class="a"', ' data-act="1"', ' data-act="2"'])
    return f"<{tag}{about}>{''.join(any_markup(rng, depth + 1) for _ in range(rng.randrange(4)))}</{tag}>"


@pytest.mark.parametrize("game", games())
def test_each_drawing_of_a_visit_ends_as_if_it_had_been_drawn_afresh(page, show, game):
    pages = list(wander(pb.explore(pb.new_game(game, seed=1)), Random(game), 200))
    assert len(set(pages)) > 50
    assert page.evaluate(FIRST_WRONG, pages) == -1


def test_so_does_any_markup_whose_parts_come_go_and_change_places(page, show):
    rng = Random(0)
    parts = [any_markup(rng) for _ in range(12)] + [
        f"<table><tr><td>{cell}</td></tr></table>" for cell in "ab"
    ]
    pages = [
        "".join(f"<div>{''.join(rng.choices(parts, k=rng.randrange(6)))}</div>" for _ in range(2))
        for _ in range(2000)
    ]
    assert page.evaluate(FIRST_WRONG, pages) == -1


@pytest.mark.parametrize("hint", ["same", "other"])
def test_typed_text_and_the_focus_outlast_a_line_that_comes_and_goes_above_them(page, show, hint):
    form = '<div class="panel"><input name="a"/><p>{}</p></div>'.format
    show(form("same"))
    page.fill("input", "half typed")
    for html in ('<p class="notice">New</p>' + form(hint), form("same")):
        show(html)
        assert page.evaluate("document.activeElement.value") == "half typed"


def test_what_has_not_changed_is_left_as_the_visitor_has_it(page, show):
    drawing = "<div><p>{}</p><details><summary>How</summary>So.</details></div>".format
    show(drawing(1))
    page.click("summary")
    show(drawing(2))
    assert page.inner_text("#root").split() == ["2", "How", "So."]


def test_a_list_takes_its_new_value(page, show):
    options = "<option{}>a</option><option>b</option><option{}>c</option>".format
    show(f'<select name="n">{options(" selected", "")}</select>')
    show(f'<select name="n">{options("", " selected")}</select>')
    assert page.input_value("select") == "c"
