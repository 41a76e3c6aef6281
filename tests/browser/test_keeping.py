import pytest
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
        click(tab, "more")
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
    click(page, "more")
    click(page, "first-game")
    top_with(page, 3, "cotto", "ham")
    # The page's own farewell, which stops its kernel, while the page stays.
    page.evaluate("""() => {
      const { kernelId } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
      const _xsrf = document.cookie.match(/_xsrf=([^;]*)/)[1];
      navigator.sendBeacon(`/voila/api/shutdown/${kernelId}`, new URLSearchParams({ _xsrf }));
    }""")
    banner = page.get_by_text("Python process has ended")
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
        click(tab, "more")
        click(tab, "go score-pad")
    for count, tab in enumerate((page, other), 1):
        click(tab, "credit 0")
        for each in (page, other):
            expect(each.locator(".pad-columns li")).to_have_count(count)


def test_typing_outlasts_a_reload_that_the_kernel_never_hears_of(page, dashboard_url):
    def type_and_reload(selector, text):
        page.locator(selector).first.wait_for()
        page.evaluate("() => { WebSocket.prototype.send = () => {} }")
        page.locator(selector).first.fill(text)
        page.reload()
        expect(page.locator(selector).first).to_have_value(text)
        page.wait_for_function("!sessionStorage['pizzabattle-unheard']")

    page.goto(f"{dashboard_url}#/teach/write")
    type_and_reload("textarea[name=note]", "To the last letter")
    assert "To the last letter" in page.evaluate("sessionStorage['pizzabattle-kept']")
    click(page, "task")
    type_and_reload("textarea[name=prompt]", "How many?")
    page.keyboard.press("Escape")
    click(page, "new game")
    click(page, "own cards")
    type_and_reload('[name="cell pizzas 0 pizza"]', "Mine")


def test_a_double_click_acts_once_but_adding_and_stepping_repeat(page, dashboard_url):
    def twice(key):
        page.locator(f'[data-act="{key}"]').dblclick()

    rows = page.locator(".pad-columns li")
    page.goto(f"{dashboard_url}#/score-pad")
    twice("calculator add topping pomodoro")
    expect(page.locator('[data-act="calculator add topping pomodoro"] b')).to_have_text("×2")
    for key in ("credit 0", "credit 0", "credit 0", "strike 0"):
        twice(key)
    click(page, "pad players 4")  # Its answer comes after that of every click before it.
    expect(page.locator('[data-act="credit 3"]')).to_be_visible()
    assert rows.count() == 2
    click(page, "go home")
    click(page, "more")
    click(page, "first-game")
    top_with(page, 0, "mozzarella", "mozzarella")
    click(page, "play advance")
    page.keyboard.press("Home")
    expect(page.locator(".story .cap")).to_have_text("The start")
    twice("forward")
    expect(page.locator(".story .cap")).to_contain_text("2")


@pytest.fixture
def storage(page, import_modules):
    import_modules('<div class="pb"></div>', "storage.js")
    return page.locator(".pb")


def test_no_study_is_pushed_out_and_a_full_storage_says_so_until_there_is_room(page, storage):
    page.evaluate(
        "() => { for (let n = 0; n < 12; n++) store({ store: `left ${n}`, text: 'x'.repeat(400_000) }) }"
    )
    page.evaluate("store({ store: 'left own', text: 'y'.repeat(600_000) })")
    assert storage.get_attribute("class") == "pb not-stored" and page.evaluate("localStorage.length") == 12
    page.evaluate("store({ store: 'left 0', text: '', only_over: 'what that tab held before it worked on' })")
    assert page.evaluate("localStorage.length") == 12
    page.evaluate("store({ store: 'left 0', text: '', only_over: 'x'.repeat(400_000) })")
    assert storage.get_attribute("class") == "pb" and page.evaluate("localStorage.length") == 12


@pytest.mark.parametrize(
    ("shelf", "effect", "warning"),
    [
        ("localStorage", "store({ store: 'browser cards', text: 'mine' })", "not-stored"),
        ("sessionStorage", "store({ store: 'tab editor', text: 'mine' })", "not-kept"),
    ],
)
def test_a_refused_storage_says_so(page, storage, shelf, effect, warning):
    page.evaluate("name => { Object.defineProperty(window, name, { get() { throw new Error() } }) }", shelf)
    page.evaluate(effect)
    assert (
        storage.get_attribute("class") == f"pb {warning}"
        and page.evaluate("storedValues()")["tab study"] == ""
    )


def test_a_late_page_does_not_undo_typing_in_a_field_that_was_left(page, import_modules):
    import_modules('<div class="pb"></div>', "morph.js", "input.js")
    page.evaluate("""() => {
      const root = document.querySelector(".pb");
      const paint = painter(root);
      window.show = (a) =>
        paint(`<form data-draft="f"><input name="a" value="${a}"/><input name="b"/></form>`);
      listenToInput(root, () => {});
      show("");
    }""")
    page.fill("[name=a]", "the whole of it")
    page.focus("[name=b]")
    page.evaluate("show('the wh')")
    assert page.input_value("[name=a]") == "the whole of it"


def test_typing_stays_in_its_row_while_another_tab_deletes_one_above(page, dashboard_url):
    other = page.context.new_page()
    for tab in (other, page):
        tab.goto(f"{dashboard_url}#/cards")
    field, rows = page.locator('[name="cell pizzas 3 pizza"]'), page.locator('[data-act^="delete pizzas"]')
    field.click(timeout=60_000)
    name = field.input_value()
    other.locator('[data-act="delete pizzas 1"]').dispatch_event("click", timeout=60_000)
    expect(rows).to_have_count(11)
    page.keyboard.press("End")
    page.keyboard.type(" due")
    expect(other.locator('[name="cell pizzas 3 pizza"]')).to_have_value(f"{name} due")


def move_while_the_line_is_deaf(page, sockets, address, wake=lambda socket: None):
    """Tops the pizza while all answers are lost, and waits for the page and its storage to catch up."""
    deaf, lost, routed = [], [], []

    def route(socket):
        routed.append(socket)
        server = socket.connect_to_server()
        server.on_message(lambda message: lost.append(str(message)) if deaf else socket.send(message))

    page.route_web_socket(sockets, route)
    page.goto(address)
    click(page, "new game")
    page.locator("summary:visible").first.click()
    page.locator('[name="seed"]').fill("7")
    page.keyboard.press("Enter")
    click(page, "pick 0")
    page.locator('[data-act="play add mozzarella"]').wait_for()
    deaf.append(True)
    click(page, "play add mozzarella")
    for _ in range(600):
        if not any("You topped the pizza" in message for message in lost):
            page.wait_for_timeout(100)
    deaf.clear()
    wake(routed[-1])
    expect(page.locator(".story h3")).to_have_text("You topped the pizza with mozzarella")
    page.wait_for_function("sessionStorage['pizzabattle-kept'].includes('add mozzarella')", timeout=60_000)


def test_a_move_whose_answer_was_lost_is_stored_once_the_line_is_back(page, dashboard_url):
    move_while_the_line_is_deaf(page, "**/channels*", dashboard_url + "#/play")
