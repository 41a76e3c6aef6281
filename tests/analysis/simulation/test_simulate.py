import random
import sys
import threading
from collections import Counter
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

import pizzabattle as pb
from pizzabattle.analysis.simulation.setting import Setting
from pizzabattle.analysis.simulation.summary import Summary
from pizzabattle.analysis.spreading import _quiet_abort
from pizzabattle.study.files import dumps, loads

OTHER_READINGS = {name: readings[1] for name, readings in pb.new_game().game.readings.items()}


def hasty(view, legal, rng):
    return next((move for move in legal if move.verb == "add"), rng.choice(legal))


def fickle(view, legal, rng):
    return random.choice(legal)


def assert_rows_describe(study, row, pizzas):
    """Counted from the moves and the score sheet, which is not how a simulation counts."""
    line = study.chapter.start.main_line()[1:]
    verbs = Counter((node.move.verb, node.seat) for node in line)
    assert not study.to_move
    assert row.turns == sum(node.move.verb in ("advance", "bake") for node in line)
    leaders = [seat for seat, score in enumerate(study.scores) if score == max(study.scores)]
    assert pd.isna(row.winner) if len(leaders) > 1 else row.winner == leaders[0]
    for seat, player in enumerate(study.state.players):
        sheet = []
        for baked in player.baked:
            there = {study.state.cards[card].ingredient for card in baked.toppings}
            missing = sum(kind not in there for kind in study.state.cards.pizzas[baked.order].ingredients)
            perfect = not missing and not baked.hostile
            sheet.append(
                [baked.order, baked.points, perfect, len(baked.toppings), missing, len(baked.hostile)]
            )
        own = pizzas[pizzas.seat == seat]
        assert own.loc[:, "pizza":"hostiles"].to_numpy().tolist() == sheet
        assert set(own.player) == {row[f"player_{seat}"]}
        counts = [player.score, len(sheet), sum(each[2] for each in sheet)]
        counts += [verbs["attack", seat], verbs["concede", seat ^ 1]]
        assert [
            row[f"{name}_{seat}"] for name in ("score", "pizzas", "perfect", "attacks", "landed")
        ] == counts


@pytest.mark.parametrize(
    ("games", "options"),
    [
        (2010, {}),
        (30, {"cards": "fierce", "rules": OTHER_READINGS, "first": 1, "pizzas": 9}),
        (30, {"cards": "fierce", "pizzas": ["napoli", "carnivora", "diavola"]}),
        (40, {"players": 4, "pizzas": 3, "cards": "fierce", "first": 1}),
        (4, {"players": ["beginner", "rule-of-thumb"] * 2, "pizzas": 3}),
        (6, {"players": [fickle, "beginner"], "pizzas": 3}),
    ],
)
@pytest.mark.slow
def test_a_replayed_game_is_the_game_of_its_row(games, options):
    run = pb.simulate(games, seed=3, workers=1, **options)
    for number in range(games)[-20:]:
        assert_rows_describe(run.replay(number), run.games.loc[number], run.pizzas[run.pizzas.game == number])
    study = run.replay(0)
    assert loads(dumps(study)).chapter.start.main_line()[-1].state == study.state


def test_compiled_games_follow_the_options_and_the_rule_of_thumb():
    run = pb.simulate(
        50, cards="fierce", pizzas=["napoli", "carnivora", "diavola"], first=1, rules=OTHER_READINGS
    )
    assert run.pizzas.pizza.value_counts().to_dict() == {"napoli": 50, "carnivora": 50, "diavola": 50}
    study = run.replay(7)
    line = study.chapter.start.main_line()
    assert (line[1].seat, study.state.rules.draw) == (1, "full")
    for node in line[1:]:
        assert study.ask("rule-of-thumb", node.parent, node.seat) == study.game.choice(node.move)
    assert pb.simulate(200).pizzas.pizza.nunique() == 12


@pytest.mark.parametrize(("games", "players"), [(9000, 2), (24, [hasty, "beginner"])])
def test_a_seed_gives_the_same_games_for_any_workers(games, players):
    one, more = (pb.simulate(games, players=players, pizzas=2, seed=5, workers=n) for n in (1, 2))
    assert (
        one.games.equals(more.games) and one.pizzas.equals(more.pizzas) and one.summary.equals(more.summary)
    )
    assert pb.simulate(5, players=players, pizzas=2, seed=5, workers=1).games.equals(one.games.head(5))
    assert not pb.simulate(5, players=players, pizzas=2, seed=6, workers=1).games.equals(one.games.head(5))


