import pytest

import pizzabattle as pb
from pizzabattle.cardsets.box import to_workbook
from pizzabattle.games.pizza.cards.box import BOX
from pizzabattle.games.pizza.rules.cards import card_set

INGREDIENTS = "Ingrediente;Attacco;Ricerca;Copie;Base\nPomodoro;1;5;10;sì\n<b>Noci</b>;2;3;10;no\n".encode(
    "cp1252"
)
PIZZAS = b"pizza,ingredients\nUna,pomodoro <b>noci</b>\n=Due,pomodoro <b>noci</b>\n"


@pytest.fixture
def visit(drive):
    def visit(widget=None, **browser):
        page = drive(widget or pb.explore(), **browser)
        page.click("new game", "own cards")
        return page

    return visit


def stored(page):
    return page.stored("browser")


def deal(page, cards):
    page.click("new game")
    page.submit("deal", {"cards": cards, "pizzas": "2"})
    return page.widget.study.state.cards


def test_two_files_in_turn_make_a_set_that_the_browser_keeps(visit):
    page = visit()
    page.upload(PIZZAS, "open cards", "pizze.csv")
    assert "pizze.csv, row 2: There is no ingredient called “<b>noci</b>”" in page.text
    assert not page.keys("play own")
    page.upload(INGREDIENTS, "open cards", "ingredienti.csv")
    assert "20 ingredient cards of 2 kinds, and 2 pizzas" in page.text
    later = visit(**stored(page))
    assert list(deal(later, "own").pizzas) == ["una", "=due"]
    assert "<b>Noci" not in page.widget.html + later.widget.html


def test_typing_names_faults_and_undo_takes_them_back(visit):
    page = visit()
    page.submit("cell ingredients 2 attack", {"any": "three"})
    assert "Ingredients, row 3: Attack must be a whole number" in page.text
    page.click("undo", "add pizzas", "delete pizzas 0")
    page.submit("cell ingredients 0 staple")
    added = page.keys("delete pizzas")[-1].replace("delete", "cell")
    page.submit(f"{added} pizza", {"any": " Rossa "})
    page.submit(f"{added} ingredients", {"any": "Pomodoro, olive"})
    page.click("download pizzas")
    assert page.download.endswith(b'Rossa,"Pomodoro, olive"\r\n')
    cards = deal(page, "own")
    assert (cards["funghi"].attack, cards["pomodoro"].staple, "margherita" in cards.pizzas) == (
        3,
        False,
        False,
    )


def test_a_refused_file_changes_nothing_and_stays_in_sight(visit):
    page = visit()
    page.upload(b"nothing,here", "open cards", "a.csv")
    assert not stored(page)
    page.upload(to_workbook(BOX, BOX.draft("fierce")), "open cards", "b.xlsx")
    assert "Not opened. a.csv has no table" in page.text
    assert deal(page, "own") == card_set("fierce")


@pytest.mark.parametrize(
    "text", ["{", '{"format": 2, "tables": {}}', '{"format": 1, "tables": {"pizzas": [3]}}']
)
def test_what_the_browser_kept_is_checked(visit, text):
    page = visit(**{"browser cards pizzabattle": text})
    assert "60 ingredient cards" in page.text
    assert not stored(page)


def test_the_set_of_an_opened_study_is_on_offer(visit):
    own = card_set().to_json()
    own["ingredients"][0]["attack"] = 7
    assert deal(visit(pb.explore(pb.new_game(cards=own))), "study")["pomodoro"].attack == 7


def test_only_the_server_names_a_path(visit, drive, tmp_path, monkeypatch):
    (tmp_path / "ingredients.csv").write_bytes(INGREDIENTS)
    (tmp_path / "pizzas.csv").write_bytes(PIZZAS)
    assert deal(visit(), str(tmp_path)) == card_set()
    monkeypatch.setenv("PIZZABATTLE_CARDS", str(tmp_path))
    assert list(deal(visit(pb.dashboard()), "").pizzas) == ["una", "=due"]
    (tmp_path / "pizzas.csv").unlink()
    assert "no table “pizzas”" in drive(pb.dashboard()).text
