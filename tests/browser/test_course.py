"""The whole course, by clicks."""

import pytest
from playwright.sync_api import expect

from pizzabattle.registry import find_game
from pizzabattle.teaching.course import load_course

GAME = find_game("pizzabattle")
COURSE = load_course(GAME)


def click(page, key):
    page.locator(f'[data-act="{key}"]:visible').first.click()


def pick(page, within, places):
    for place in places:
        control = page.locator(f'{within} [data-act="pick {place}"]')
        control.click()
        expect(control).to_have_attribute("aria-pressed", "true")


def places_of(cards, among):
    left = list(among)
    for card in cards:
        left[place := left.index(card)] = None
        yield place


def make_move(page, node):
    move, me = GAME.game.choice(node.move), node.parent.state.players[node.seat]
    page.wait_for_selector(".table.acting")
    if move.verb == "remove":
        click(page, f"hostile {me.hostile.index(move.hostiles[0])}")
    if move.verb == "stack":
        pick(page, ".tray", places_of(move.cards, me.toppings + me.hostile))
    elif move.verb in ("add", "search", "attack", "defend", "remove"):
        pick(page, ".hand", places_of(move.cards, me.hand))
    before = page.locator(".coach-words").get_attribute("data-follow")
    click(page, f"play {move}")
    expect(page.locator(".coach-words")).not_to_have_attribute("data-follow", before)


def solve(page, step):
    if step.solution:
        seat = step.seat
        for node in step.solution:
            if node.seat == seat and not GAME.game.forced(node.parent.state, seat):
                make_move(page, node)
    elif step.task.choices:
        click(page, f"answer {step.task.answers[0]}")
    else:
        page.locator(".coach input").fill(str(step.task.answers[0]))
        page.keyboard.press("Enter")
    page.wait_for_selector(".coach-verdict.right")


def test_a_newcomer_takes_the_whole_course_and_the_browser_remembers(page, dashboard_url):
    page.goto(dashboard_url)
    page.set_default_timeout(60_000)
    click(page, "go learn")
    for lesson in COURSE:
        click(page, "lesson next")
        for number, step in enumerate(lesson.steps, 1):
            page.wait_for_selector(f'.coach progress[aria-label="Step {number} of {len(lesson.steps)}"]')
            if step.task:
                solve(page, step)
            click(page, "lesson on")
        page.wait_for_selector(".lesson-end")
    expect(page.locator(".lesson-end")).to_contain_text("Right at the first try: 6 of 6")
    expect(page.locator("[data-timer]")).to_have_count(0)  # Or the reload would return to the last step.
    page.goto(dashboard_url + "#/learn")
    page.reload()
    expect(page.locator(".course-map .done")).to_have_count(len(COURSE.lessons))


@pytest.mark.parametrize("lesson", ["goal", "searching", "removal"])
def test_on_a_phone_the_task_stays_in_sight_with_the_hand(page, dashboard_url, lesson):
    page.set_viewport_size({"width": 390, "height": 740})
    page.goto(dashboard_url)
    page.set_default_timeout(60_000)
    click(page, "go learn")
    click(page, f"lesson open {lesson}")
    page.wait_for_selector(".coach-task")
    page.mouse.move(190, 450)
    for scroll in (0, -2000):
        page.mouse.wheel(0, scroll)
        expect(page.locator(".coach-task > p")).to_be_in_viewport(ratio=0.95)
        expect(page.locator(".hand")).to_be_in_viewport(ratio=0.95)
        coach, hand = (page.locator(part).bounding_box() for part in (".coach", ".hand"))
        assert coach["y"] + coach["height"] < hand["y"]