@pytest.mark.slow
def test_a_dask_cluster_plays_the_same_games():
    from distributed import Client, LocalCluster

    local = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
    }
    with LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster, Client(cluster) as client:
        for games, players, place in (
            (4500, 2, client),
            (24, [hasty, "beginner"], cluster.scheduler_address),
        ):
            before = client.run(lambda dask_worker: dask_worker.state.executed_count)
            there = pb.simulate(games, players=players, pizzas=2, cluster=place)
            assert client.run(lambda dask_worker: dask_worker.state.executed_count) != before
            assert there.pizzas.equals(pb.simulate(games, players=players, pizzas=2, workers=1).pizzas)


def test_a_cluster_without_dask_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(pb.GameError, match=r"pizzabattle\[dask\]"):
        pb.simulate(2, cluster="unused")


def test_rivals_swap_seats_on_the_same_deal():
    run = pb.simulate(20, players=[hasty, "rule-of-thumb"], pizzas=2, workers=1)
    assert list(run.games.player_0) == ["hasty", "rule-of-thumb"] * 10
    starts = [run.replay(number).chapter.start.state for number in range(3)]
    assert starts[0] == starts[1] != starts[2]
    points = run.pizzas.groupby("player").points.sum()
    assert run.summary.value.challenger_lead == pytest.approx((points.hasty - points["rule-of-thumb"]) / 20)
    swapped = run.replay(1)
    for node in swapped.chapter.start.main_line()[1:]:
        if node.seat == 0:
            assert swapped.ask("rule-of-thumb", node.parent, 0) == swapped.game.choice(node.move)


def test_two_functions_of_one_name_are_two_players():
    run = pb.simulate(
        2, players=[lambda v, legal, r: legal[0], lambda v, legal, r: legal[-1]], pizzas=2, workers=1
    )
    assert list(run.games.player_0) == ["<lambda>", "<lambda> (1)"]


@pytest.mark.parametrize("first", [0, 1])
def test_the_summary_is_that_of_the_rows(first):
    run = pb.simulate(5000, cards="fierce", first=first)
    games, lead = run.games, (run.games.score_0 - run.games.score_1) * (-1) ** first
    assert run.summary.value.to_dict() == pytest.approx(
        {
            "first_wins": (lead > 0).mean() + (lead == 0).mean() / 2,
            "first_lead": lead.mean(),
            "ties": games.winner.isna().mean(),
            "turns": games.turns.mean(),
            "points_per_pizza": run.pizzas.points.mean(),
            "perfect": run.pizzas.perfect.mean(),
            "attacks": (games.attacks_0 + games.attacks_1).mean(),
            "attacks_land": (games.landed_0 + games.landed_1).sum()
            / (games.attacks_0 + games.attacks_1).sum(),
        }
    )
    assert run.summary.high.first_lead == pytest.approx(lead.mean() + 1.96 * lead.sem())


def test_the_intervals_cover_the_truth_about_95_times_in_100():
    setting = Setting(cards="fierce")
    truth = Summary(setting).plus(setting.play(range(40_000))).estimates()
    runs = [
        Summary(setting).plus(setting.play(range(at, at + 100))).estimates() for at in range(0, 40_000, 100)
    ]
    for name, true in truth.items():
        assert 0.91 < np.mean([run[name].low <= true.value <= run[name].high for run in runs]) < 0.985, name


def test_few_games_claim_little():
    summary = pb.simulate(1).summary
    assert summary.high.turns == np.inf and summary.high.first_wins - summary.low.first_wins > 0.75


