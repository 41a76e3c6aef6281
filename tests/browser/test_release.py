"""Each release's links, storage and rooms, judged by words and roles alone. See `tests/release/`."""

import gzip
import json
import re
from io import BytesIO
from pathlib import Path

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

expect.set_options(timeout=60_000)


FOLDER = Path(__file__).parents[1] / "release"


def read(name):
    return json.loads((FOLDER / name).read_bytes())


LINKS, STORAGE = read("links.json"), read("storage.json")


def words(page, text):
    return page.get_by_text(text).filter(visible=True).first


def shows(page, *texts):
    for text in texts:
        expect(words(page, text)).to_be_visible()


def press(page, name):
    starting = re.compile(f"^{re.escape(name)}")
    controls = page.get_by_role("button", name=starting).or_(page.get_by_role("link", name=starting))
    controls.first.click(timeout=60_000)


def downloaded(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value.path()


def saved(page, button="Save"):
    return json.loads(downloaded(page, button).read_bytes())


def reload_with(page, url, **storage):
    """As when the server is upgraded under an open tab. The stand-in for the old page runs no script."""
    page.route(url, lambda route: route.fulfill(content_type="text/html", body="0.1.0"), times=1)
    page.goto(url)
    for name, items in storage.items():
        page.evaluate("([name, items]) => { Object.assign(window[name], items) }", [name, items])
    page.reload()


@pytest.mark.parametrize(
    ("link", "texts"),
    [
        ("v1/lesson/topping", ["Complete your Diavola."]),
        (LINKS["lesson"], ["The last chance", "Bake for six.", "You hold what it lacks."]),
        (LINKS["glastonbury-lesson"], ["Red walks first.", "How many corners are there?"]),
    ],
    ids=["course", "pizzabattle", "glastonbury"],
)
def test_a_link_opens_its_walkthrough(page, dashboard_url, link, texts):
    page.goto(f"{dashboard_url}#{link}")
    shows(page, *texts)


def test_a_link_holds_a_position_or_a_whole_study(page, dashboard_url):
    for name, text in [
        ("branches", "Attacked by chilli"),
        ("championship", "Repelled!"),
        ("glastonbury", "Deck: 21"),
        ("own-cards", "Green wins"),
    ]:
        page.goto(f"{dashboard_url}#{LINKS[f'position of {name}']}")
        shows(page, text)
        assert saved(page)["position"] == read("expected.json")[name]["table"]
    page.goto(f"{dashboard_url}#{LINKS['branches']}")
    shows(page, "Attacked by chilli")
    assert saved(page) == read("studies/branches.json")


def test_a_game_in_play_comes_back(page, dashboard_url):
    reload_with(page, dashboard_url, **STORAGE["game"])
    shows(page, "You topped the pizza with ham", "All cards are shown")


def test_the_game_of_a_closed_tab_is_offered(page, dashboard_url):
    reload_with(page, dashboard_url, localStorage=STORAGE["game"]["localStorage"])
    press(page, "Game against the computer PizzaBattle, at move 1")
    shows(page, "You topped the pizza with ham")


def test_a_lesson_comes_back_in_the_middle(page, dashboard_url):
    reload_with(page, dashboard_url, **STORAGE["lesson"])
    shows(page, "Complete your Diavola.", "You topped the pizza with tomato")


def test_a_teachers_draft_comes_back(page, dashboard_url):
    reload_with(page, dashboard_url, **STORAGE["teach"])
    pause, door = page.get_by_role("checkbox", name="Pause"), words(page, "Use the table")
    expect(pause.or_(door).first).to_be_visible()
    if door.is_visible():  # 0.1.0 does not keep which of Teach's screens was open.
        door.click()
    expect(pause).to_be_checked()
    kept = json.loads(STORAGE["teach"]["sessionStorage"]["pizzabattle-kept"])
    assert saved(page) == json.loads(kept["study"])


def test_language_cards_score_sheet_and_progress_are_remembered(page, dashboard_url):
    settings = STORAGE["settings"]
    stored = settings["localStorage"] | STORAGE["lesson"]["localStorage"]
    reload_with(page, dashboard_url, sessionStorage=settings["sessionStorage"], localStorage=stored)
    shows(page, "18 carte ingrediente di 2 tipi, e 2 pizze.")
    press(page, "EN")
    press(page, "PizzaBattle")
    press(page, "More ways")
    press(page, "Score a real game")
    shows(page, "Margherita, 2 missing")
    expect(page.get_by_role("textbox", name="Player 1")).to_have_value("Ada")
    press(page, "Learn")
    shows(page, re.compile(r"\b1 of \d+ done"), "Next: Topping")


# What 0.2.0 added.


def come_back(page, url, name):
    """Reload a tab of 0.2.0, at the address that it had."""
    storage = read("0.2.0/storage.json")[name]
    address = storage.pop("address")
    page.route(url, lambda route: route.fulfill(content_type="text/html", body="0.2.0"), times=1)
    page.goto(f"{url}#{address}")
    for shelf, items in storage.items():
        page.evaluate("([name, items]) => { Object.assign(window[name], items) }", [shelf, items])
    page.reload()


def test_links_open_a_typed_in_game_a_puzzle_and_homework(page, dashboard_url):
    links = read("0.2.0/links.json")
    page.goto(f"{dashboard_url}#{links['typed-in']}")
    shows(page, "1 missing: anchovy")
    assert saved(page) == read("0.2.0/studies/typed-in.json")
    page.goto(f"{dashboard_url}#{links['puzzle']}")
    shows(page, "The marked chilli is card 11")
    page.goto(f"{dashboard_url}#{links['homework']}")
    page.get_by_role("textbox", name="Your name").fill("Pupil C")
    press(page, "Begin")
    shows(page, "Week 1", "0 of 3 tried")
    press(page, "Hand in")
    assert saved(page, "Save as a file")["hand_in"] == read("0.2.0/hand-ins/pupil-a.json")["hand_in"]


def test_homework_comes_back_in_the_middle(page, dashboard_url):
    come_back(page, dashboard_url, "homework")
    shows(page, "Make an attack that they cannot repel.", "Hint")  # Hints come only after a first try.
    press(page, "All parts")
    shows(page, "1 of 3 tried", "Pupil A")
    press(page, "Hand in")
    written = read("0.2.0/hand-ins/pupil-a.json")
    del written["tries"]["3"]  # That task was tried later.
    assert written.items() <= saved(page, "Save as a file").items()


def test_a_teachers_homework_comes_back_with_its_marks(page, dashboard_url):
    come_back(page, dashboard_url, "marking")
    shows(page, "Week 1", "Pupil A", "Pupil B", "1 of 2 right", "One pupil answered: Attack with courgette")


@pytest.mark.parametrize("source", ["storage", "file"])
def test_a_practice_record_comes_back(page, dashboard_url, source):
    if source == "storage":
        come_back(page, dashboard_url, "practice")
    else:
        page.goto(dashboard_url)
        press(page, "Practise")
        page.get_by_label("Open progress or puzzles").set_input_files(FOLDER / "0.2.0" / "progress.json")
    shows(page, "1 to retry", "1 of 1 solved")
    assert read("0.2.0/progress.json").items() <= saved(page, "Save my progress").items()


def test_a_typed_in_game_comes_back_with_its_half_tapped_move(page, dashboard_url):
    come_back(page, dashboard_url, "typed-in")
    shows(page, "which card was drawn?", "1 listed topping")


def test_the_editors_table_comes_back(page, dashboard_url):
    come_back(page, dashboard_url, "editor")
    press(page, "Analyse this")
    expect(words(page, "Empty table")).to_be_hidden()
    assert saved(page)["position"] == read("0.2.0/studies/edited.json")["position"]


def test_glastonburys_editor_comes_back(page, dashboard_url):
    come_back(page, dashboard_url, "glastonbury-editor")
    expect(page.get_by_label("b1: Bat 3")).to_be_visible()


def test_an_open_form_comes_back_with_its_typing(page, dashboard_url):
    come_back(page, dashboard_url, "form")
    expect(page.get_by_role("dialog").get_by_role("textbox").first).to_have_value("How many cards?")


def test_a_past_room_gives_the_same_results(page, run_server, tmp_path):
    with run_server(["serve", "--classroom", "--listen", "127.0.0.1"], tmp_path):
        for _ in range(600):
            if own := re.search(r"http://\S+\?key=\S+", (tmp_path / "server.log").read_text("utf-8")):
                break
            page.wait_for_timeout(100)
        # Put there after the start, so that it is a past room whatever the clock says.
        (room := tmp_path / "pizzabattle_data" / "rooms" / "kept").mkdir()
        (room / "room.sqlite").write_bytes(
            gzip.decompress((FOLDER / "0.2.0" / "room.sqlite.gz").read_bytes())
        )
        page.goto(own[0])
        press(page, "Past rooms")
        shows(page, "2 pupils answered")
        sheet = load_workbook(BytesIO(downloaded(page, "Download:").read_bytes())).active
        rows = [",".join("" if cell is None else str(cell) for cell in row) for row in sheet.values]
    # The class's own download also had a row for the lesson that was served.
    head, _, *votes = (FOLDER / "0.2.0" / "room.csv").read_text("utf-8-sig").splitlines()
    assert rows == [head, *votes]
