"""The ways round the curtain, and round the computer's hand."""

import re

import pytest

import pizzabattle as pb

REDS_HAND = ["cotto", "olive", "salamino"]


def hand(page):
    return re.findall(r'data-card="(\w+)"', page.widget.html)


@pytest.fixture
def passed(drive, position):
    """Green has attacked, and the curtain waits for Red."""
    page = drive(pb.explore(position(), players=["person", "person"]))
    page.click("lift 0", "pick 2", "play attack funghi")
    return page


@pytest.mark.parametrize("key", ["back", "turn-back", "autoplay", "take back", "go analyse"])
def test_nothing_behind_the_curtain_shows_the_last_hand(passed, key):
    passed.click(key)
    assert hand(passed) == []


def test_a_view_chosen_behind_the_curtain_is_announced(passed):
    passed.click("view 0", "look")
    assert passed.keys("stop peeking")


def test_a_hand_shown_for_analysis_does_not_wait_for_the_next_player(passed):
    passed.click("go analyse", "sit 1", "look")
    assert hand(passed) == REDS_HAND
    passed.click("go play", "lift 1", "play concede")
    assert passed.keys("lift 0")
    passed.click("go analyse")
    assert hand(passed) == []


def test_the_computers_hand_is_announced_and_hidden_again(drive, position):
    page = drive(pb.explore(position("attack funghi"), players=["person", "rule-of-thumb"]))
    page.click("go analyse", "sit 1")
    assert hand(page) == REDS_HAND and page.keys("stop peeking")
    page.click("go play", "back", "pick 0", "play add acciughe", "go analyse")
    assert hand(page) == ["olive", "funghi", "pomodoro"] and not page.keys("stop peeking")


def test_the_editor_shows_no_more_than_the_analysis_board_did(drive, position):
    page = drive(pb.explore(position(), players=["person", "rule-of-thumb"], all_cards=True))
    page.click("go analyse", "stop peeking", "edit")
    assert page.keys("uncover")


@pytest.fixture
def comparing(drive):
    study = pb.new_game(seed=7)
    study.play("add mozzarella")
    study.back()
    study.play("advance", "draw 0")
    page = drive(pb.explore(study, players=["person", "person"]))
    page.click("go analyse", "compare")
    return page


def test_a_comparison_closes_if_its_branches_went_while_it_asked(comparing):
    page, study = comparing, comparing.widget.study
    page.click(*page.keys("compare as"))
    while study.chapter.start.children:
        study.go_to(study.chapter.start.children[0])
        study.delete()
    page.click("look")
    assert "aria-modal" not in page.widget.html


def test_comparing_branches_asks_before_it_shows_a_hand(comparing):
    page = comparing
    assert "two-branches" not in page.widget.html
    page.click(*page.keys("compare as"), "look")
    assert "two-branches" in page.widget.html and page.keys("stop peeking")


def test_a_rivals_view_asks_first(drive, position):
    page = drive(pb.explore(position(), players=["person", "person"]))
    page.click("lift 0", "view 1")
    assert "cotto" not in hand(page) and "only Red knows" in page.text
    page.click("close", "view 5", "look")
    assert page.keys("stop peeking")


def test_a_defence_that_was_taken_back_is_not_listed_for_the_attacker(passed):
    passed.click("lift 1", "pick 1", "pick 2")
    passed.click(*passed.keys("play defend"), "take back", "play concede")
    assert "Repel with" not in passed.text
    passed.click("lift 0")
    assert "Repel with" not in passed.text
    passed.click("view 1", "look")
    assert "Repel with" in passed.text


def test_the_curtain_at_the_end_of_a_side_line_leads_back_to_the_game(passed):
    study = passed.widget.study
    passed.click("curtain back", "sit 0", "look", "play advance")
    game_on = study.node
    passed.click(
        *(key for key in passed.keys("node") if key.endswith(f" {game_on.parent.children[1].serial}"))
    )
    assert passed.keys("lift 1")
    passed.click("curtain back")
    assert study.node is game_on


