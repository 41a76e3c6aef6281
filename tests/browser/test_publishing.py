"""The small dashboards, and a notebook of one's own."""

import re

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

from tests.browser.test_classroom import until

SLOW = 60_000
FAILED = "This part of the page failed"

OBSERVED = """stepper = pb.Stepper(study := pb.new_game(seed=7))
study.play("advance")
stepper.observe(lambda change: {}["an observer's slip"], "move")
stepper"""


def visit(page, dashboard_url, name):
    page.goto(dashboard_url)
    page.get_by_role("button", name="More ways").click(timeout=SLOW)
    page.get_by_role("link", name=name).click()
    expect(page.get_by_role("heading", name=name)).to_be_visible(timeout=SLOW)


def test_a_turn_is_stepped_through_and_there_is_a_way_back(page, dashboard_url):
    visit(page, dashboard_url, "A turn, step by step")
    page.get_by_role("slider").fill("9", timeout=SLOW)
    expect(page.locator(".slider span")).to_contain_text("9")
    page.get_by_role("link", name="Back to the first screen").click()
    expect(page.locator(".home")).to_be_visible(timeout=SLOW)


def test_the_fridge_follows_the_slider_on_a_phone(page, dashboard_url):
    page.set_viewport_size({"width": 390, "height": 664})
    visit(page, dashboard_url, "The fridge inspector")
    before = page.locator(".inspector").inner_text(timeout=SLOW)
    page.get_by_role("slider").fill("50")
    expect(page.locator(".inspector")).not_to_have_text(before, use_inner_text=True)
    assert page.locator("#rendered_cells").evaluate("cells => cells.scrollWidth") == 390


def test_the_what_if_page_follows_its_menu(page, dashboard_url):
    visit(page, dashboard_url, "What if I attack?")
    expect(page.locator(".advice")).to_contain_text("%", timeout=SLOW)
    before = page.locator(".table").inner_text()
    page.get_by_label("Chapter").select_option(index=1)
    expect(page.locator(".advice")).to_contain_text("Concede", timeout=SLOW)
    expect(page.locator(".table")).not_to_have_text(before, use_inner_text=True)


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_a_page_fills_a_projector_and_keeps_a_branch_through_a_reload(page, dashboard_url, size):
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    page.goto(f"{dashboard_url}turn")
    page.locator(".table").wait_for(timeout=SLOW)
    page.wait_for_load_state("networkidle")
    table, heading = page.locator(".table").bounding_box(), page.locator("h1").bounding_box()
    assert 0.95 * size[1] < table["y"] + table["height"] <= size[1] and heading["height"] > size[1] / 30
    page.keyboard.press("Home")
    page.locator('[data-act="play advance"]').click()
    expect(page.locator(".slider span")).to_have_text("Move 2 of 2")
    page.reload()
    page.get_by_role("button", name="Back to the game").click(timeout=SLOW)
    expect(page.locator(".slider span")).to_have_text(re.compile(r"Move 0 of \d\d"))


def test_attacks_stand_side_by_side_over_a_narrow_widget_and_all_speak_italian(page, dashboard_url):
    page.goto(f"{dashboard_url}what-if")
    page.locator('[data-act="language it"]').click(timeout=SLOW)
    expect(page.locator('.frame[lang="en"]')).to_have_count(0)
    expect(page).to_have_title("E se attacco?")
    page.locator('[data-act="side by side"]').click()
    expect(page.locator(".if-forest > section")).to_have_count(4)
    assert len({each.bounding_box()["y"] for each in page.locator(".if-forest > section").all()}) == 1


@pytest.fixture(scope="module")
def own(browser, run_server, tmp_path_factory):
    home = tmp_path_factory.mktemp("own")
    (folder := home / "my pages").mkdir()
    (folder / "words.txt").write_text("Read from beside", encoding="utf-8")
    (folder / "turn.ipynb").write_text(nbformat.writes(new_notebook()), encoding="utf-8")
    cells = [
        new_markdown_cell("# My page"),
        new_code_cell("import ipywidgets as w\nimport pizzabattle as pb\nprint(open('words.txt').read())"),
        new_code_cell("pb.explore()"),
        new_code_cell("w.interact(lambda divide=False: 1 / (not divide));"),
        new_code_cell(OBSERVED),
        new_code_cell("answer = 42\nprint(secret_name)"),
    ]
    kernel = {"name": "another-computers", "display_name": "Elsewhere", "language": "python"}
    nbformat.write(new_notebook(cells=cells, metadata={"kernelspec": kernel}), folder / "my.ipynb")
    with run_server(["serve", "my pages/my.ipynb"], home) as url:
        yield url, home / "server.log"


def test_a_visitor_sees_outputs_and_sentences_and_the_terminal_has_the_faults(page, own):
    url, log = own
    page.goto(url, timeout=SLOW)
    expect(page.locator(".home")).to_be_visible(timeout=SLOW)
    expect(page.get_by_text("Read from beside")).to_be_visible()
    expect(page.get_by_text(FAILED)).to_have_count(1)
    page.get_by_label("divide").check()
    expect(page.get_by_text(FAILED)).to_have_count(2)
    assert not any(word in page.content() for word in ("secret_name", "ZeroDivision", "Traceback"))
    expect(page.locator('a[href="turn"], .way-back')).to_have_count(0)
    page.locator('[data-act="back"]').click()
    until(lambda: "an observer's slip" in log.read_text(encoding="utf-8"))
    told = log.read_text(encoding="utf-8")
    assert "Cell 6, which begins “answer = 42”, failed with NameError: name 'secret_name'" in told
    assert "ZeroDivisionError" in told
    assert "nbclient" not in told


@pytest.mark.parametrize("path", ["words.txt", "voila/files/words.txt", "my.ipynb", "turn", "turn.ipynb"])
def test_files_beside_the_notebook_are_not_served(path, page, own):
    assert page.request.get(own[0] + path).status == 403


def test_only_the_teacher_of_a_served_notebook_gets_its_qr_code(page, run_server, tmp_path):
    nbformat.write(new_notebook(cells=[new_markdown_cell("# For the class")]), tmp_path / "my.ipynb")
    with run_server(["serve", "my.ipynb", "--classroom", "--listen", "127.0.0.1"], tmp_path):
        until(lambda: "?key=" in (tmp_path / "server.log").read_text(encoding="utf-8"))
        door, own = re.findall(r"http://\S+", (tmp_path / "server.log").read_text(encoding="utf-8"))
        for url, codes in (door, 0), (own, 1):
            page.goto(url, timeout=SLOW)
            expect(page.get_by_text("For the class")).to_be_visible(timeout=SLOW)
            expect(page.locator(".class-door .qr:visible")).to_have_count(codes)
        expect(page.locator(".class-door")).to_contain_text(door.removeprefix("http://"))
