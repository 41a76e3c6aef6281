"""Each notebook in JupyterLab on a laptop: Run All, and then do every "Try it"."""

import re

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.test_notebooks import NOTEBOOKS, PANE, run  # noqa: F401

expect.set_options(timeout=60_000)

ACTIONS = {}
"""By the first words of each "Try it". An action gets the cell that holds those words."""


def trying(words):
    return lambda action: ACTIONS.setdefault(words, action)


def tries(path):
    """The place of each "Try it" among a notebook's cells, and the words after it."""
    for index, cell in enumerate(nbformat.read(path, 4).cells):
        for found in re.finditer(r"\btry it\b[.:*\s]*(.*)", cell.source, re.IGNORECASE):
            yield index, found[1]


def actions_for(words):
    return [action for start, action in ACTIONS.items() if words.startswith(start)]


class Cell:
    def __init__(self, page, index):
        self.page, self.index = page, index
        self.whole = page.locator(".jp-Notebook .jp-Cell").nth(index)
        self.output = self.whole.locator(".jp-OutputArea")

    def beside(self, steps):
        other = Cell(self.page, self.index + steps)
        other.whole.scroll_into_view_if_needed()
        return other

    def control(self, key):
        """A key that ends in a space is the start of one."""
        return self.output.locator(
            f'[data-act{"^" * key.endswith(" ")}="{key}"]:not([inert] *):visible'
        ).first

    def click(self, *keys):
        for key in keys:
            self.control(key).click()

    def shows(self, words):
        expect(self.output).to_contain_text(words)

    def slide_to(self, move):
        self.output.locator(".slider input").fill(str(move))
        self.shows(f"Move {move} of")

    @property
    def move(self):
        return int(self.output.locator(".slider input").get_attribute("value"))


@trying("Click the salami in your hand")
def _(text):
    table = text.beside(-1)
    table.output.locator('.hand [data-act^="pick"]', has_text="Salami").click()
    expect(table.control("play attack salamino")).to_be_enabled()
    expect(table.output.locator(".act.no").first).to_contain_text("Your order lists no salami")


@trying("Drag the slider, or click in a widget")
def _(text):
    panels = text.beside(-1)
    panels.slide_to(1)
    panels.output.locator(".story h3").click()
    text.page.keyboard.press("ArrowLeft")
    panels.shows("Move 0 of")
    panels.click("play advance")
    panels.shows("Back to the game, at move 0")
    panels.click("to game")
    expect(panels.control("to game")).to_have_count(0)


@trying("on the table above: click the tomato")
def _(text):
    table = text.beside(-1)
    table.output.locator('[data-act^="pick"]', has_text="Tomato").first.click()
    table.click("play add pomodoro")
    table.shows("1 listed topping")


@trying("Find the anchovy")
def _(text):
    table = text.beside(-1)
    table.output.locator('[data-act^="play take"]', has_text="Anchovy").first.click()
    expect(table.output.locator('[data-act^="pick"]', has_text="Anchovy")).to_be_visible()


@trying("Choose cards to defend with")
def _(text):
    table = text.beside(-1)
    for card in "Olive", "Tomato":
        table.output.locator('[data-act^="pick"]', has_text=card).click()
        expect(table.output.locator('[aria-pressed="true"]', has_text=card)).to_be_visible()
    expect(table.control("play defend ")).to_be_enabled()
    table.shows(re.compile(r"\d \+ \d"))


@trying("Slide back to the start and press *Play*")
def _(text):
    panels = text.beside(-1)
    panels.slide_to(0)
    panels.click("autoplay")
    panels.shows("Green topped the pizza")
    panels.click("autoplay")


@trying("Decide what you would do")
def _(text):
    panels = text.beside(-1)
    panels.click("side by side")
    panels.output.get_by_role("dialog").wait_for()  # The tree behind it has the same branch.
    panels.click("line attack peperoncino several")
    panels.shows("Not the real game")
    panels.click("real")
    expect(panels.control("real")).to_have_count(0)


@trying("Change the table in this editor")
def _(text):
    ranking = text.beside(2)
    ranking.shows(re.compile(r"Attack with chilli.*\d%", re.DOTALL))
    before = re.findall(r"\d+%", ranking.output.inner_text())
    editor = text.beside(1)
    editor.click("top 1 pomodoro")
    expect(editor.control("top 1 pomodoro")).to_have_count(0)
    editor.output.get_by_role("button", name="Analyse this").click()
    ranking = text.beside(2)
    text.page.wait_for_function(
        "([cell, old]) => (cell.innerText.match(/\\d+%/g) ?? old).join() !== old.join()",
        arg=[ranking.output.element_handle(), before],
    )


@trying("as a pupil would")
def _(text):
    lesson = text.beside(1)
    lesson.click("lesson show", "lesson on")
    lesson.shows("Get a courgette")
    lesson.click("play advance", "play draw 1")
    lesson.shows("Not quite")
    lesson.click("lesson retry", "lesson hint")
    lesson.shows("Drawing is not the only way")


