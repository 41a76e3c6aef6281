"""The notebooks and the widgets, in JupyterLab and in Notebook."""

import re
from base64 import b64decode
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.test_real_game import DEAL

NOTEBOOKS = sorted((Path(__file__).parents[2] / "notebooks").glob("*.ipynb"))
PANE = 647
"""Pixels that JupyterLab leaves a notebook at 1366 × 768."""
EXPLORER = "import pizzabattle as pb\nstudy = pb.new_game(seed=1)\nstudy.play('advance')\npb.explore(study)"


@pytest.fixture
def run(page, lab_url):
    """Opens a notebook and runs all of it. Its kernel is shut down afterwards."""

    def run(name, place="lab/tree"):
        fresh = "reset&" * place.startswith("lab")
        page.goto(lab_url.replace("/lab?", f"/{place}/{name}?{fresh}"))
        # The indicator is idle before there is a kernel too, and running then asks which kernel to use.
        named = '.jp-Toolbar-kernelName:has-text("Python 3"), .jp-NotebookKernelLogo img'
        page.locator(named).first.wait_for(timeout=120_000)
        page.locator('.jp-Notebook-ExecutionIndicator[data-status="idle"]').wait_for(timeout=120_000)
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()
        page.locator(".pb .frame").first.wait_for(state="attached", timeout=120_000)
        page.locator('.jp-Notebook-ExecutionIndicator[data-status="idle"]').wait_for(timeout=400_000)

    yield run
    for session in page.request.get(lab_url.replace("/lab?", "/api/sessions?")).json():
        page.request.delete(lab_url.replace("/lab?", f"/api/sessions/{session['id']}?"))


@pytest.fixture
def notebook(lab_folder, request):
    name = re.sub(r"\W", "", request.node.name) + ".ipynb"
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python"}}
    cells = [*map(nbformat.v4.new_code_cell, (EXPLORER, "1"))]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), lab_folder / name)
    return name


@pytest.mark.parametrize("place", ["lab/tree", "notebooks"])
def test_a_turn_fits_a_cell_and_keys_stay_in_the_widget(page, run, notebook, place):
    run(notebook, place)
    assert page.locator(".pb").bounding_box()["height"] <= PANE
    page.locator('.pb [data-act="front side"]').click()
    step = page.locator(".pb .story .cap")
    expect(step).to_have_text("Step 2")
    for key in ("x", "d", "d", "ArrowLeft"):
        page.keyboard.press(key)
    expect(step).to_have_text("Step 1")
    expect(page.locator(".jp-Cell")).to_have_count(2)


@pytest.mark.parametrize("place", ["lab/tree", "notebooks"])
def test_a_real_game_is_typed_in_inside_a_cell(page, run, notebook, place):
    run(notebook, place)
    page.locator('.pb [data-act="go home"]').click()
    page.locator('.pb [data-act="more"]').click()
    page.locator('.pb [data-act="go record"]').click()
    for name, value in DEAL.items():
        page.locator(f'select[name="{name}"]').select_option(value)
    notes = page.locator(".pb [name=notes]")
    notes.press_sequentially("add tomato\nadvance")
    notes.press("Shift+Enter")
    expect(notes).to_have_value("add tomato\nadvance\n")
    notes.press("Control+z")
    expect(notes).not_to_have_value("add tomato\nadvance\n")
    notes.fill("add tomato\nadvance")
    page.locator(".pb form summary").first.press("Shift+Enter")
    page.get_by_role("button", name="Enter the moves").click()
    page.locator(".pb .typed input").press_sequentially("draw 1 = olive\n")
    expect(page.locator(".pb .log [aria-current]")).to_contain_text("3.")
    assert page.locator(".pb .work").evaluate("pad => pad.scrollWidth <= pad.clientWidth")


def test_a_cell_shows_the_fridge_on_play_and_the_advice_on_analyse(page, run, notebook):
    run(notebook)
    fridge, panel = page.locator(".pb .inspector"), page.locator(".pb .side")
    expect(fridge).to_be_visible()
    expect(panel).to_be_hidden()
    page.locator('.pb [data-act="go analyse"]').click()
    expect(panel.get_by_role("button", name="What if")).to_be_visible()
    expect(fridge).to_be_hidden()
    page.locator('.pb [data-act="front inspector"]').click()
    expect(fridge).to_be_visible()
    expect(panel).to_be_hidden()


