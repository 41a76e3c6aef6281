"""An owner's cards, from files as people save them."""

import io
import json
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest

import pizzabattle as pb
from pizzabattle.cardsets.box import read_cards, to_csv, to_workbook
from pizzabattle.games.pizza.cards.box import BOX, MOST_TOPPINGS
from pizzabattle.games.pizza.render.art import icon, pizza
from pizzabattle.games.pizza.rules.state import HAND_LIMIT
from pizzabattle.games.pizza.spec import PIZZABATTLE
from pizzabattle.study.files import dumps, loads
from pizzabattle.study.starting import new_game

GAME = PIZZABATTLE.game

INGREDIENTS = """ingredient,attack,search,copies,staple
Pomodoro,1,5,10,yes
Prosciutto cotto,2,3,6,no
Würstel,3,2,4,no
"""
PIZZAS = """pizza,ingredients
Città vecchia,"Pomodoro, Prosciutto cotto"
viennese,Pomodoro Würstel
"""
KEYS = ("ingredient", "attack", "search", "copies", "staple", "name")
SET = {
    "ingredients": [
        dict(zip(KEYS, ("pomodoro", 1, 5, 10, True, "Pomodoro"), strict=True)),
        dict(zip(KEYS, ("prosciutto-cotto", 2, 3, 6, False, "Prosciutto cotto"), strict=True)),
        dict(zip(KEYS, ("würstel", 3, 2, 4, False, "Würstel"), strict=True)),
    ],
    "pizzas": [
        {"pizza": "città-vecchia", "ingredients": ["pomodoro", "prosciutto-cotto"], "name": "Città vecchia"},
        {"pizza": "viennese", "ingredients": ["pomodoro", "würstel"]},
    ],
}


@pytest.fixture
def folder(tmp_path):
    def write(ingredients=INGREDIENTS, pizzas=PIZZAS):
        for name, content in (("ingredients", ingredients), ("pizzas", pizzas)):
            (tmp_path / f"{name}.csv").write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path

    return write


def refusal(path):
    with pytest.raises(pb.InvalidSetup) as caught:
        read_cards(PIZZABATTLE.box, path)
    return str(caught.value).splitlines()


def lines(change):
    return "".join(f"{change(line)}\n" for line in INGREDIENTS.splitlines())