@trying("Point at each card of the column")
def _(text):
    cards = text.beside(-1).output.locator(".cell.offered")
    expect(cards).to_have_count(6)
    for card in cards.all():
        card.locator("button").hover()
        expect(card.locator(".sends")).to_be_visible()


@trying("play it, with only the top card")
def _(text):
    panels = text.beside(1)
    panels.click("play take ", "aid True")
    expect(panels.control("aid True")).to_have_attribute("aria-pressed", "true")
    expect(panels.control("play take ").or_(panels.control("play end")).first).to_be_visible()


@trying("Slide back through the game")
def _(text):
    panels = text.beside(-1)
    sheet = panels.output.locator(".pb").last
    at_the_end = sheet.inner_text()
    panels.slide_to(panels.move // 2)
    expect(sheet).not_to_have_text(at_the_end, use_inner_text=True)


@trying("Step back a few turns")
def _(text):
    panels = text.beside(-1)
    panels.shows("Searcher baked Carnivora")
    baked = panels.move
    panels.click("turn-back")
    expect(panels.output.locator(".slider span")).not_to_contain_text(f"Move {baked} of")
    assert panels.move < baked


@trying("Click a coloured line near the left")
def _(text):
    timeline = text.beside(-1)
    line = timeline.output.locator('[data-act="follow 51"]')
    line.scroll_into_view_if_needed()
    text.page.mouse.click(*line.evaluate(MIDDLE_OF_A_LINE))
    expect(timeline.control("timeline move ")).to_be_visible()


MIDDLE_OF_A_LINE = """line => {
  const path = line.querySelector("path, polyline");
  const point = path.getPointAtLength(path.getTotalLength() / 2).matrixTransform(path.getScreenCTM());
  return [point.x, point.y];
}"""


@trying("Slide through the first turns")
def _(text):
    panels = text.beside(-1)
    green, red = panels.output.locator(".pb").all()
    before = green.inner_text()
    readout = panels.output.locator(".widget-readout")
    readout.fill("30")
    readout.press("Enter")
    expect(green).not_to_have_text(before, use_inner_text=True)
    assert green.locator(".i").count() != red.locator(".i").count()


@trying("Move the slider. Then put")
def _(text):
    panels = text.beside(-1)
    last = int(panels.output.locator(".slider input").get_attribute("max"))
    panels.slide_to(last)
    expect(text.beside(1).output.locator(".widget-label")).not_to_have_text("Score: 0 to 0")
    code = text.beside(-1).whole.locator(".cm-content")
    code.fill(code.inner_text().replace("pb.WhatIf", "pb.Table"))
    code.press("Control+Enter")
    expect(panels.output.get_by_role("region", name="Table")).to_be_visible()
    panels.slide_to(0)
    expect(text.beside(1).output.locator(".widget-label")).to_have_text("Score: 0 to 0")


@trying("Choose *Mixed puzzles*")
def _(text):
    odds = text.beside(1).output.locator("tbody td:first-of-type").all_inner_texts()
    puzzle = text.beside(-1)
    puzzle.click("practise mixed")
    answer = puzzle.output.get_by_label("Such as 2/7")
    answer.fill(f"{1 - min(map(float, odds)):.2f}")
    answer.press("Enter")
    puzzle.shows("Right!")
    puzzle.shows("These hands are too weak")


def test_each_try_it_has_one_action_and_each_action_is_used():
    found = [(words, actions_for(words)) for path in NOTEBOOKS for _, words in tries(path)]
    assert [words for words, actions in found if len(actions) != 1] == []
    assert len({actions[0] for _, actions in found}) == len(ACTIONS)


def test_no_two_cells_share_an_id():
    """A cell's clicks are kept by its id, so one notebook would offer those of another."""
    ids = [cell.id for path in NOTEBOOKS for cell in nbformat.read(path, 4).cells]
    assert len(set(ids)) == len(ids)


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_can_be_followed_after_run_all(page, run, path):  # noqa: F811
    run(path.name)
    expect(page.locator(".jp-InputPrompt", has_text="*")).to_have_count(0, timeout=400_000)
    for index, stored in enumerate(nbformat.read(path, 4).cells):
        if any(
            "application/vnd.jupyter.widget-view+json" in each.get("data", ())
            for each in stored.get("outputs", ())
        ):
            cell = Cell(page, 0).beside(index)
            cell.output.locator(".pb .frame, .widget-label").first.wait_for()
            assert cell.output.locator(".jp-OutputArea-output").last.bounding_box()["height"] <= PANE, index
    for index, words in tries(path):
        (action,) = actions_for(words)
        action(Cell(page, index))
    expect(page.locator('[data-mime-type="application/vnd.jupyter.stderr"]')).to_have_count(0)