def test_two_settings_compare_in_a_table_and_a_chart():
    classic, fierce = pb.simulate(500), pb.simulate(500, cards="fierce")
    row = classic.compare(fierce).loc["attacks_land"]
    assert row.clear and row.change == pytest.approx(row.other - row.this) and row.change > 0
    assert not classic.compare(classic).clear.any()
    chart = classic.plot(fierce, labels=["$classic", "fierce"], language="it")
    assert chart.axes[-1].get_title("left") == "Attacchi a segno"
    assert [text.xy[0] for text in chart.axes[-1].texts] == [row.this, row.other]
    assert chart._repr_png_().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"games": 0}, "number of games must be a whole number from 1"),
        ({"workers": 1.5}, "“workers”, simulate.. takes a whole number"),
        ({"players": ["strnog", "strong"]}, "Did you mean “strong”"),
        ({"players": hasty}, "a whole number or a list"),
        ({"players": 3}, "3"),
        ({"piza": 3}, "Did you mean “pizzas”"),
        ({"rules": {"draw": "ful"}}, "Did you mean “full”"),
        (
            {"players": [lambda *_: "draw 9", "beginner"]},
            r"game 0, move 1 by <lambda> was refused.\n.*turn-order",
        ),
    ],
)
def test_bad_input_names_its_cause(options, message):
    with pytest.raises(pb.GameError, match=message):
        pb.simulate(**{"games": 2, "workers": 1} | options)


def test_only_the_stumble_of_a_stopped_pool_goes_unreported(monkeypatch):
    heard, pool = [], "ExecutorManagerThread"
    monkeypatch.setattr(threading, "excepthook", lambda fault: heard.append(fault.exc_type))
    with _quiet_abort():
        for name, work in ((pool, {}.popitem), (pool, [].pop), ("another", {}.popitem)):
            thread = threading.Thread(target=work, name=name)
            thread.start()
            thread.join()
    assert heard == [IndexError, KeyError]


def test_a_game_without_a_lab_is_refused(monkeypatch):
    monkeypatch.setattr(Setting, "spec", SimpleNamespace(load_lab=None))
    with pytest.raises(pb.GameError, match="cannot be simulated"):
        Setting()


def test_compiled_games_of_four_give_both_pairs_the_same_pizzas():
    run = pb.simulate(100, players=4, pizzas=3)
    menus = run.pizzas.groupby(["game", run.pizzas.seat // 2]).pizza.agg(frozenset).unstack()
    assert (menus[0] == menus[1]).all() and menus[0].nunique() > 50
    study = run.replay(3)
    for node in study.chapter.start.main_line()[1:]:
        assert study.ask("rule-of-thumb", node.parent, node.seat) == study.game.choice(node.move)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"players": 3, "recipes": True, "first": 2},
        {"players": 4, "rules": {"ending": "empty-line"}},
        {"players": ["beginner", "rule-of-thumb", fickle], "recipes": True},
    ],
)
def test_a_replayed_game_of_glastonbury_is_the_game_of_its_row(options):
    run = pb.simulate(4, game="glastonbury", seed=2, workers=1, **options)
    for number, row in run.games.iterrows():
        study = loads(dumps(run.replay(number)))
        line = study.chapter.start.main_line()[1:]
        study.go_to(line[-1])
        assert not study.to_move and row.turns == sum(node.move.verb == "move" for node in line)
        for seat, wizard in enumerate(study.state.players):
            own = sum(study.state.cards[id].colour == wizard.colour for id in wizard.cauldron)
            counts = [row[f"{name}_{seat}"] for name in ("score", "cards", "own")]
            assert counts == [study.scores[seat], len(wizard.cauldron), own]
        for node in line:
            if row[f"player_{node.seat}"] == "rule-of-thumb":
                assert study.ask("rule-of-thumb", node.parent, node.seat) == node.move
    assert run.summary.value.points == pytest.approx(run.games.filter(like="score").mean(axis=None))
    assert run.pizzas.empty and len(run.plot().axes) == len(run.summary)


def test_a_refusal_in_another_process_arrives_whole():
    with pytest.raises(pb.GameError, match=r"by <lambda> was refused.\n.*Did you mean “bake”"):
        pb.simulate(2, players=[lambda *_: "bkae", "beginner"], workers=2)


def test_the_progress_bar_counts_to_the_end(monkeypatch, capsys):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    pb.simulate(4000)
    drawn = capsys.readouterr().err
    assert "2000/4000" in drawn and "4000/4000" in drawn


def test_a_game_that_was_not_played_cannot_be_replayed():
    with pytest.raises(pb.GameError, match="from 0 to 4"):
        pb.simulate(5).replay(5)
