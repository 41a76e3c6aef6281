"""Plans, the orders of cards, and the rough answer that comes before the kernel's."""

from random import Random

import pytest

import pizzabattle as pb
from pizzabattle.ai.playouts import PlainPlayouts
from pizzabattle.ai.tasks import Slices
from pizzabattle.analysis import best_moves
from pizzabattle.analysis.best_moves import advise, final

DEALS = 2000


def advice(study, **options):
    return advise(study.spec, study.state, study.to_move[0], runner=Slices(), **options)


def words(candidate):
    return ", ".join(map(str, candidate.plan))


@pytest.fixture
def table():
    """The fries could remove the hostile at once, but that would bury the aubergine out of reach."""

    def table(seed=0, **changes):
        keywords = {"hand": "ham sausage tomato fries", "order": "siciliana", "station": 1}
        keywords |= {"toppings": "anchovy olive", "hostile": "mozzarella", "orders": "napoli"}
        keywords |= {
            "rival_order": "diavola",
            "fridge_top": "salami salami mushroom mushroom aubergine salami",
        }
        return pb.position(seed=seed, **keywords | changes)

    return table


def test_a_move_is_judged_with_the_best_way_to_go_on(table):
    study, only = table(), ["add pomodoro"]
    planned = final(advice(study, only=only, deals=2 * DEALS)).best
    usual = final(advice(study, only=only, deals=DEALS, policy="rule-of-thumb")).best
    assert words(usual) == "add pomodoro"
    assert planned.margin.low > usual.margin.high
    study.play(*planned.plan)
    assert study.scores[0] == 8


def test_a_plan_stops_where_a_search_shows_unseen_cards(table):
    found = final(advice(table(), only=["search bottom cotto"], deals=DEALS))
    assert words(found.best) == "search bottom cotto"


def test_plans_do_not_depend_on_hidden_cards_and_are_legal_in_any_deal(table):
    first, second = table(1), table(2)
    assert first.state.fridge != second.state.fridge
    found = final(advice(first, deals=800))
    assert found == final(advice(second, deals=800))
    assert max(len(each.plan) for each in found.candidates) > 3
    for seed, each in enumerate(found.candidates):
        pb.Study.at(first.spec, first.game.deal(first.view(), Random(seed)), seed).play(*each.plan)


def test_a_plan_is_not_scored_on_the_deals_that_chose_it(table, monkeypatch):
    seeds, real = {"choosing": set(), "scoring": set()}, best_moves.playouts_for

    def watched(spec, question, policy=None):
        playouts, name = real(spec, question, policy)
        job, run = "scoring" if len(question.lines) == 1 else "choosing", playouts.run
        playouts.run = lambda seed, *rest: seeds[job].add(seed) or run(seed, *rest)
        return playouts, name

    monkeypatch.setattr(best_moves, "playouts_for", watched)
    final(advice(table(), only=["add pomodoro"], deals=800, rough=False))
    assert seeds["choosing"] and seeds["scoring"] and not seeds["choosing"] & seeds["scoring"]


def test_the_same_moves_in_another_order_are_level():
    study = pb.position(
        hand="tomato mozzarella", order="margherita", station=1, rival_order="diavola", orders="napoli"
    )
    found = final(advice(study, deals=DEALS))
    assert found.level("add pomodoro") and found.level("add mozzarella") and not found.level("advance")


def test_the_order_of_a_stack_is_weighed_before_the_end():
    """The rival's salami sees two cards, and their pizza lacks only the ham."""
    study = pb.position(
        hand=0,
        order="capricciosa",
        station=1,
        toppings="tomato mushroom olive wurstel mozzarella ham",
        rival_hand="salami",
        rival_order="prosciutto",
        rival_station=1,
        rival_toppings="tomato mozzarella",
        orders="boscaiola napoli",
    )
    study.play("advance")
    found = final(advice(study, deals=DEALS))
    assert "cotto" not in found.best.move.cards[-2:]
    assert found.gap(found.best.move, "stack").margin.low > 1


def test_each_order_of_a_lean_defence_is_a_candidate():
    study = pb.position(hand="ham sausage olive", order="napoli", rival_order="diavola", attacker="fries")
    moves = {str(each.move) for each in final(advice(study, deals=8)).candidates}
    assert {"defend cotto salsiccia", "defend salsiccia cotto", "defend cotto olive salsiccia"} < moves
    assert "defend olive cotto salsiccia" not in moves


def test_a_rough_answer_comes_first_and_leaves_no_trace(table, monkeypatch):
    study, runs, run = table(), [], PlainPlayouts.run
    options = {"only": ["add pomodoro", "advance"], "deals": 8}
    usual = final(advice(study, **options))
    kernel = type(
        study.spec.strategy.fast_playouts(best_moves.Question(study.view(), 0, [best_moves.Line()]))
    )
    monkeypatch.setattr(kernel, "ready", property(lambda _: len(runs) >= 10))
    monkeypatch.setattr(best_moves, "ROUGH_SECONDS", 1e9)
    monkeypatch.setattr(PlainPlayouts, "run", lambda *given: runs.append(1) or run(*given))
    steps = list(advice(study, **options))
    rough = [step for step in steps if step.rough]
    assert (rough[0].deals, rough[-1].deals, str(rough[0].best.move)) == (2, 10, "add pomodoro")
    assert not any(step.done for step in rough) and steps[-1] == usual
