"""Icons are drawn once into bitmaps, which must pass for the drawings."""

import re
from io import BytesIO

import numpy as np
import pytest
from matplotlib.image import imread

import pizzabattle as pb
from pizzabattle.games.glastonbury.render import art as herbs
from pizzabattle.games.pizza.render import art as foods
from pizzabattle.registry import games
from pizzabattle.render.picture import styles, symbols

FOLDERS = [game.folder for game in games().values()]
SIZE = 64
NOISE = "CanvasRenderingContext2D.prototype.getImageData = () => ({ data: [12, 200, 77, 255] }); 0"


@pytest.fixture
def draw(page, import_modules):
    """Shows some icons as the widget would, and gives their pixels."""
    looks = f"{styles(*FOLDERS)} .pb .i {{ width: {SIZE}px; height: {SIZE}px; }}"
    html = f'<style>{looks}</style>{symbols(*FOLDERS)}<div class="pb"></div>'
    import_modules(html, "bitmaps.js", "view.js")
    page.evaluate("() => { window.show = viewPainter(document.querySelector('.pb')) }")

    def draw(icons):
        page.evaluate("html => show(html)", "".join(icons))
        return imread(BytesIO(page.locator(".pb").screenshot()))[:, :SIZE, :3].reshape(len(icons), -1)

    return draw


def test_every_ingredients_bitmap_looks_like_its_drawing(page, draw):
    kinds = {card["ingredient"] for card in pb.new_game().state.cards.to_json()["ingredients"]}
    icons = [*map(foods.icon, sorted(kinds))]
    icons += [herbs.icon(kind) for kind in re.findall(r'id="pb-gl-(?!wizard)(\w+)"', symbols(*FOLDERS))]
    drawings = draw(icons)
    page.wait_for_function("[...bitmaps.values()].every(Boolean)")
    bitmaps = draw(icons)
    assert page.locator("pb-icon").count() == len(icons) > 30
    assert np.abs(drawings - bitmaps).mean(axis=1).max() < 0.02
    assert np.abs(drawings - np.roll(bitmaps, 1, axis=0)).mean(axis=1).min() > 0.05


def test_a_bitmap_outlasts_a_change_beside_it_and_follows_its_own_icon(page, draw):
    olive, ham = foods.icon("olive"), foods.icon("cotto")
    draw([olive, ham])
    page.wait_for_function("[...bitmaps.values()].every(Boolean)")
    page.evaluate("html => show(html)", f"<p>{olive}1</p>")
    first = page.query_selector("pb-icon.pb-olive")
    page.evaluate("html => show(html)", f"<p>{olive}2</p>")
    assert first.evaluate("icon => icon.isConnected")
    page.evaluate("html => show(html)", f"<p>{ham}2</p>")
    assert page.get_attribute("pb-icon", "class") == "i pb-cotto"


def test_what_takes_its_colour_or_initials_from_the_page_stays_a_drawing(page, draw):
    draw(icons := [herbs.icon("wizard"), foods.icon("rucola")])
    assert page.evaluate("makeBitmap('pb-gl-wizard')") is False
    draw(icons)
    assert page.locator("svg.i").count() == 2


def test_a_canvas_that_reads_as_noise_makes_no_bitmap(page, draw):
    assert page.evaluate("makeBitmap('pb-olive')") is True
    page.evaluate(NOISE)
    assert page.evaluate("makeBitmap('pb-olive')") is False
