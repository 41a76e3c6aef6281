import pytest

import pizzabattle as pb


@pytest.fixture
def check(drive):
    def check(*keys, **options):
        widget = pb.explore(pb.new_game(**options))
        widget._app.screen.inner.router.go("check")
        page = drive(widget)
        page.click(*keys)
        return page

    return check


def test_a_tie_fails_until_a_value_is_changed(check):
    page = check("pick olive", "pick napoli", "pick cotto", "pick pomodoro")
    assert "the defence was not. " in page.text
    assert "2 + 1 is not more than 3" in page.text
    assert "both readings" not in page.text
    page.click("value attacker less")
    assert "the attack is repelled" in page.text
    page.click("reset", "rule must-exceed")
    assert "2 + 1 is not more than 3" in page.text
    assert "A tie is not enough" in page.text


@pytest.mark.parametrize(("reading", "verdict"), [("forbidden", "was not legal"), ("allowed", "was legal")])
def test_a_listed_attacker_gets_both_readings_and_a_topping_one(check, reading, verdict):
    page = check("pick acciughe", "pick napoli", rules={"listed_attack": reading})
    head, readings = page.text.replace(" (used here)", "").split("both readings")
    assert f"The attack {verdict}" in head
    assert "Never allowed The attack was not legal" in readings
    assert "topping there The attack was legal" in readings
    page.click("top acciughe")
    assert "The attack was not legal. Their pizza has anchovy on it" in page.text
    assert "both readings" not in page.text


def test_defending_with_the_attackers_kind_gets_both_readings(check):
    page = check("pick olive", "pick napoli", "pick olive")
    assert "Allowed The attack was legal, but the defence was not. 3 is not more than 3" in page.text
    page.click("pick pomodoro")
    assert "(used here) The attack was legal, but the defence was not. No olive" in page.text
    assert "Allowed Both were legal" in page.text


def test_a_recipe_is_changed_in_place(check):
    page = check("pick olive", "pick margherita", "top pomodoro", "zone recipe", "pick pomodoro")
    assert "must list two or more" in page.text
    page.click("pick olive", "pick pomodoro")
    assert "Their order lists olive" in page.text
    assert page.keys("top") == ["top mozzarella", "top olive"]


def test_a_defence_is_at_most_a_hand(check):
    page = check("pick olive", "pick napoli", *["pick pomodoro"] * 6)
    assert "at most 5 cards" in page.text
    assert len(page.keys("take defender")) == 5


@pytest.mark.parametrize("cards", ["classic", "fierce"])
def test_it_says_whose_values_it_judges_by(check, cards):
    assert f"the game on the table ({cards.capitalize()}: " in check(cards=cards).text
