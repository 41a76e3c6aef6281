import json
import re
from contextlib import suppress
from random import Random

import nbformat
from playwright.sync_api import TimeoutError, expect

import pizzabattle as pb

expect.set_options(timeout=30_000)


def control(within, key):
    return within.locator(f'[data-act="{key}"]:visible').first


def start(page, dashboard_url):
    page.goto(dashboard_url)
    control(page, "more").click(timeout=90_000)
    control(page, "go play").click()
    control(page, "players").click()
    page.select_option("[name=speed]", "fast")
    page.get_by_role("button", name="Keep").click()
    control(page, "go home").click()


def play_to_the_end(page, rng):
    """Click at random. A computer may change the page meanwhile, so each click is chosen in the page."""
    choose = """luck => {
      const all = (selector) => [...document.querySelectorAll(".table.acting " + selector)];
      const step = document.querySelector(".table.acting")?.dataset.step;
      const cards = all('[data-act*="pick"][aria-pressed=false]');
      const offers = all('.decision [data-act^="play"]:not([data-act$="concede"])');
      const picking = ["actions", "defence"].includes(step) && cards.length && luck[0] < 0.9;
      const choices = offers.length ? offers : picking ? cards : all('[data-act^="play"]');
      const key = choices.at(step === "draw" ? -1 : Math.floor(luck[1] * choices.length))?.dataset.act;
      if (!key) return null;
      // Watched from this very instant: the answer to an earlier click may come before the next is made.
      const before = drawn();
      window.redrawn = false;
      const anything = { subtree: true, childList: true, attributes: true, characterData: true };
      new MutationObserver((_, watcher) => {
        window.redrawn = drawn() !== before;
        if (window.redrawn) watcher.disconnect();
      }).observe(document.querySelector(".pb"), anything);
      return key;
    }"""
    # Waiting uses up no luck, so a duel does not depend on the machine's speed.
    luck = [rng.random(), rng.random()]
    while not page.locator(".result").count():
        if not (key := page.evaluate(choose, luck)):
            page.wait_for_timeout(100)
            continue
        luck = [rng.random(), rng.random()]
        # A control that has just gone is no fault: the next round chooses again.
        with suppress(TimeoutError):
            control(page, key).click(timeout=5000)
        page.wait_for_function("window.redrawn")


def saved(page):
    with page.expect_download() as download:
        control(page, "save").click()
    return pb.load(download.value.path())


def deal(page, **choices):
    control(page, "new game").click()
    for name, value in choices.items():
        page.select_option(f"[name={name}]", value)
    page.click(".rare summary")
    page.fill("[name=seed]", "5")


def test_escape_closes_a_dialog_and_then_puts_the_card_down(page, dashboard_url):
    start(page, dashboard_url)
    control(page, "first-game").click()
    control(page, "pick 0").click()
    picked = page.locator(".hand [aria-pressed=true]")
    expect(picked).to_have_count(1)
    control(page, "players").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(picked).to_have_count(1)
    page.keyboard.press("Escape")
    expect(picked).to_have_count(0)


def test_a_whole_game_by_clicks(page, dashboard_url):
    start(page, dashboard_url)
    control(page, "first-game").click()
    play_to_the_end(page, Random(4))
    study = saved(page)
    assert not study.to_move
    assert {"add", "search", "take", "attack", "draw"} < {
        str(n.move).split()[0] for n in study.node.ancestry() if n.seat == 0
    }
    control(page, "tab score").click()
    expect(page.locator(".sheet h3 b")).to_have_text(
        [re.compile(f"^{score} point".replace("-", "−")) for score in study.scores]
    )


def test_a_four_player_game_to_its_ranking(page, dashboard_url):
    start(page, dashboard_url)
    deal(page, players="4", pizzas="2")
    expect(page.locator('[name="seat 3"]')).to_be_visible()
    page.get_by_role("button", name="Deal").click()
    expect(page.locator(".table")).to_have_count(2)
    play_to_the_end(page, Random(1))
    ranked = sorted(saved(page).scores, reverse=True)
    expect(page.locator(".result").first.locator("li b")).to_have_text(
        [re.compile(f"^{n} point".replace("-", "−")) for n in ranked]
    )


def test_a_championship_to_its_winner(page, dashboard_url):
    start(page, dashboard_url)
    deal(page, pizzas="2")
    page.check("[name=championship]")
    page.get_by_role("button", name="Deal").click()
    while True:
        expect(page.locator(".result, .dialog")).to_have_count(0)
        play_to_the_end(page, Random(1))
        control(page, "standings").click()
        expect(page.locator(".dialog .standings")).to_be_visible()
        if page.locator(".champion").count():
            break
        control(page, "next game").click()
    totals = page.locator(".dialog tbody td:nth-of-type(4)").all_inner_texts()
    control(page, "close").click()
    table = pb.standings(saved(page))
    assert table.winner is not None
    assert [int(total.replace("−", "-")) for total in totals] == sorted(table.totals, reverse=True)


