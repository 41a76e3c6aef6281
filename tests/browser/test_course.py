"""Both courses, puzzles and homework, by touch on a small phone."""

import json

import pytest
from playwright.sync_api import expect

import pizzabattle as pb
from pizzabattle.registry import find_game, games
from pizzabattle.teaching.course import guided_game, load_course, shipped_lessons
from pizzabattle.teaching.puzzles.shelf import shipped
from tests.browser.conftest import visit
from tests.browser.phone import CONTROLS, act

TASK = ".coach-task > p:first-of-type"
WAY_OUT = act("lesson map"), ".language"


def picks(within, cards, among):
    left = list(among)
    for card in cards:
        left[place := left.index(card)] = None
        yield f'{within} [data-act$="pick {place}"]'


def taps_for(game, node):
    """The controls that make a move, of which the last plays it."""
    move, me = game.choice(node.move), node.parent.state.players[node.seat]
    if move.verb == "summon":
        yield act("summon")
    if move.verb == "remove":
        yield act(f"hostile {me.hostile.index(move.hostiles[0])}")
    if move.verb == "stack":
        yield from picks(".tray", move.cards, me.toppings + me.hostile)
    elif move.verb in ("add", "search", "attack", "defend", "remove"):
        yield from picks(".hand", move.cards, me.hand)
    # At the last station, the only button that bakes is the one that advances.
    yield act(f"play {move}") + f", {act('play advance')}" * (move.verb == "bake")


def take_hints(phone, most, *needed):
    for _ in range(most):
        if phone.has(act("lesson hint")):
            phone.tap(act("lesson hint"), TASK, *needed)
            phone.sees(".coach-hint[aria-current]", TASK, *needed)


def play(phone, game, step, hints):
    """The hints come with the first move half made, when the screen is at its fullest."""
    for node in step.solution:
        first = node.parent is step.node
        if node.seat != step.seat or (not first and game.forced(node.parent.state, step.seat)):
            continue
        *choosing, last = taps_for(game, node)
        for control in choosing:
            phone.tap(control, TASK, CONTROLS)
        if first and hints:
            phone.page.wait_for_selector(last)
            take_hints(phone, len(step.task.hints) + 1, CONTROLS)
        phone.tap(last, TASK, CONTROLS)


def answer(phone, task, hints):
    controls = ".coach-choices button" if task.choices else ".coach form :is(input, button)"
    take_hints(phone, len(task.hints) * hints, controls)
    if task.choices:
        phone.tap(act(f"answer {task.answers[0]}"), TASK, controls)
    else:
        phone.sees(TASK, controls)
        phone.page.fill(".coach input", f"{task.answers[0]}{'%' * bool(task.chance)}")
        phone.tap(".coach form button", TASK)


def take(phone, lesson, hints=True):
    """All of a lesson but the tap that leaves its last step."""
    page = phone.page
    for number, step in enumerate(lesson.steps):
        if number:
            phone.tap(act("lesson on"))
        page.wait_for_selector(f".coach-task, {act('lesson on')}")
        phone.sees(*WAY_OUT)
        if step.task:
            if step.task.goal:
                play(phone, lesson.study.game, step, hints)
            else:
                answer(phone, step.task, hints)
            page.wait_for_selector(".coach-verdict.right")
            page.wait_for_selector(act("lesson on"))
            phone.sees(".coach-verdict > b", act("lesson on"), *WAY_OUT)


@pytest.mark.parametrize("game", games())
def test_a_newcomer_takes_the_whole_course_and_the_browser_remembers(phone, game):
    page, course = phone.page, load_course(find_game(game))
    phone.open(f"learn/{course.ids[0]}")
    for lesson in course:
        if lesson.id != course.ids[0]:
            phone.tap(act("lesson next"))
        take(phone, lesson, hints=not lesson.about.test)
        phone.tap(act("lesson on"))
        if lesson.about.test:
            expect(page.locator(".lesson-end")).to_contain_text(
                f"{lesson.tasks} {'of' if phone.language == 'en' else 'su'} {lesson.tasks}"
            )
    phone.tap(act("lesson map"))
    expect(page.locator(".course-map .done")).to_have_count(len(course.lessons))
    if game == "pizzabattle":
        expect(page.locator("[data-timer]")).to_have_count(0)  # Or the reload would return to the last step.
        page.reload()
        expect(page.locator(".course-map .done")).to_have_count(len(course.lessons))


@pytest.mark.parametrize("game", games())
def test_a_newcomer_wins_the_guided_game(phone, game):
    phone.open(game)
    phone.tap(act("welcome"))
    take(phone, guided_game(find_game(game)), hints=False)
    phone.tap(act("lesson on"))
    phone.tap(act("welcome play"))
    phone.page.wait_for_selector("[data-page=play]")


def letters(puzzle):
    """Read from the file, since opening every puzzle would take longer than solving these."""
    return len(str(json.loads(puzzle.text)["notes"]["0"]))


@pytest.mark.parametrize("game", games())
def test_the_wordiest_puzzle_of_each_theme(phone, game):
    wordiest = {each.about.theme: each for each in sorted(shipped(find_game(game)).values(), key=letters)}
    assert wordiest
    for puzzle in (each.lesson() for each in wordiest.values()):
        phone.open(f"practise/{puzzle.id}")
        expect(phone.page.locator(".coach-task")).to_be_visible(timeout=60_000)
        take(phone, puzzle)
        phone.tap(act("lesson map"))


@pytest.mark.parametrize("phone", ["it"], indirect=True)
def test_the_lessons_on_playing_well(phone):
    for lesson in shipped_lessons(find_game("pizzabattle").load_puzzles().lessons):
        phone.open(f"practise/{lesson.id}")
        take(phone, lesson)
        phone.tap(act("lesson map"))


@pytest.mark.parametrize("phone", ["it"], indirect=True)
def test_homework(phone, tmp_path):
    pb.homework(file := tmp_path / "homework.json", "searching")
    phone.open("home")
    phone.page.locator("[data-file=open]").first.set_input_files(file)
    phone.page.fill("[name=name]", "Ada")
    phone.tap(".course-map form .pill.main", "[name=name]")
    phone.tap(".course-map li:first-child button")
    take(phone, load_course(find_game("pizzabattle"))["searching"])


def test_the_newcomers_button_stands_under_the_first_screens_words(page, dashboard_url):
    page.goto(dashboard_url)
    button = page.locator(act("welcome")).bounding_box(timeout=120_000)
    words, hero = (page.locator(each).bounding_box() for each in (".hero h2", ".hero"))
    assert button["x"] == words["x"] and words["y"] < button["y"] < hero["y"] + hero["height"]


def test_nothing_can_be_tapped_before_the_page_is_the_one_asked_for(browser, dashboard_url):
    watch = """window.seen = new Set();
    new MutationObserver(() => {
      const button = document.querySelector('[data-act="welcome"]');
      if (button?.checkVisibility()) seen.add(button.textContent);
    }).observe(document, { childList: true, subtree: true })"""
    with visit(browser, locale="it") as page:
        page.add_init_script(watch)
        page.goto(f"{dashboard_url}#/glastonbury")
        page.wait_for_selector(act("language en"), timeout=120_000)
        assert page.evaluate("[...seen]") == [page.locator(act("welcome")).text_content()]
