"""Cards that move, on frames recorded from the browser, and cards that are dragged."""

import math

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import visit
from tests.browser.phone import UNSEEN, act

# Presses a control, stops whatever then moves, and gives the middle of `mover` at five times on its way.
FRAMES = """async ([control, mover]) => {
  const at = () => document.querySelector(".flights").dataset.at;
  const was = at();
  document.querySelector(control).click();
  while (at() === was) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  const moving = document.querySelector(mover);
  const [animation] = moving?.getAnimations() ?? [];
  if (!animation) return [];
  const { endTime } = animation.effect.getComputedTiming();
  animation.pause();
  const frames = [0, 0.25, 0.5, 0.75, 0.999].map((share) => {
    animation.currentTime = share * endTime;
    const { x, y, width, height } = moving.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });
  animation.finish();
  return frames;
}"""
CARD = ".pb-sky .flying"


def middle(page, selector):
    box = page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.fixture
def table(dashboard_url, written, file_of):
    def table(page, *moves):
        page.goto(dashboard_url)
        page.set_input_files("[data-file=open]", file_of(written(*moves)), timeout=60_000)
        page.wait_for_selector(".table")
        return page

    return table


def test_a_card_goes_to_the_pizza_and_back_and_a_jump_is_not_shown(page, table):
    table(page)
    page.click(act("pick 0"))
    page.wait_for_selector(act("play add acciughe"))
    hand, pizza = middle(page, act("pick 0")), middle(page, ".near-side .here")
    frames = page.evaluate(FRAMES, [act("play add acciughe"), CARD])
    assert math.dist(frames[0], hand) < 20 and math.dist(frames[-1], pizza) < 5
    left = [math.dist(each, pizza) for each in frames]
    assert left == sorted(left, reverse=True)
    frames = page.evaluate(FRAMES, [act("back"), CARD])
    assert math.dist(frames[0], pizza) < 5 and math.dist(frames[-1], hand) < 20
    page.click(act("forward"))
    page.click(act("play bake"))
    page.click(act("play stack"))
    page.wait_for_selector(act("play draw 1"))
    assert page.evaluate(FRAMES, [act("start"), CARD]) == []


def test_the_pizza_slides_and_a_drawn_card_leaves_the_fridge_at_its_bottom(page, table):
    table(page)
    station, bottom = middle(page, ".near-side .here"), middle(page, ".next .tile:last-child")
    frames = page.evaluate(FRAMES, [act("play advance"), ".near-side .here"])
    assert math.dist(frames[0], station) < 3 and frames[-1][0] > station[0] + 20
    frames = page.evaluate(FRAMES, [act("play draw 1"), CARD])
    assert math.dist(frames[0], bottom) < 5


def test_reduced_motion_gets_a_still_arrow(browser, table):
    with visit(browser, viewport={"width": 1366, "height": 768}, reduced_motion="reduce") as page:
        table(page).click(act("lay all"))
        expect(page.locator(".pb-sky .arrow")).to_have_count(1)
        assert page.evaluate("document.getAnimations().length") == 0


def test_a_finger_drags_a_card_and_a_drop_elsewhere_does_nothing(browser, table):
    with visit(browser, viewport={"width": 1024, "height": 768}, has_touch=True) as page:
        finger = table(page).context.new_cdp_session(page)

        def drag(*way):
            for kind, (x, y) in zip(("touchStart", "touchMove", "touchMove"), way, strict=True):
                finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
            finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

        pizza, rival = middle(page, ".near-side .here"), middle(page, ".far-side .here")
        drag(middle(page, act("pick 1")), rival, pizza)
        drag(middle(page, act("pick 0")), rival, pizza)
        expect(page.locator(".hand .card")).to_have_count(3)
        expect(page.locator(".hand .card").first).to_contain_text("Olive")


def test_the_rivals_line_and_both_tools_are_on_every_screen(page, table, written):
    table(page, "advance", "draw 0", "attack olive", "concede", "kidnap pomodoro", "advance", "draw 2")
    for width, height in (1366, 650), (1180, 820), (1024, 768), (390, 664), (844, 390), (664, 390):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function("document.querySelector('#rendered_cells').offsetHeight >= innerHeight - 1")
        wanted = [".news > p", act("hint"), act("take back"), ".hand .card", ".decision button"]
        # Voila hears of the new size a moment after the browser.
        page.wait_for_function(f"(wanted) => !({UNSEEN})(wanted).length", arg=wanted)
    page.set_viewport_size({"width": 390, "height": 664})
    page.click(act("front side"))
    page.wait_for_selector(".story")
    assert not page.evaluate(UNSEEN, [".story h3"])
