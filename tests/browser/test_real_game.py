"""Last night's game is tapped in on a phone."""

from playwright.sync_api import expect

DEAL = {
    f"hand {at}": card for at, card in enumerate(["pomodoro", "mozzarella", "olive", "cotto", "acciughe"])
}
DEAL |= {
    "order 0": "napoli",
    "rival_order 0": "diavola",
    "next_order 0": "margherita",
    "fridge_top 0": "funghi",
}


def test_the_pads_styles_leave_the_fridge_alone(page, dashboard_url):
    page.goto(f"{dashboard_url}#/record")
    for name, value in DEAL.items():
        page.locator(f'select[name="{name}"]').select_option(value, timeout=90_000)
    page.locator("[name=notes]").fill("add tomato")
    page.get_by_role("button", name="Enter the moves").click()
    # The last place in a search's reach, and the one before it.
    widths = page.locator(".fridge .last").evaluate(
        "(last) => [last, last.previousElementSibling].map((place) => place.firstElementChild.offsetWidth)"
    )
    assert abs(widths[0] - widths[1]) <= 1 < widths[0]


def test_a_game_is_tapped_in_on_a_phone_and_survives_a_reload(page, dashboard_url):
    page.set_viewport_size({"width": 390, "height": 664})
    page.goto(f"{dashboard_url}#/record")
    for name, value in DEAL.items():
        page.locator(f'select[name="{name}"]').select_option(value, timeout=90_000)
    page.get_by_role("button", name="Enter the moves").click()

    def tap(*names):
        for name in names:
            choice = page.locator(".pad").get_by_role("button", name=name, exact=True)
            expect(choice).to_be_in_viewport(ratio=1, timeout=90_000)
            expect(page.locator(".pad h3")).to_be_in_viewport(ratio=1)
            choice.click()

    tap("Top the pizza", "Tomato", "Advance", "Draw 1")
    expect(page.locator(".pad h3")).to_contain_text("which card was drawn?", timeout=30_000)
    page.reload()
    tap("Chilli", "Top the pizza", "Salami")
    expect(page.locator(".log [aria-current]")).to_contain_text("4.", timeout=30_000)


def test_moves_are_typed_one_after_another_and_undone_after_a_reload(page, dashboard_url):
    page.goto(f"{dashboard_url}#/record")
    for name, value in DEAL.items():
        page.locator(f'select[name="{name}"]').select_option(value, timeout=90_000)
    page.get_by_role("button", name="Enter the moves").click()
    field, current = page.get_by_label("Or type the move"), page.locator(".log [aria-current]")
    field.click()
    for number, line in enumerate(["I added a tomato", "avanzo", "drew an olive"], 1):
        page.keyboard.type(f"{line}\n")
        expect(current).to_contain_text(f"{number}.", timeout=30_000)
        expect(field).to_have_value("")
    page.keyboard.type("he adds salami and advances\n")
    expect(page.get_by_text("do not make one move")).to_be_visible()
    expect(field).to_have_value("he adds salami and advances")
    page.reload()
    expect(current).to_contain_text("3.", timeout=90_000)
    for number in (2, 1):
        page.get_by_role("button", name="Undo", exact=True).click()
        expect(current).to_contain_text(f"{number}.", timeout=30_000)