def test_a_move_tried_in_analysis_is_supposed_unless_the_real_cards_are_asked_for(drive):
    study = pb.new_game(seed=7)
    page = drive(pb.explore(study, players=["person", "rule-of-thumb"]))
    page.click("go analyse")
    page.go("analyse/moves")
    page.click("pick 1", "play search top acciughe")
    assert study.node.supposition and study.state.fridge != study.chapter.start.state.fridge
    page.click("real")
    page.submit("real cards", {"real": "yes"})
    page.click("pick 1", "play search top acciughe")
    assert study.node.parent is study.chapter.start


def test_the_past_of_a_game_of_memory_shows_only_what_is_still_in_sight(drive):
    study = pb.new_game("glastonbury", seed=3)
    page = drive(pb.explore(study, players=["person", "rule-of-thumb"]))
    while study.node.depth < 60:
        study.play_computer()
    cards = study.state.cards
    covered = {id for wizard in study.state.players for id in wizard.cauldron[:-1] if id != "powder"}
    names = [f"{cards[id].kind.replace('-', ' ')} {cards[id].steps}" for id in covered]
    in_sight = set()
    for aid in (False, True):
        study.go_to(60)
        page.click(f"aid {aid}")
        while study.node.parent:
            page.click("back")
            in_sight |= {name for name in names if re.search(rf"\b{name}", page.widget.html.lower())}
        assert len(in_sight) > 10 if aid else not in_sight


@pytest.fixture
def hot_seat(drive):
    page = drive(pb.explore(pb.new_game(seed=7), players=["person", "person"]))
    page.click("lift 0", "pick 4", "play search top salamino")
    return page


def test_a_deleted_line_comes_back_for_its_player_alone_and_beside_the_game(hot_seat):
    study = hot_seat.widget.study
    hot_seat.click("branch", "delete here", "play advance")
    hot_seat.click("undo delete")
    assert [str(node.move) for node in study.chapter.start.children] == ["advance", "search top salamino"]
    hot_seat.click("branch", "delete branch", "end")
    hot_seat.wait()
    hot_seat.click("lift 1")
    assert study.document.deletions and not hot_seat.keys("undo delete")


def test_writing_on_a_game_that_is_being_played_asks_first(hot_seat):
    hot_seat.click("go teach", "teach table")
    assert not hot_seat.keys("close writer")
    hot_seat.click("look")
    assert hot_seat.keys("close writer")


def test_analysis_on_the_real_cards_leaves_the_game_its_main_line(hot_seat):
    hot_seat.click("go analyse", "start")
    hot_seat.submit("real cards", {"real": "yes"})
    hot_seat.click("play advance")
    assert str(hot_seat.widget.study.chapter.start.children[0].move) == "search top salamino"


def test_the_fridges_history_and_the_review_leave_a_supposition_out():
    study = pb.new_game(seed=7, pizzas=2)
    study.suppose(study.sample(seed=1), "Suppose")
    study.play_out()
    assert set(pb.fridge_history(study).move) == {0}
    with pytest.raises(pb.GameError, match="finished"):
        pb.review(study)


def test_a_table_beside_a_lesson_keeps_to_the_learners_cards(drive):
    lesson = pb.Lesson("attack")
    table, study = drive(pb.Table(lesson.study)), lesson.study
    study.play(next(move for move in study.legal_moves() if move.verb == "attack"))
    assert study.to_move == (1,) and hand(table) == [*study.view(0).me.hand]


def test_a_supposition_is_not_passed_to_the_rival_nor_listed_for_them(drive):
    study = pb.new_game(seed=7)
    page = drive(pb.explore(study, players=["person", "person"]))
    page.click("lift 0", "go analyse", "pick 4", "play search top salamino", "play take 1", "go play")
    page.click("play advance")
    page.wait()
    assert "Not the real game" in page.text and not page.keys("lift")
    page.click("curtain back")
    assert study.node.depth == 0 and "salami" not in page.text and "made-up" not in page.text
    page.click("lift 0")
    assert "A made-up deal" in page.text
