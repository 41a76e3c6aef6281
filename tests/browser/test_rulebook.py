import re

import pytest
from playwright.sync_api import expect

import pizzabattle as pb
from pizzabattle.study.files import dumps

A4 = (595, 842)  # In points


@pytest.fixture
def click(page, dashboard_url):
    def click(*keys):
        for key in keys:
            page.locator(f'[data-act="{key}"]:visible').first.click(timeout=90_000)

    page.goto(dashboard_url)
    click("go rules")
    return click


def test_search_step_calculate_and_change_language(page, click):
    page.get_by_label("Search the rules").press_sequentially("pareggio respinge")
    expect(page.get_by_text("Can I defend with my toppings?")).to_be_hidden()
    click("argument tie")
    expect(page.locator(".example")).to_contain_text("step 1 of 4")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".example")).to_contain_text("2 + 1 is not more than 3.")
    expect(page.locator(".table .attacker")).to_contain_text("Mushroom")
    click("language it")
    expect(page.locator(".example")).to_contain_text("2 + 1 non è più di 3.")

    click("contents", "rulebook calculator")
    page.get_by_role("combobox").select_option("napoli")
    click("calculator add topping acciughe")
    expect(page.locator(".reckoning .total")).to_have_text("Napoli−1")
    click("calculator complete", "calculator add topping acciughe")
    expect(page.locator(".reckoning .total")).to_have_text("Napoli+10")


def sheets(page):
    """The size of each page that the browser really prints."""
    found = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", page.pdf(prefer_css_page_size=True))
    return [tuple(map(float, size)) for size in found]


def print_every_table(page, click, counts):
    for other in ("it", "en"):
        for count in counts:
            click(f"aid players {count}")
            expect(page.locator(".aid h3").first).to_contain_text(str(count))
            assert sheets(page) == [pytest.approx(A4, abs=2)] * 2
        click(f"language {other}")
        expect(page.locator(f'[data-act="language {other}"]')).to_be_hidden()


def test_the_guide_and_the_aid_print_alone_on_two_a4_pages(page, click):
    click("go home", "more", "go aid")
    page.evaluate("window.prints = 0; window.print = () => window.prints++; null")
    page.locator("[data-print-aid]").click()
    assert page.evaluate("window.prints") == 1
    page.locator(".aid-top summary").click()
    page.get_by_label("The draw that ends a turn").select_option("full")
    expect(page.locator(".aid")).to_contain_text("you must draw three cards")
    expect(page.get_by_label("The draw that ends a turn")).to_be_visible()  # A redraw leaves it unfolded.
    print_every_table(page, click, (2, 4))
    page.set_viewport_size({"width": 390, "height": 664})
    assert len(sheets(page)) == 2
    click("go home", "game glastonbury", "go aid")
    print_every_table(page, click, (2, 3, 4))
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(page.locator(".aid-foot").last).to_be_visible()
    expect(page.locator(".awning")).to_be_hidden()


def test_an_owners_longest_names_and_other_rulings_still_fit_the_sheet(page, click):
    kinds = [f"ingrediente-{n}-{'molto-lungo-' * 6}"[:79] + "x" for n in range(12)]
    cards = {
        "ingredients": [
            {"ingredient": kind, "attack": 100 + n, "search": 2, "copies": 9, "staple": n < 4}
            for n, kind in enumerate(kinds)
        ],
        "pizzas": [{"pizza": f"pizza-{n}-{'speciale-' * 7}x", "ingredients": kinds[:9]} for n in range(6)],
    }
    rules = {ruling: readings[-1] for ruling, readings in pb.new_game().game.readings.items()}
    study = dumps(pb.new_game(cards=cards, rules=rules)).encode()
    file = {"name": "own.json", "mimeType": "application/json", "buffer": study}
    page.locator('[data-file="open"]').set_input_files(file)
    expect(page.locator(".board")).to_be_visible()
    click("go home", "more", "go aid")
    expect(page.locator(".aid")).to_contain_text("Shuffle the 108 ingredient cards")
    print_every_table(page, click, (2, 4))


def test_of_two_aids_the_one_in_use_is_printed(page, import_modules):
    widget = "<div class=pb id={}><button>Print</button><div class=aid></div></div>"
    import_modules(widget.format("first") + widget.format("second"), "printing.js")
    page.evaluate("listenToPrinting(first, new AbortController().signal)")
    page.locator("#second button").click()
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(page.locator(".pb.pb-holds-aid")).to_have_id("second")