SEMICOLONS = INGREDIENTS.replace(",", ";")
FORMS = {
    "clean": INGREDIENTS,
    "semicolons": SEMICOLONS,
    "sep line": "sep=;\n" + SEMICOLONS,
    "tabs in UTF-16": INGREDIENTS.replace(",", "\t").encode("utf-16"),
    "UTF-16 without a BOM": INGREDIENTS.encode("utf-16-le"),
    "BOM and CRLF": INGREDIENTS.replace("\n", "\r\n").encode("utf-8-sig"),
    "CR": INGREDIENTS.replace("\n", "\r"),
    "Windows-1252": INGREDIENTS.encode("cp1252"),
    "decomposed accent": INGREDIENTS.replace("ü", "u\u0308"),
    "stray spaces": INGREDIENTS.replace(",", "\xa0, ").replace("o c", "o  c\u200b"),
    "empty rows": INGREDIENTS.replace("\n", "\n,,,,\n\n"),
    "title": "Ingredients\nMy box, 2nd edition, attack values\n\n" + SEMICOLONS,
    "extra columns": lines(lambda line: f",{line},notes"),
    "reordered": lines(lambda line: ",".join(line.split(",")[::-1])),
    "2.0": INGREDIENTS.replace(",2,", ",2.0,"),
    "2,0": SEMICOLONS.replace(";2;", ";2,00;"),
    "Italian": "NOME;Attacco;Ricerca;Quantità;Base?\n"
    + SEMICOLONS.partition("\n")[2].replace("yes", "Sì").replace(";no", ";"),
    "exponent": INGREDIENTS.replace(",3,", ",3E+00,"),
    "totals": INGREDIENTS + "Totale,,,20,\n",
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_set(folder, form):
    cards, warnings = read_cards(PIZZABATTLE.box, folder(FORMS[form]))
    assert (cards, len(warnings)) == (SET, form == "Windows-1252")


def test_capitals_change_nothing_in_the_shipped_names(folder):
    texts = (to_csv(layout, BOX.draft("fierce")).decode().upper() for layout in BOX.layouts)
    assert (
        read_cards(PIZZABATTLE.box, folder(*texts))[0] == GAME.write(new_game(cards="fierce").state)["cards"]
    )


def test_a_workbook_is_read_by_its_headers(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["My notes"])
    for title, rows in {
        "Foglio2": [
            ["Pizza", "Ingredienti"],
            ["Città vecchia", "Pomodoro; Prosciutto cotto"],
            ["viennese", "pomodoro\nWÜRSTEL"],
        ],
        "Foglio3": [
            ["Title"],
            [],
            KEYS[:5],
            ["Pomodoro", 1.0, "5", 10, True],
            ["Prosciutto cotto", 2, 3, 6, False],
            ["Würstel", 3, 2, 4],
        ],
    }.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(tmp_path / "box.xlsx")
    assert read_cards(PIZZABATTLE.box, tmp_path / "box.xlsx")[0] == SET
    book["Foglio3"]["B5"] = "two"
    book.save(tmp_path / "box.xlsx")
    assert refusal(tmp_path)[0].startswith("box.xlsx [Foglio3], row 5: Attack must be a whole number")


def test_every_fault_comes_at_once_with_its_place(folder):
    ingredients = "\n" + INGREDIENTS.replace(",5,", ",0,").replace("4,no", "4,maybe") + "pomodoro,1,1,1,yes\n"
    found = refusal(folder(ingredients, PIZZAS.replace("Würstel", "Wurstl")))
    assert [line.partition(":")[0] for line in found] == [
        *(f"ingredients.csv, row {n}" for n in (3, 5, 6)),
        "pizzas.csv, row 3",
    ]
    assert found[-1].endswith("called “Wurstl”. Did you mean “Würstel”?")


FAULTS = [
    (INGREDIENTS.replace(",10,", ",1.000,"), PIZZAS, "row 2: Copies must be a whole number"),
    (INGREDIENTS.replace(",5,", ",2.5,"), PIZZAS, "not “2.5”"),
    (INGREDIENTS.replace(",5,", ",5,0,"), PIZZAS, "row 2: This row has more cells"),
    (INGREDIENTS.replace("staple", "stapel"), PIZZAS, "no column “staple”. Did you mean it by “stapel”?"),
    (INGREDIENTS.replace("staple", "staple,attacco"), PIZZAS, "Two columns could be “attack”"),
    (
        INGREDIENTS.replace("Würstel", "#NAME?"),
        PIZZAS,
        "row 4: The cell “Ingredient” holds the spreadsheet’s",
    ),
    (INGREDIENTS.replace("Würstel", ""), PIZZAS, "row 4: The cell “Ingredient” is empty"),
    (
        INGREDIENTS.replace(",10,", ",0,").replace(",6,", ",5,"),
        PIZZAS,
        "The deal needs 10 cards, and the set has 9",
    ),
    (INGREDIENTS + "a,1,1,1,no\n" * 1000, PIZZAS, "more than 1,000 rows"),
    (INGREDIENTS + " " * 2_000_000, PIZZAS, "more than 2 MB"),
    (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00\x00", PIZZAS, "neither a CSV file nor"),
    (b"PK\x03\x04 cut short", PIZZAS, "neither a CSV file nor"),
    (INGREDIENTS, PIZZAS.replace('cotto"', "cotto"), "row 2: A quotation mark opens"),
    (INGREDIENTS, PIZZAS.replace("Pomodoro, ", "Pomodoro "), "row 2: Put commas"),
    (INGREDIENTS, PIZZAS.rpartition("viennese")[0], "at least 2 pizzas"),
    (INGREDIENTS, "", "no table “pizzas”"),
]


@pytest.mark.parametrize(("ingredients", "pizzas", "words"), FAULTS, ids=[fault[2] for fault in FAULTS])
def test_a_refusal_names_its_cause(folder, ingredients, pizzas, words):
    assert words in refusal(folder(ingredients, pizzas))[0]


def test_a_workbook_that_unpacks_to_too_much_is_refused(tmp_path):
    with ZipFile(tmp_path / "box.xlsx", "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 20_000_001)
    assert "more than 20 MB" in refusal(tmp_path / "box.xlsx")[0]


def test_two_tables_alike_need_a_choice(folder):
    place = folder()
    (place / "old.csv").write_text(INGREDIENTS.replace(",10,", ",11,"), encoding="utf-8")
    assert read_cards(PIZZABATTLE.box, place)[0] == SET
    assert read_cards(PIZZABATTLE.box, place / "old.csv")[0]["ingredients"][0]["copies"] == 11
    (place / "ingredients.csv").rename(place / "new.csv")
    assert "more than once, in new.csv and old.csv" in refusal(place)[0]


def test_a_pizza_that_cannot_be_completed_is_a_warning(folder):
    place = folder(INGREDIENTS.replace(",4,", ",0,").replace(",10,", ",14,"))
    with pytest.warns(UserWarning, match="pizzas.csv, row 3: viennese can never be completed.*Würstel"):
        study = pb.new_game(cards=place, seed=1)
    study.play_out()
    assert not study.to_move


@pytest.mark.parametrize(("listed", "warnings"), [(17, 0), (18, 1)])
def test_five_turns_lay_only_so_many_toppings(listed, warnings):
    assert MOST_TOPPINGS == HAND_LIMIT + 4 * 3
    names = [f"i{n}" for n in range(20)]
    ingredients = [{"ingredient": name, "attack": "1", "search": "1", "copies": "1"} for name in names]
    pizzas = [{"pizza": f"p{size}", "ingredients": " ".join(names[:size])} for size in (2, listed)]
    assert len(BOX.check({"ingredients": ingredients, "pizzas": pizzas}).warnings) == warnings


def test_names_stay_text_and_survive_the_round_trip(folder, tmp_path):
    names = ["=1+1", "+Uno", "-due", "@tre", "'=quattro", "'Nduja", '<b>"x"</b>']
    rows = [{"ingredient": name, "attack": "1", "search": "1", "copies": "3"} for name in names]
    rows += [rows[0] | {"card": "=Forte", "attack": "9", "name it": "=Fortissimo"}]
    pizzas = [{"pizza": name, "ingredients": ", ".join(names)} for name in names]
    cards = BOX.check({"ingredients": rows, "pizzas": pizzas}).cards
    draft = BOX.draft(cards)
    files = [to_csv(layout, draft) for layout in BOX.layouts]
    assert b"\r\n'=1+1,1,1,3,no" in files[0]
    assert b"\r\n'@tre,\"'=1+1, " in files[1]
    assert read_cards(PIZZABATTLE.box, folder(*files))[0] == cards
    (tmp_path / "box.xlsx").write_bytes(content := to_workbook(BOX, draft))
    assert read_cards(PIZZABATTLE.box, tmp_path / "box.xlsx")[0] == cards
    sheet = openpyxl.load_workbook(io.BytesIO(content))["ingredients"]
    assert (sheet["A2"].value, sheet["A2"].data_type, sheet["B2"].value) == ("=1+1", "s", 1)


@pytest.mark.parametrize("start", [pb.new_game, pb.new_championship, pb.position])
@pytest.mark.parametrize("form", [str, lambda path: path])
def test_python_takes_a_path(folder, start, form):
    assert json.loads(dumps(start(cards=form(folder()))))["cards"] == SET


def test_the_keys_of_a_set_may_have_capitals():
    rows = [{f"{key.title()} ": value for key, value in row.items()} for row in SET["ingredients"]]
    assert new_game(cards={"Ingredients": rows, "pizzas": SET["pizzas"]}).state.cards["pomodoro"].staple


def test_a_study_file_cannot_name_a_path(folder):
    data = json.loads(dumps(pb.new_game(cards=folder()))) | {"cards": str(folder())}
    with pytest.raises(pb.InvalidSetup, match="There is no card set called"):
        loads(json.dumps(data))


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("  ADD  Prosciutto   Cotto,würstel ", "add prosciutto-cotto würstel"),
        ("add tomato WURSTEL", "add pomodoro würstel"),
        ("\ufeffattack\xa0Wu\u0308rstel", "attack würstel"),
        ("Remove prosciutto cotto WITH Pomodoro", "remove prosciutto-cotto with pomodoro"),
    ],
)
def test_typed_moves_take_names(typed, move):
    assert str(GAME.parse(new_game(cards=SET).state, typed)) == move


def test_a_name_that_means_two_cards_is_refused():
    rows = [SET["ingredients"][0] | {"card": card, "name": None} for card in ("weak", "strong")]
    state = new_game(cards=SET | {"ingredients": rows + SET["ingredients"][1:]}).state
    with pytest.raises(pb.MalformedMove, match="more than one card: weak and strong"):
        GAME.parse(state, "add tomato")


def test_real_names_get_our_art():
    assert icon("prosciutto-cotto") == icon("cotto")
    assert icon("würstel") == icon("wurstel")
    assert "#pb-jar" in icon("prosciutto-crudo")
    assert pizza(("passata",), ("passata",), ()) == pizza(("pomodoro",), ("pomodoro",), ())


def test_a_list_typed_across_cells_is_refused(folder, tmp_path):
    padded = "pizza,ingredients,,\nviennese,Pomodoro,Würstel,\nrossa,Pomodoro Würstel,,\n"
    assert "row 2: The cell after “ingredients” has no header" in refusal(folder(pizzas=padded))[0]
    book = openpyxl.load_workbook(io.BytesIO(to_workbook(BOX, BOX.draft("classic"))))
    book["pizzas"]["C3"] = "olive"
    book.save(tmp_path / "box.xlsx")
    assert "row 3: The cell after “ingredients” has no header" in refusal(tmp_path / "box.xlsx")[0]


def test_ditto_marks_do_not_swallow_a_card(folder):
    head, first, *rest = INGREDIENTS.splitlines()
    dittoed = "\n".join([f"{head},notes", f'{first},"two\nlines"', *(f'{row},"' for row in rest)])
    assert refusal(folder(dittoed))[0].startswith(
        "ingredients.csv, row 3: A quotation mark opens here and closes"
    )


def test_other_files_in_a_folder_are_passed_over(tmp_path):
    (tmp_path / "box.xlsx").write_bytes(to_workbook(BOX, BOX.draft(SET)))
    (tmp_path / "notes.txt").write_text("Bought in June.", encoding="utf-8")
    (tmp_path / "log.txt").write_text("x" * 3_000_000, encoding="utf-8")
    assert read_cards(PIZZABATTLE.box, tmp_path) == (SET, [])


def test_one_file_is_not_read_as_both_tables(tmp_path):
    (tmp_path / "ingredients.csv").write_bytes(to_csv(BOX.layouts[0], BOX.draft(SET)))
    (tmp_path / "menu.csv").write_text(PIZZAS, encoding="utf-8")
    assert read_cards(PIZZABATTLE.box, tmp_path / "ingredients.csv") == (SET, [])


@pytest.mark.parametrize("path", ["~$box.xlsx", "x" * 300, "x" * 300 + ".csv"], ids=range(3))
def test_an_odd_path_is_refused_in_words(path):
    with pytest.raises(pb.InvalidSetup):
        pb.new_game(cards=path)
    with pytest.raises(pb.InvalidSetup):
        pb.load(path)
