from playwright.sync_api import expect

expect.set_options(timeout=60_000)


def click(page, key):
    page.locator(f'[data-act="{key}"]:visible').first.click(timeout=90_000)


def top_with(page, place, card, name):
    click(page, f"pick {place}")
    click(page, f"play add {card}")
    expect(page.locator(".story h3")).to_have_text(f"You topped the pizza with {name}")
    page.wait_for_function("card => sessionStorage['pizzabattle-kept']?.includes('add ' + card)", arg=card)


def test_two_tabs_each_come_back_to_their_own_move_and_a_closed_one_is_offered(page, dashboard_url):
    other = page.context.new_page()
    for tab, move in ((page, (0, "mozzarella", "mozzarella")), (other, (3, "cotto", "ham"))):
        tab.goto(dashboard_url)
        click(tab, "first-game")
        top_with(tab, *move)
    for tab, name in ((page, "mozzarella"), (other, "ham")):
        tab.reload()
        expect(tab.locator(".story h3")).to_have_text(f"You topped the pizza with {name}", timeout=90_000)
    other.close()
    third = page.context.new_page()
    third.goto(dashboard_url)
    expect(third.locator('[data-act^="recent"]')).to_have_count(2, timeout=90_000)
    before = third.evaluate("Object.keys(localStorage)")
    click(third, "recent 0")
    expect(third.locator(".story h3")).to_have_text("You topped the pizza with ham")
    third.wait_for_function("before => before.some(key => !(key in localStorage))", arg=before)


def test_a_killed_kernel_shows_a_banner_and_the_study_comes_back(page, dashboard_url):
    page.goto(dashboard_url)
    click(page, "first-game")
    top_with(page, 3, "cotto", "ham")
    # The page's own farewell, which stops its kernel, while the page stays.
    page.evaluate("""() => {
      const { kernelId } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
      const _xsrf = document.cookie.match(/_xsrf=([^;]*)/)[1];
      navigator.sendBeacon(`/voila/api/shutdown/${kernelId}`, new URLSearchParams({ _xsrf }));
    }""")
    banner = page.get_by_text("The connection is lost")
    expect(banner).to_be_visible()
    expect(banner).to_be_hidden()
    click(page, "back")
    expect(page.locator(".story .cap")).to_have_text("The start")
    click(page, "forward")
    expect(page.locator(".story h3")).to_have_text("You topped the pizza with ham")


def test_two_tabs_write_on_one_score_sheet(page, dashboard_url):
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto(dashboard_url)
        click(tab, "go score-pad")
    for count, tab in enumerate((page, other), 1):
        click(tab, "credit 0")
        for each in (page, other):
            expect(each.locator(".pad-columns li")).to_have_count(count)
