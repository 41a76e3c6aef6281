from playwright.sync_api import expect

expect.set_options(timeout=30_000)


def test_a_pointer_on_a_card_shows_where_it_sends_the_wizard(page, dashboard_url):
    page.goto(dashboard_url)
    page.locator('[data-act="game glastonbury"]').click(timeout=90_000)
    expect(page.locator(".brewing")).to_be_visible()
    page.locator('.file [data-act="new game"]').click()
    page.locator(".dialog form .pill.main").click()
    page.locator("button.herb").first.hover()
    expect(page.locator(".sends:visible")).to_have_count(1)