def test_what_comes_up_far_down_a_long_page_is_in_sight(page, run, notebook):
    run(notebook)
    page.locator('.pb [data-act="go teach"]').click()
    hand_out = page.locator(".pb").get_by_role("button", name="Hand out").last
    hand_out.click()
    expect(page.locator(".pb .dialog > header")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    expect(hand_out).to_be_in_viewport()
    page.locator(".pb").get_by_role("button", name="Edit a copy").last.click()
    expect(page.locator(".pb .board")).to_be_visible()
    expect(page.locator(".pb .awning")).to_be_in_viewport(ratio=0.9)


def test_a_puzzle_and_the_editor_keep_their_columns_on_a_laptop(page, run, notebook):
    run(notebook)
    for key in "go practise", "practise defence":
        page.locator(f'.pb [data-act="{key}"]').click()
    page.locator(".pb .lesson").wait_for()
    assert page.locator(".pb").bounding_box()["height"] <= PANE
    for key in "go analyse", "edit":
        page.locator(f'.pb [data-act="{key}"]').click()
    assert page.locator(".pb .card-box").bounding_box()["y"] - page.locator(".pb").bounding_box()["y"] < 100


def test_a_notice_is_in_sight_from_the_foot_of_a_long_page(page, run, notebook):
    page.set_viewport_size({"width": 1366, "height": 500})
    run(notebook)
    page.locator('.pb [data-act="go practise"]').click()
    with page.expect_download() as saved:
        page.locator('.pb [data-act="save progress"]').click()
    picker = page.locator('.pb [data-file="open progress"]')
    picker.focus()
    picker.set_input_files(saved.value.path())
    expect(page.locator(".pb .notice:not(.fault)")).to_be_in_viewport(ratio=0.9, timeout=30_000)


def test_a_widget_follows_the_theme(page, run, notebook):
    run(notebook)
    ground = "getComputedStyle(document.querySelector('.pb .side')).backgroundColor"
    light = page.evaluate(ground)
    page.evaluate("document.body.dataset.jpThemeLight = 'false'")
    page.wait_for_function(f"light => {ground} !== light", arg=light)


def test_an_untrusted_notebook_shows_its_stills_with_no_kernel(page, lab_url, lab_folder):
    stored = nbformat.read(NOTEBOOKS[0], 4)
    stored.cells[0].source += " Never trusted."
    nbformat.write(stored, lab_folder / "stored.ipynb")
    page.goto(lab_url.replace("/lab?", "/lab/tree/stored.ipynb?reset&"))
    still = page.get_by_alt_text("A still picture of the widget Explorer")
    expect(still).to_be_visible(timeout=120_000)
    assert still.evaluate("image => image.naturalWidth") == 1300


CLICKED = """import ipywidgets as w, pizzabattle as pb
study = pb.new_game(seed=7)
w.VBox([pb.Stepper(study), pb.Table(study)])"""


def test_clicks_and_their_picture_outlast_the_kernel(page, run, lab_url, lab_folder):
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python"}}
    cells = [nbformat.v4.new_code_cell(CLICKED)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), lab_folder / "clicked.ipynb")
    run("clicked.ipynb")
    assert page.locator(".widget-vbox").bounding_box()["height"] <= PANE
    with page.expect_response(
        lambda response: response.request.method == "PUT" and "contents" in response.url
    ):
        page.keyboard.press("Control+s")
    page.locator('[data-act="play advance"]').click()
    expect(page.locator(".slider span")).to_have_text("Move 2 of 2")
    with page.expect_download():  # Its answer comes once the kernel has finished with the click.
        page.locator('.bar [data-act="save"]').click()
    for session in page.request.get(lab_url.replace("/lab?", "/api/sessions?")).json():
        page.request.delete(lab_url.replace("/lab?", f"/api/sessions/{session['id']}?"))

    exported = page.request.get(lab_url.replace("/lab?", "/nbconvert/html/clicked.ipynb?sanitize_html=true&"))
    pictures = re.findall(r'<img [^>]*src="data:image/svg\+xml;base64,([^"]*)"', exported.text())
    assert (
        len(pictures) == 2 and b"Move 2 of 2" in b64decode(pictures[0]) and "&lt;img" not in exported.text()
    )
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(lab_url.replace("/lab?", "/lab/tree/clicked.ipynb?reset&"))
    expect(page.get_by_alt_text("A still picture of the widget Table")).to_be_visible(timeout=120_000)
    run("clicked.ipynb")
    expect(page.locator(".slider span")).to_have_text("Move 0 of 0")
    page.get_by_role("button", name="Bring back 2 moves").click()
    expect(page.locator(".slider span")).to_have_text("Move 2 of 2")


def test_a_link_to_the_manual_opens_it_to_be_read(page, lab_url):
    page.goto(lab_url.replace("/lab?", "/lab/tree/03-prepare-a-walkthrough.ipynb?reset&"))
    page.locator(".jp-Cell").first.click(timeout=120_000)
    page.locator(".jp-WindowedPanel-outer").evaluate(
        "pane => { setInterval(() => pane.scrollBy(0, 900), 100) }"
    )
    page.get_by_role("link", name="Teaching", exact=True).dispatch_event("click")
    expect(page.locator(".jp-MarkdownViewer h1")).to_contain_text("Teach", timeout=60_000)


def test_the_kernel_of_published_pages_is_not_offered(page, lab_url):
    offered = page.request.get(lab_url.replace("/lab?", "/api/kernelspecs?")).json()["kernelspecs"]
    assert "python3" in offered and "lean" not in offered
