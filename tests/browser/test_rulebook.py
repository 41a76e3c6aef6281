import re

import pytest
from playwright.sync_api import expect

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


def test_the_aid_prints_alone_on_one_a4_page_in_both_languages(page, click):
    click("rulebook aid")
    page.evaluate("window.prints = 0; window.print = () => window.prints++; null")
    page.locator("[data-print-aid]").click()
    assert page.evaluate("window.prints") == 1
    for title, other in (("the turn and the score", "it"), ("il turno e i punti", "en")):
        expect(page.locator(".aid h3")).to_contain_text(title)
        page.emulate_media(media="print")
        page.evaluate("dispatchEvent(new Event('beforeprint'))")
        expect(page.locator(".aid-foot")).to_be_visible()
        expect(page.locator(".awning")).to_be_hidden()
        sheets = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", page.pdf(prefer_css_page_size=True))
        assert [tuple(map(float, size)) for size in sheets] == [pytest.approx(A4, abs=2)]
        page.emulate_media(media="screen")
        click(f"language {other}")
