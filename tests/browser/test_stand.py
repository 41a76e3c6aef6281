from playwright.sync_api import expect

from pizzabattle.app.kiosk.stand import PATIENCE

STORED = "[{ ...localStorage }, { ...sessionStorage }]"
HURRY = f"""{{
  const wait = setTimeout;
  window.setTimeout = (call, ms, ...more) => wait(call, ms === {PATIENCE} ? 4000 : ms, ...more);
}}"""


def test_a_visitor_comes_and_goes_and_the_owners_storage_is_as_it_was(page, dashboard_url):
    page.add_init_script(HURRY)
    page.set_default_timeout(90_000)
    page.goto(dashboard_url)
    for key in ("go play", "play advance"):
        page.click(f'[data-act="{key}"]')
    page.wait_for_function("sessionStorage['pizzabattle-kept']?.includes('advance')")
    page.goto(f"{dashboard_url}#/kiosk")
    page.wait_for_selector(".come-and-play")
    stored = page.evaluate(STORED)
    page.reload()
    page.wait_for_selector(".come-and-play")
    page.evaluate("history.back()")
    page.mouse.click(300, 300)
    page.click('[data-act="lesson show"]')
    page.wait_for_selector(".coach-verdict.right")
    page.wait_for_selector(".come-and-play")
    assert page.url.endswith("#/kiosk") and page.evaluate(STORED) == stored
    page.goto(f"{dashboard_url}#/play")
    expect(page.locator(".story h3")).to_contain_text("You advanced", timeout=30_000)
