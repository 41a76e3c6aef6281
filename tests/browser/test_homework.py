"""Homework, from the teacher's form to a pupil's phone and back."""

from playwright.sync_api import expect


def click(page, key):
    page.locator(f'[data-act="{key}"]:visible').first.click()


def test_homework_is_set_done_and_marked(page, browser, dashboard_url, tmp_path):
    page.set_default_timeout(60_000)
    page.goto(dashboard_url + "#/teach/homework")
    page.get_by_label("Title").fill("Week 1")
    page.get_by_label("Attacking").check()
    page.locator('[name="count attack"]').select_option("1")
    page.get_by_role("button", name="Set this homework").click()
    click(page, "hand out")
    click(page, "teach link")
    link = page.locator('[name="link"]').input_value()
    page.keyboard.press("Escape")

    with browser.new_context(viewport={"width": 390, "height": 664}) as phone:
        pupil = phone.new_page()
        pupil.set_default_timeout(60_000)
        pupil.goto(link)
        pupil.get_by_label("Your name").fill("=Zoë")
        pupil.keyboard.press("Enter")
        for key in ("next part", "pick 0", "play attack zucchine"):
            click(pupil, key)
        pupil.wait_for_selector(".coach-verdict")
        pupil.reload()
        click(pupil, "lesson map")
        expect(pupil.locator(".course-map > header")).to_contain_text("1 of 2 tried")
        click(pupil, "hand in")
        with pupil.expect_download() as saved:
            click(pupil, "hand-in file")
        saved.value.save_as(tmp_path / "zoe.json")

    (tmp_path / "essay.txt").write_text("The fridge is a queue.", encoding="utf-8")
    page.locator(".picker.drop input").set_input_files([tmp_path / "essay.txt", tmp_path / "zoe.json"])
    expect(page.locator(".homework-box [role=alert]")).to_contain_text("essay.txt was left out")
    page.reload()
    expect(page.locator(".marks tbody tr")).to_have_text("=Zoë0✗–Corrections", timeout=60_000)
    with page.expect_download() as saved:
        click(page, "corrections 1")
    with browser.new_context(viewport={"width": 390, "height": 664}) as phone:
        (sheet := phone.new_page()).set_content(saved.value.path().read_text(encoding="utf-8"))
        assert sheet.evaluate("document.documentElement.scrollWidth") == 390
    assert page.locator('[data-act="present slip 1"]').bounding_box()["width"] < 200
    click(page, "present slip 1")
    expect(page.locator(".slide")).to_contain_text("One pupil answered: Attack with courgette")


def test_a_puzzles_task_and_verdict_are_in_sight_on_a_phone_on_its_side(page, dashboard_url):
    page.set_default_timeout(60_000)
    page.set_viewport_size({"width": 664, "height": 390})
    page.goto(dashboard_url + "#/practise")
    click(page, "practise defence")
    expect(page.locator(".coach h2")).to_be_in_viewport(ratio=1, timeout=30_000)
    expect(page.locator(".coach-task p")).to_be_in_viewport(ratio=0.9)
    page.locator(".hand").scroll_into_view_if_needed()
    page.locator('[data-act="play concede"]').dispatch_event("click")
    expect(page.locator(".coach-verdict b")).to_be_in_viewport(ratio=1, timeout=30_000)


def test_the_score_to_beat_is_in_sight_on_a_phone(page, dashboard_url):
    page.set_viewport_size({"width": 390, "height": 664})
    page.goto(dashboard_url + "#/practise/last-turn-1-1058")
    expect(page.locator(".far .seat")).to_be_in_viewport(ratio=1, timeout=60_000)


def test_a_choice_outlasts_the_late_answer_to_earlier_typing(page, dashboard_url):
    held = None

    def route(socket):
        server = socket.connect_to_server()
        server.on_message(lambda message: socket.send(message) if held is None else held.append(message))
        sockets.append(socket)

    sockets = []
    page.route_web_socket("**/channels*", route)
    page.goto(dashboard_url + "#/teach/homework")
    title, count = page.get_by_label("Title"), page.locator('[name="count attack"]')
    title.wait_for(timeout=60_000)
    held = []
    title.fill("Week 1")
    for _ in range(600):
        if "receipt" not in repr(held):  # It ends the answer.
            page.wait_for_timeout(100)
    late = [*held]
    count.select_option("1")
    for message in late:
        sockets[-1].send(message)
    expect(title).to_have_attribute("value", "Week 1")
    assert count.input_value() == "1"


def test_what_was_on_the_screen_as_the_line_dropped_is_there_after_a_reload(page, dashboard_url):
    last_words, dropped = "Delete this homework", []

    def route(socket):
        def pass_on(message):
            if socket not in dropped:
                socket.send(message)
                if not dropped and last_words in str(message):
                    dropped.append(socket)

        socket.connect_to_server().on_message(pass_on)

    page.set_default_timeout(60_000)
    page.route_web_socket("**/channels*", route)
    page.goto(dashboard_url + "#/teach/homework")
    page.get_by_label("Title").fill("Week 1")
    page.get_by_label("Attacking").check()
    page.get_by_role("button", name="Set this homework").click()
    page.get_by_role("button", name=last_words).wait_for()
    assert dropped
    page.reload()
    expect(page.get_by_role("heading", name="Week 1")).to_be_visible(timeout=60_000)
