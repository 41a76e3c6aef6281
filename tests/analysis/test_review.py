from pathlib import Path

import pytest

import pizzabattle as pb
from pizzabattle.analysis.best_moves import final
from pizzabattle.analysis.judging import judge
from pizzabattle.analysis.review import review as review_line
from pizzabattle.analysis.review import reviewed_line

STUDIES = Path(__file__).parents[1] / "cases" / "studies"


def review(study, **options):
    return review_line(study.spec, reviewed_line(study), **options)


@pytest.fixture
def last_turn(position):
    """The anchovy, which wins, is second from the top, where the mover is least likely to find it."""

    def last_turn(*moves):
        rival = {"hand": [], "order": None, "station": None, "toppings": [], "score": 7}
        fridge = ["olive", "acciughe", "cotto", "wurstel", "peperoni", "zucchine"]
        return position(
            *moves, me={"hand": ["funghi"], "score": 2}, rival=rival, pair={"orders": []}, fridge=fridge
        )

    return last_turn


def test_a_lucky_move_is_a_mistake_and_an_unlucky_one_is_not(last_turn):
    lucky = final(review(last_turn("search top funghi", "take 2", "add acciughe", "bake", "stack")))
    (mistake,) = lucky.costliest()
    assert (mistake.number, str(mistake.best.move)) == (1, "search bottom funghi")
    assert mistake.cost.win.value == pytest.approx(0.2, abs=0.05)
    assert [mistake.verdict_on(move) for move in ("search bottom funghi", "advance")] == ["sound", "mistake"]
    assert lucky.chances[-1] == (1, 0) and lucky.costliest(seat=1) == []
    unlucky = final(review(last_turn("search bottom funghi", "take 1", "advance", "stack")))
    assert unlucky.costliest() == [] and unlucky.chances[-1] == (0, 1)


def test_the_costliest_comes_first(last_turn):
    done = final(review(last_turn("search top funghi", "take 1", "advance", "stack")))
    assert [(d.number, round(d.cost.win.value, 1)) for d in done.costliest()] == [(2, 1), (1, 0.2)]


def test_a_second_try_may_be_any_legal_move(position):
    study = position()
    assert (
        str(final(judge(study.spec, study.state, "add pomodoro acciughe")).played.move)
        == "add pomodoro acciughe"
    )


def test_a_review_streams_to_its_total():
    study = pb.new_game(seed=2, pizzas=2)
    with pytest.raises(pb.GameError, match="finished"):
        review(study)
    study.play_out("beginner")
    steps = list(review(study))
    assert list(dict.fromkeys(step.done for step in steps)) == list(range(steps[0].total + 1))
    assert len(steps[-1].chances) == study.node.depth + 1
    assert all(sum(point) == pytest.approx(1) for point in steps[-1].chances)


@pytest.mark.slow
def test_a_game_that_was_thrown_away_has_its_mistakes_ranked_even_once_it_is_lost():
    done = final(review(pb.load(STUDIES / "glastonbury-worst-play.json")))
    mistakes = {each.number: each for each in done.costliest(0)}
    lost = [sum(each.cost.margin.value for each in done.decisions if each.seat == seat) for seat in (0, 1)]
    assert lost[0] > 100 > lost[1]
    assert any(each.cost.win.value < 0.03 and each.cost.margin.value > 5 for each in mistakes.values())
    assert [each.weight for each in mistakes.values()] == sorted(
        (d.weight for d in mistakes.values()), reverse=True
    )


@pytest.mark.slow
def test_a_stack_in_the_wrong_order_is_a_mistake():
    study = pb.load(STUDIES / "stack-order-wins.json")
    study.play("stack")
    number = study.node.depth
    decision = final(judge(study.spec, study.node.parent.state, "stack", number))
    assert (decision.verdict, decision.advice.exact, decision.cost.win.value) == ("mistake", True, 1)


def test_moving_on_without_the_topping_is_a_mistake_though_the_best_plan_ends_with_that_move():
    study = pb.position(
        hand="anchovy",
        order="napoli",
        station=1,
        toppings="tomato mozzarella",
        searched=True,
        attacked=True,
        rival_order="diavola",
    )
    decision = final(judge(study.spec, study.state, "advance"))
    assert decision.played.move in decision.best.plan and decision.verdict == "mistake"
