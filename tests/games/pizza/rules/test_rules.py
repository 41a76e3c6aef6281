"""One row a rule. The position is `written` in conftest.py: napoli against margherita."""

import pytest

import pizzabattle as pb
from pizzabattle.study.files import from_json

FINISHED = {"order": None, "station": None, "toppings": []}
LAST_TURN = {"rival": FINISHED, "pair": {"orders": []}}
HOSTILES = {"me": {"hostile": ["cotto", "wurstel"]}}


@pytest.mark.parametrize(
    ("changes", "moves", "rule", "facts"),
    [
        ({}, "draw 1", "turn-order", {"step": "actions"}),
        ({}, "add acciughe acciughe", "card-not-there", {"wanted": 2, "held": 1}),
        ({}, "add olive", "unlisted-topping", {"ingredient": "olive"}),
        ({"rules": {"unlisted_topping": "allowed"}}, "add olive", None, {}),
        ({}, "search top olive; take 1; search top funghi", "one-search", {}),
        ({"fridge": []}, "search top olive", "fridge-empty", {}),
        ({}, "search top olive; take 4", "take-seen", {"depth": 3}),
        ({}, "search top olive; dig pomodoro; take 6", "take-seen", {"depth": 5}),
        ({}, "attack olive funghi", "one-attack", {"count": 2}),
        ({}, "attack olive; concede; kidnap mozzarella; attack funghi", "one-attack", {}),
        (LAST_TURN, "attack olive", "no-target", {}),
        ({}, "attack pomodoro", "own-kind", {"ingredient": "pomodoro"}),
        ({"rules": {"listed_attack": "allowed"}}, "attack pomodoro", None, {}),
        ({"rival": {"hostile": ["olive"]}}, "attack olive", None, {}),
        ({}, "attack olive; defend olive cotto", "own-kind", {"ingredient": "olive"}),
        ({}, "attack olive; defend salamino", "must-exceed", {"total": 3, "against": 3}),
        ({}, "attack olive; defend salamino cotto; draw 2", "draw-limit", {"most": 1}),
        (HOSTILES, "remove cotto with acciughe", "must-exceed", {"total": 2, "against": 2}),
        (HOSTILES, "remove cotto with mozzarella olive", "card-not-there", {"held": 0}),
        (HOSTILES, "remove cotto wurstel with olive funghi", "one-target", {"count": 2}),
        (HOSTILES | {"rules": {"removal": "pooled"}}, "remove cotto wurstel with olive funghi", None, {}),
        ({}, "bake", "early-bake", {"missing": ("acciughe",)}),
        (HOSTILES, "add acciughe; bake", None, {}),
        ({}, "add acciughe; bake; stack acciughe", "stack-all", {"count": 3}),
        ({}, "advance; draw 2", "draw-limit", {"held": 4}),
        ({"rules": {"draw": "full"}}, "advance; draw 0", "draw-limit", {"most": 1}),
        ({"rules": {"draw": "full"}}, "attack olive; defend salamino cotto; draw 0", None, {}),
    ],
)
def test_the_last_move(changes, moves, rule, facts, position):
    *before, last = moves.split("; ")
    refusal = position(*before, **changes).why_not(last)
    assert (refusal and refusal.rule) == rule
    assert {name: refusal.facts[name] for name in facts} == facts


@pytest.mark.parametrize(
    ("toppings", "hostile", "abundance", "points"),
    [
        ("", "olive", "per-card", -5),
        ("pomodoro acciughe acciughe", "", "per-card", 1),
        ("pomodoro pomodoro mozzarella acciughe", "", "per-card", 6),
        ("pomodoro mozzarella acciughe acciughe acciughe", "", "per-card", 14),
        ("pomodoro mozzarella acciughe acciughe acciughe", "", "per-kind", 10),
        ("pomodoro mozzarella acciughe acciughe", "olive", "per-card", 1),
        ("pomodoro mozzarella", "acciughe", "per-card", -1),
    ],
)
def test_scoring(toppings, hostile, abundance, points, position):
    me = {"hand": [], "station": 1, "toppings": toppings.split(), "hostile": hostile.split()}
    assert position("advance", me=me, rules={"abundance": abundance}).scores == (points, 0)


@pytest.mark.parametrize(
    ("moves", "top"),
    [
        ("search top olive; dig acciughe; take 1", "acciughe olive wurstel"),
        ("attack funghi; defend salamino cotto", "cotto salamino funghi"),
        ("add acciughe; bake; stack", "acciughe mozzarella pomodoro"),
        ("add acciughe; bake; stack mozzarella acciughe pomodoro", "pomodoro acciughe mozzarella"),
    ],
)
def test_the_order_in_which_cards_reach_the_fridge(moves, top, position):
    assert position(*moves.split("; ")).state.fridge[:3] == tuple(top.split())


def test_the_last_pizza_bakes_from_any_station_with_no_draw(position):
    study = position("advance", "stack", **LAST_TURN)
    assert (study.to_move, study.scores) == ((), (1, 0))


def test_a_search_keeps_the_fridge_busy(written):
    data = written("search top olive", "B: advance")
    pair_b = [{"hand": [], "order": order, "station": 2} for order in ("napoli", "diavola")]
    data["position"]["players"] += pair_b
    data["position"]["pairs"].append({"orders": [], "turn": 2})
    study = from_json(data)
    assert study.why_not("B: draw 1").rule == "fridge-busy"
    assert study.why_not("B: draw 0") is None
    study.play("take 1")
    assert study.why_not("B: draw 1") is None


@pytest.mark.parametrize(
    "text", ["", "fly", "add", "add pineapple", "draw x", "search olive", "remove olive", "B: bake", "bake 2"]
)
def test_text_that_is_no_move(text, position):
    with pytest.raises(pb.MalformedMove):
        position().play(text)


@pytest.mark.parametrize(
    ("changes", "key"),
    [
        ({"me": {"hand": ["pomodoro"] * 6}}, "hand"),
        ({"me": {"station": 0}}, "station"),
        ({"me": {"station": 6}}, "station"),
        ({"me": {"toppings": ["olive"]}}, "unlisted"),
        ({"fridge": ["olive"] * 3}, "error-copies"),
        ({"rival": FINISHED}, "orders-remain"),
        ({"me": FINISHED, "pair": {"orders": []}}, "finished"),
        ({"pair": {"turn": 2}}, "turn"),
        ({"pair": {"step": "defence"}}, "step"),
        ({"me": {"seen_by": [[3]]}}, "marks"),
    ],
)
def test_an_impossible_position(changes, key, position):
    with pytest.raises(pb.InvalidSetup) as raised:
        position(**changes)
    assert [cause.key.removeprefix("pizza-defect-") for cause in raised.value.causes] == [key]
    assert str(raised.value)


def test_a_stand_in_is_never_shown_as_fact(position):
    study = position(rival={"stand_ins": [0]}, pair={"stand_ins": ["siciliana"]})
    assert study.view("all").players[1].hand == ("?", "olive", "salamino")
    assert study.view("all").pairs[0].orders == ("diavola", "?")
