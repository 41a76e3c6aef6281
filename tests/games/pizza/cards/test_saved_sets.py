"""The classic set, with one thing changed as a spreadsheet or its user would."""

import io
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest

import pizzabattle as pb
from pizzabattle.cardsets.box import read_cards, to_workbook, write_template
from pizzabattle.cardsets.sheets import MOST_SHEETS
from pizzabattle.games.pizza.rules.cards import card_set
from pizzabattle.games.pizza.spec import PIZZABATTLE

SETS = Path(__file__).parent / "sets"
BOX = PIZZABATTLE.box
CLASSIC = card_set().to_json()


@pytest.fixture
def book():
    return openpyxl.load_workbook(io.BytesIO(to_workbook(BOX, BOX.draft("classic"))))


@pytest.fixture
def read(tmp_path):
    """Reads a workbook, after replacing some of its XML with what openpyxl would not write."""

    def read(book, old=b"", new=b""):
        book.save(saved := io.BytesIO())
        with ZipFile(saved) as source, ZipFile(tmp_path / "box.xlsx", "w") as changed:
            assert any(old in source.read(name) for name in source.namelist())
            for name in source.namelist():
                changed.writestr(name, source.read(name).replace(old, new))
        return read_cards(BOX, tmp_path / "box.xlsx")[0]

    return read


@pytest.mark.parametrize("name", ["merged-staple.xlsx", "hidden-old-sheet.xlsx", "english-names"])
def test_it_is_still_the_classic_set(name):
    assert read_cards(BOX, SETS / name) == (CLASSIC, [])


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("formula-without-value.xlsx", r"The formula in E2 has never been worked out"),
        ("pizzas-on-two-sheets.xlsx", r"more than once, in .*\[pizzas\] and .*\[More pizzas\]"),
    ],
)
def test_it_is_refused_with_the_cause(name, cause):
    with pytest.raises(pb.InvalidSetup, match=cause) as refusal:
        read_cards(BOX, SETS / name)
    assert len(refusal.value.causes) == 1


@pytest.mark.parametrize(("name", "words"), [("mac-roman", ["purè", "ragù"]), ("windows-1251", ["помидор"])])
def test_an_old_encoding_is_read_and_its_names_are_shown(name, words):
    with pytest.warns(UserWarning, match="old encoding") as warned:
        cards = pb.new_game(cards=SETS / name).state.cards
    assert len(warned) == 2 and warned[0].filename == __file__
    assert all(word in cards.ingredients and word in str(each.message) for word in words for each in warned)


def test_merges_sideways_and_of_whole_rows(book, read):
    book["ingredients"].merge_cells("B5:C5")  # Olives attack and search with 3.
    book["pizzas"].insert_rows(3)
    for area in ("B1:D1", "A2:A3", "B2:D3"):
        book["pizzas"].merge_cells(area)
    assert read(book) == CLASSIC


def test_a_merge_of_all_that_lies_beside_the_table_is_harmless(book, read):
    merge = b'</sheetData><mergeCells><mergeCell ref="G1:XFD1048576"/></mergeCells>'
    assert read(book, b"</sheetData>", merge) == CLASSIC


def test_formulas_count_only_in_the_cells_that_are_read(book, read):
    book["ingredients"]["G2"] = "=D2*2"
    book["ingredients"].append(["Total", None, None, "=SUM(D2:D15)"])
    assert read(book) == CLASSIC


@pytest.mark.parametrize(
    ("saved", "right"), [(b' t="str"><f>A1</f><v></v>', True), (b"><f>A1</f><v>0</v>", False)]
)
def test_empty_text_is_a_value_and_a_placeholder_is_not(book, read, saved, right):
    book["ingredients"]["E4"], book["ingredients"]["E4"].style = 77, "Normal"
    change = b' t="n"><v>77</v>', saved
    if right:
        assert read(book, *change) == CLASSIC
    else:
        with pytest.raises(pb.InvalidSetup, match="formula in E4"):
            read(book, *change)


def test_an_escaped_line_break_is_a_line_break(book, read):
    book["pizzas"]["B2"] = "pomodoro_x000D_\nmozzarella"
    assert read(book) == CLASSIC


def test_every_sheet_is_read_or_there_are_too_many(book, read):
    for _ in range(MOST_SHEETS - 2):
        book.create_sheet(index=0)
    assert read(book) == CLASSIC
    book.create_sheet()
    with pytest.raises(pb.InvalidSetup, match="more than 250 sheets"):
        read(book)


def test_a_row_far_below_is_not_dropped(book, read):
    book["pizzas"]["A30000"] = "rossa"
    with pytest.raises(pb.InvalidSetup, match="more than 1,000 rows"):
        read(book)


def test_a_table_that_carries_on_under_no_header_is_refused(book, read, tmp_path):
    book.create_sheet("Pizzas (2)").append(["rossa", "pomodoro olive"])
    with pytest.raises(pb.InvalidSetup, match="more than once"):
        read(book)
    write_template(BOX, tmp_path / "box")
    (tmp_path / "box" / "pizzas2.csv").write_text("rossa,pomodoro olive", encoding="utf-8")
    with pytest.raises(pb.InvalidSetup, match=r"pizzas\.csv and pizzas2\.csv"):
        read_cards(BOX, tmp_path / "box")


def test_tables_are_found_among_many_files(tmp_path):
    for file in write_template(BOX, tmp_path):
        file.rename(file.with_stem(f"my {file.stem}"))
    for number in range(40):
        (tmp_path / f"{number}.txt").write_text("Notes", encoding="utf-8")
    assert read_cards(BOX, tmp_path)[0] == CLASSIC


def test_a_recipe_may_not_name_an_ingredient_twice_in_two_languages(book, read):
    book["pizzas"]["B2"] = "pomodoro, Tomato"
    with pytest.raises(pb.InvalidSetup, match="row 2"):
        read(book)


def test_the_page_shows_the_names_as_they_were_read(drive):
    page = drive(pb.explore())
    page.click("new game", "own cards")
    page.upload((SETS / "windows-1251" / "ingredients.csv").read_bytes(), "open cards", "ingredients.csv")
    assert 'value="помидор"' in page.widget.html
