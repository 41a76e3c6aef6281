"""A line that drops, or a reload in the middle of an answer, loses no work."""

from contextlib import contextmanager


@contextmanager
def deaf(page):
    page._perform = lambda effect: None
    yield
    del page._perform


def test_a_move_whose_store_was_lost_is_stored_again(tab):
    page = tab().deal()
    with deaf(page):
        page.click("pick 0", "play add mozzarella", "play advance")
    page.send("beat", length="")
    assert page.sent[-1]["stores"] == sum("store" in message for message in page.sent)
    page.send("stored in all", **page.local, **page.session)
    assert page.reload().study.moves == ["add mozzarella", "advance"]


def test_what_another_tab_stored_meanwhile_is_not_written_over(tab):
    page = tab()
    with deaf(page):
        page.click("language it")
    page.local["browser language"] = "en"
    page.send("stored in all", **page.local, **page.session)
    assert page.stored()["browser language"] == "it" and page.local["browser language"] == "en"


def test_a_closed_tabs_study_is_in_the_browser_at_every_moment_of_taking_it_up(tab):
    tab().deal().click("pick 0", "play add mozzarella")
    page, copies = tab(), []
    perform = page._perform

    def watch(effect):
        perform(effect)
        copies.append(sum("add mozzarella" in text for text in (page.local | page.session).values()))

    page._perform = watch
    page.click("recent 0")
    assert page.study.moves == ["add mozzarella"] and min(copies) >= 1