def test_the_demo_steps_by_keys_and_fits_the_screen(page, dashboard_url):
    page.goto(dashboard_url)
    control(page, "more").click(timeout=90_000)
    control(page, "demo").click()
    step = page.locator(".story .cap")
    for key, text in (("ArrowRight", "Step 1"), ("ArrowRight", "Step 2"), ("ArrowLeft", "Step 1")):
        expect(step).to_be_visible()
        page.keyboard.press(key)
        expect(step).to_have_text(text)
    page.locator(".story .link").click()
    expect(page.get_by_role("dialog")).to_contain_text("Published rule")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    size = "(({ scrollWidth, scrollHeight }) => [scrollWidth, scrollHeight])(document.querySelector('.pb'))"
    assert page.evaluate(size) == [1366, 768]
    page.set_viewport_size({"width": 390, "height": 844})
    control(page, "front inspector").click()
    expect(page.locator(".fridge")).to_be_in_viewport()
    expect(page.locator(".hand")).to_be_in_viewport(ratio=1)
    assert page.evaluate(size)[0] == 390
    control(page, "go home").click()
    page.locator(".credit").wait_for()
    expect(page.locator(".credit")).not_to_be_in_viewport()
    page.mouse.wheel(0, 2000)
    expect(page.locator(".credit")).to_be_in_viewport()


def test_the_same_file_opens_twice_and_a_huge_one_is_refused(page, dashboard_url, written, file_of, tmp_path):
    page.goto(dashboard_url)
    picker, file = page.locator("[data-file=open]"), file_of(written("add acciughe"))
    for _ in range(2):
        picker.set_input_files(file, timeout=90_000)
        expect(page.locator(".story h3")).to_have_text("Green topped the pizza with anchovy")
        control(page, "back").click()
        expect(page.locator(".story .cap")).to_have_text("The start")
    (huge := tmp_path / "huge.json").write_text(json.dumps("x" * 11_000_000), encoding="utf-8")
    picker.set_input_files(huge)
    expect(page.locator(".notice")).to_contain_text("larger than")


def test_two_explorers_in_jupyterlab_follow_clicks_and_code(page, lab_url, lab_folder):
    cells = (
        "import pizzabattle as pb\nstudy = pb.new_game(seed=1)\npb.explore(study)",
        "pb.explore(pb.new_game(seed=2))",
        "study.back(); print('moves:', study.moves)",
    )
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python"}}
    notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, cells)], metadata=kernel)
    nbformat.write(notebook, lab_folder / "two.ipynb")
    page.set_viewport_size({"width": 1700, "height": 2000})
    page.goto(lab_url.replace("/lab?", "/lab/tree/two.ipynb?reset&"))
    expect(page.locator("#jp-main-statusbar")).to_contain_text("| Idle", timeout=120_000)

    def run(cell):
        page.locator(".jp-Cell .cm-content").nth(cell).click()
        page.keyboard.press("Control+Enter")

    run(0)
    run(1)
    expect(page.locator(".pb .board")).to_have_count(2, timeout=90_000)
    first, second = (page.locator(".pb").nth(n) for n in range(2))
    control(first, "play advance").click()
    expect(first.locator(".story .cap")).to_have_text("Step 2")
    page.keyboard.press("ArrowLeft")
    expect(first.locator(".story .cap")).to_have_text("Step 1")
    expect(second.locator(".story .cap")).to_have_text("The start")
    run(2)
    expect(page.locator(".jp-OutputArea pre").last).to_contain_text("moves: []")
    expect(first.locator(".story .cap")).to_have_text("The start")
    expect(first.locator(".hand pb-icon")).to_have_count(5)


def test_a_click_restyles_what_it_changed_and_not_the_whole_page(page, dashboard_url, browser):
    """One careless `:has()` rule, even for print, makes Chromium restyle everything at every click."""
    page.goto(dashboard_url)
    control(page, "more").click(timeout=90_000)
    control(page, "first-game").click()
    control(page, "pick 0").wait_for()
    everything = page.locator(".pb *").count()
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    control(page, "pick 0").click()
    page.locator('.decision [data-act^="play"]').first.wait_for()
    page.evaluate("new Promise(requestAnimationFrame)")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = [each["args"].get("elementCount", 0) for each in events if each["name"] == "UpdateLayoutTree"]
    assert 0 < max(restyled) < everything / 4


def test_five_open_cards_and_a_long_order_fit_a_phone(page, dashboard_url, tmp_path):
    study = pb.position(rival_hand="tomato tomato fries salami mushroom", orders="capricciosa")
    study.save(file := tmp_path / "wide.json")
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto(dashboard_url)
    page.set_input_files("[data-file=open]", file, timeout=90_000)
    expect(page.locator(".held .mini:not(.back)")).to_have_count(5)
    assert page.evaluate("document.querySelector('.pb').scrollWidth") == 390
