"""A teacher's way through the real page, and the files that come out of it."""

import re

import pytest
from playwright.sync_api import expect

import pizzabattle as pb
from pizzabattle.registry import GAMES
from pizzabattle.study.links import study_link
from pizzabattle.teaching.course import shipped_lessons
from pizzabattle.teaching.homework.homework import load_homework

expect.set_options(timeout=30_000)


def nasty(name):
    return (
        f'{name} </textarea></title></script><img src=x onerror="window.ran=1"><script>window.ran=1</script>'
    )


def click(page, *keys):
    for key in keys:
        page.locator(f'[data-act="{key}"]:visible').last.click()


def fill(page, **fields):
    for name, text in fields.items():
        page.locator(f"[name={name}]").fill(text)
        page.locator(f"[name={name}]").blur()
        expect(page.locator(f"[name={name}]")).to_have_js_property("defaultValue", text)


def downloaded(page, key, folder):
    with page.expect_download() as download:
        click(page, key)
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def shows_as_text(page, *names):
    for name in names:
        expect(page.locator("body")).to_contain_text(nasty(name))
    assert page.evaluate("[window.ran, document.querySelector('img[src=x]')]") == [None, None]


def test_write_save_reopen_and_present(page, dashboard_url, tmp_path):
    page.goto(dashboard_url)
    click(page, "go teach", "teach new", "tab chapters")
    fill(page, title=nasty("Title"), name="Opening")
    click(page, "tab step")
    fill(page, note=nasty("Note"))
    page.locator("[name=part]").select_option("hand")
    expect(page.locator(".hand[data-lit]")).to_be_visible()
    click(page, "task")
    fill(page, prompt=nasty("Prompt"), answers="5", hints=nasty("Hint"), explanation=nasty("Why"))
    page.get_by_role("button", name="Keep").click()
    click(page, "play advance")
    expect(page.locator(".writing")).to_contain_text("step 2")  # With a full hand, the draw plays itself.
    page.locator("[name=pause]").check()
    expect(page.locator("[name=pause]")).to_have_js_property("defaultChecked", True)
    saved = downloaded(page, "save", tmp_path)

    page.close()
    page = page.context.new_page()
    page.goto(dashboard_url)
    click(page, "go teach")
    page.locator(".door input[type=file]").set_input_files(saved)
    expect(page.locator("[name=pause]")).to_be_checked()
    fill(page, note="Added later")
    click(page, "try")
    page.get_by_role("button", name="Hint").click()
    shows_as_text(page, "Note", "Prompt", "Hint")

    click(page, "stop trying", "present")
    slide = page.locator(".slide")
    expect(slide).to_contain_text("Opening")
    shows_as_text(page, "Note", "Prompt")
    page.wait_for_function("document.fullscreenElement")
    expect(slide).not_to_contain_text("Why")
    page.keyboard.press("PageDown")
    shows_as_text(page, "Why")
    expect(page.locator(".held .back")).to_have_count(5)
    page.keyboard.press("h")
    expect(page.locator(".held .back")).to_have_count(0)
    onward = [("ArrowRight", text) for text in ("station", "turns to Red", "Added later")]
    for key, text in [*onward, ("PageUp", "turns to Red")]:
        page.keyboard.press(key)
        expect(slide).to_contain_text(text)
    page.keyboard.press("q")
    expect(page.locator(".qr")).to_be_visible()
    click(page, "close", "present leave", "hand out")

    exports = [downloaded(page, key, tmp_path) for key in ("teach page", "teach worksheet")]
    page.context.set_offline(True)
    for export in exports:
        page.goto(export.as_uri())
        shows_as_text(page, "Title", "Note", "Prompt")
        assert page.title() == nasty("Title")


def test_a_changed_address_is_followed_and_copied_without_the_clipboard_api(page, dashboard_url):
    page.add_init_script("delete Navigator.prototype.clipboard")
    page.goto(dashboard_url)
    click(page, "go teach")
    study = pb.new_game(seed=7)
    study.comment("From the link")
    page.evaluate("link => location.hash = link", study_link(study))
    expect(page.locator("[data-page=play]")).to_contain_text("From the link")
    click(page, "go teach", "teach table", "hand out", "teach link")
    link = page.locator("[name=link]").input_value()
    assert link.startswith(f"{dashboard_url}#v1/")
    click(page, "copy link", "close")
    page.locator("[name=note]").fill("")
    page.keyboard.press("ControlOrMeta+v")
    expect(page.locator("[name=note]")).to_have_value(link)


@pytest.fixture
def branching():
    study = pb.new_game(seed=7)
    study.name_branch(nasty("Chapter"))
    task = {
        "prompt": "Which?",
        "choices": [nasty("Choice"), "b"],
        "answers": [1],
        "explanation": nasty("Why"),
    }
    pb.annotate(study, task=task)
    study.play("add mozzarella")
    study.back()
    study.play("advance")
    study.name_branch(nasty("Branch"))
    study.comment(nasty("Aside"))
    study.add_chapter("Second")
    return study


def test_an_export_steps_through_offline(page, branching, tmp_path):
    pb.export(branching, file := tmp_path / "out.html")
    page.context.set_offline(True)
    page.goto(file.as_uri())
    shows_as_text(page, "Chapter", "Choice")
    expect(page.locator(".solved, .ways")).to_have_count(0)
    page.keyboard.press("PageDown")
    shows_as_text(page, "Why", "Branch")
    page.get_by_role("button", name="Branch").click()
    shows_as_text(page, "Aside")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".slide h2")).to_have_text("Second")
    page.locator("[name=chapter]").select_option(index=0)
    expect(page.locator(".held .back")).to_have_count(5)
    page.keyboard.press("h")
    expect(page.locator(".held .back")).to_have_count(0)

    pb.export(branching, file, worksheet=True)
    page.goto(file.as_uri())
    shows_as_text(page, "Chapter", "Choice", "Why")


@pytest.mark.parametrize("language", ["en", "it"])
def test_a_worksheet_prints_on_the_pages_that_it_numbers(page, tmp_path, language):
    plan, *_ = shipped_lessons(GAMES[0].lesson_plans)
    pb.homework(tmp_path / "week.json", "last-turn-1-1007", "defence", "test")
    for study in (plan.study, load_homework(tmp_path / "week.json").as_study()):
        pb.export(study, file := tmp_path / "sheet.html", worksheet=True, key=False, language=language)
        page.goto(file.as_uri())
        count = page.locator(".paper").count()
        expect(page.locator(".which").last).to_contain_text(re.compile(f"{count} (of|di) {count}"))
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == count
    expect(page.locator(".legend").first).to_contain_text(re.compile(r"mozzarella \d/\d"))
