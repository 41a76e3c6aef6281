from playwright.sync_api import expect

from pizzabattle.cardsets.box import read_cards
from pizzabattle.games.pizza.spec import PIZZABATTLE

expect.set_options(timeout=30_000)

# Every pizza lists both ingredients, so whatever is dealt can be laid.
FILES = {
    "ingredienti.csv": "La mia scatola\r\nIngrediente;Attacco;Ricerca;Copie;Base\r\n"
    "=Würstel;2,0;3;9;no\r\n<i>Noci;1;x;9;sì\r\n",
    "pizze.csv": "Pizza;Ingredienti\r\nCittà;=Würstel, <i>Noci\r\nCampagna;<i>noci, =würstel\r\n",
}


def act(page, key):
    page.locator(f'[data-act="{key}"]:visible').last.click(timeout=90_000)


def test_upload_a_set_mend_it_and_play_with_it(page, dashboard_url, tmp_path):
    page.goto(dashboard_url)
    act(page, "new game")
    act(page, "own cards")
    files = [
        {"name": name, "mimeType": "text/csv", "buffer": text.encode("cp1252")}
        for name, text in FILES.items()
    ]
    page.locator('[data-file="open cards"]').set_input_files(files)
    expect(page.locator(".cards-status")).to_contain_text("1 thing to mend")
    cell = page.get_by_label("Search, row 2")
    cell.fill("4")
    cell.press("Enter")
    expect(page.locator(".cards-status")).to_contain_text("18 ingredient cards of 2 kinds, and 2 pizzas")
    with page.expect_download() as download:
        act(page, "download workbook")
    download.value.save_as(tmp_path / "cards.xlsx")
    rows = read_cards(PIZZABATTLE.box, tmp_path / "cards.xlsx")[0]["ingredients"]
    assert [(row["name"], row["search"]) for row in rows] == [("=Würstel", 3), ("<i>Noci", 4)]

    page.reload()
    act(page, "new game")
    page.get_by_label("Card set").select_option(label="Your own cards")
    expect(page.locator('[name="pizzas"] option')).to_have_count(2)
    page.get_by_role("button", name="Deal").click()
    act(page, "pick 0")
    page.locator('[data-act^="play add"]:visible').first.click()
    expect(page.locator('[data-act^="pick "]')).to_have_count(4)
    expect(page.locator(".page")).to_contain_text("Città")
    expect(page.locator(".page")).to_contain_text("<i>Noci")
