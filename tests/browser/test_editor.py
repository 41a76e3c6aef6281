from playwright.sync_api import expect

import pizzabattle as pb

expect.set_options(timeout=30_000)

# A table in mid-game, as its player would copy it. docs/editor.md gives the count of these clicks.
CLICKS = [
    *("pick capricciosa", "pick olive", "pick acciughe", "pick salamino", "pick funghi", "pick pomodoro"),
    *("pick diavola", "pick napoli", "pick ?"),
    *("top 0 pomodoro", "top 0 mozzarella", "top 0 cotto", "station 0 2"),
    *("top 1 pomodoro", "top 1 salamino", "station 1 3", "zone hostile 1", "pick zucchine"),
    *("take hand 1 4", "pick olive"),
    *("zone top 0", "pick wurstel", "pick patatine", "pick mozzarella", "searched"),
]
TABLE = {
    "order": "capricciosa",
    "hand": "olive anchovy salami mushroom tomato",
    "toppings": "tomato mozzarella ham",
    "station": 2,
    "score": 8,
    "rival_order": "diavola",
    "rival_hand": "olive ? ? ?",
    "rival_toppings": "tomato salami",
    "rival_hostile": "courgette",
    "rival_station": 3,
    "rival_score": 12,
    "orders": "napoli ?",
    "fridge_top": "frankfurter fries mozzarella",
    "searched": True,
}


def click(page, *keys):
    """Waits for each click's answer, since the same key may then mean another place."""
    for key in keys:
        control = page.locator(f'[data-act="{key}"]:visible').first
        control.wait_for(timeout=90_000)
        before = page.evaluate("drawn()")
        control.click()
        page.wait_for_function("old => drawn() !== old", arg=before)


def type_number(page, label, number):
    field = page.get_by_label(label, exact=True)
    field.fill(str(number))
    field.press("Enter")
    expect(field).to_have_attribute("value", str(number))


def test_a_table_is_copied_and_saved(page, dashboard_url):
    page.goto(dashboard_url)
    click(page, "go analyse", "door editor", *CLICKS)
    type_number(page, "Green’s points", 8)
    type_number(page, "Red’s points", 12)
    assert page.locator(".pb").bounding_box()["height"] <= 768
    click(page, "zone hand 0", "pick cotto")
    expect(page.locator(".defects")).to_contain_text("Green holds 6 cards")
    page.keyboard.press("z")
    click(page, "analyse")
    expect(page.locator("[data-page=analyse] .hand .card")).to_have_count(5)
    with page.expect_download() as download:
        page.locator('[data-act="save"]').click()
    assert pb.load(download.value.path()).state == pb.position(**TABLE).state


def test_was_that_legal_on_a_phone(page, dashboard_url):
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(dashboard_url)
    click(page, "go analyse", "door check", "pick olive", "pick napoli", "pick cotto")
    verdict = page.locator(".ruling > h2")
    expect(verdict).to_have_text("The attack was legal, but the defence was not.")
    type_number(page, "Attack value of ham", 4)
    expect(verdict).to_have_text("Both were legal: the attack is repelled.")
    click(page, "zone recipe", "pick olive")
    expect(verdict).to_have_text("The attack was not legal.")
    expect(verdict).to_be_in_viewport()
    expect(page.locator(".both-readings h3")).to_contain_text(["was not legal", "is repelled"])
    assert page.locator(".pb").evaluate("root => root.scrollWidth") <= 390
    click(page, "rule own-kind")
    expect(page.get_by_role("dialog")).to_contain_text("never fights its own kind")
