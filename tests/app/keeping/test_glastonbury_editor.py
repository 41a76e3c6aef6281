import pytest


@pytest.fixture
def page(tab):
    page = tab()
    page.click("game glastonbury", "go analyse", "door editor", "kind bat", "pick bat3")
    return page


def test_it_comes_back_with_its_defects_and_undoes_one_step(page):
    before = page.widget.html
    page.click("kind bat", "pick bat3")
    left = page.widget.html
    assert not page.keys("analyse") and page.reload().widget.html == left
    page.click("undo")
    assert page.widget.html == before


@pytest.mark.parametrize("damage", [("bat3", "rock"), ('"all-cards"', '"never"'), ("{", "["), ("null,", "")])
def test_a_damaged_one_starts_empty(page, damage):
    page.session["tab editor glastonbury"] = page.session["tab editor glastonbury"].replace(*damage, 1)
    assert page.reload().keys("kind bat") and not page.keys("undo")
