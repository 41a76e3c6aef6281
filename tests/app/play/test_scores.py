import json

import pytest

import pizzabattle as pb
from pizzabattle.study.files import loads


def test_a_tied_championship_goes_to_a_play_off_and_reopens_whole(drive):
    def tied(seed):
        study = pb.new_championship(seed=seed, pizzas=2)
        for game in range(3):
            study.play_out()
            if game < 2:
                pb.next_game(study)
        return pb.standings(study).winner is None and study

    page = drive(pb.explore(study := next(filter(None, map(tied, range(300))))))
    page.click("standings")
    assert "Tied for first: Green and Red." in page.text
    while pb.standings(study).winner is None:
        page.click("next game")
        study.play_out()
        page.click("standings")
    assert "Play-off 1" in page.text and "wins the championship" in page.text and not page.keys("next game")
    page.click("close", "save")
    assert pb.standings(loads(page.download)) == pb.standings(study)


def test_the_standings_lead_back_to_the_game_that_is_under_way(drive):
    study = pb.new_championship(seed=1, pizzas=2)
    study.play_out()
    end = study.node
    pb.next_game(study)
    study.play("advance")
    study.go_to(end)
    drive(pb.explore(study)).click("standings", "next game")
    assert len(study.chapters) == 2 and study.moves == ["advance"]


def test_the_score_pad_keeps_totals_and_comes_back_from_the_browser(drive):
    page = drive(pb.dashboard())
    page.click("go score-pad")
    page.submit("pad names", {"name 0": "<i>Green", "name 1": ""})
    page.submit("calculator pizza", {"pizza": "napoli"})
    page.click("calculator complete", "calculator add topping acciughe", "credit 0")
    page.click("calculator add topping pomodoro", "calculator add hostile olive", "credit 1")
    again = drive(
        pb.dashboard(), **{"browser score-pad": page.explorer.shell.storage.texts["browser"]["score-pad"]}
    )
    again.click("go score-pad")
    assert "10 points leads Napoli +10" in again.text and "Napoli, 2 missing, 1 hostile −3" in again.text
    assert "&lt;i&gt;Green" in again.widget.html
    again.click("strike 1", "pad undo", "pad clear", "pad undo")
    assert len(json.loads(again.explorer.shell.storage.texts["browser"]["score-pad"])["entries"]) == 2


@pytest.mark.parametrize("stored", ["{", "[]", '{"format": 1, "names": [], "entries": []}'])
def test_a_damaged_score_pad_is_refused(drive, stored):
    page = drive(pb.dashboard(), **{"browser score-pad": stored})
    page.click("go score-pad")
    assert "damaged" in page.text and "0 points" in page.text


@pytest.mark.parametrize(("score", "long"), [(99, False), (100, True), (-9, False), (-10, True)])
def test_a_long_score_is_set_smaller_to_fit_its_badge(drive, position, score, long):
    page = drive(pb.explore(position(me={"score": score})))
    assert ('class="points seat0 long"' in page.widget.html) == long


def test_the_last_pizzas_points_have_their_sign(drive, position):
    study = position("advance", me={"station": 1, "toppings": []})
    assert "−3 from Napoli" in drive(pb.explore(study)).text


@pytest.mark.parametrize(("players", "others"), [(2, 4), (4, 2)])
def test_the_standings_keep_their_players_beside_a_chapter_of_another_size(drive, players, others):
    cup = pb.new_championship(seed=3, players=players)
    cup.add_chapter(start=pb.new_game(seed=1, players=others))
    page = drive(pb.explore(cup))
    page.click("tab score")
    assert page.widget.html.partition('class="standings"')[2].count('scope="row"') == players
