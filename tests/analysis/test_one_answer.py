"""One question has one answer, whoever asks it. These hold in seeded games of both games."""

from functools import cache
from pathlib import Path
from random import Random

import pytest

import pizzabattle as pb
from pizzabattle.ai.advice import Line
from pizzabattle.analysis.best_moves import advise, final
from pizzabattle.analysis.reasons import compared_with, explain
from pizzabattle.analysis.review import review
from pizzabattle.app.analyse.answer import finding
from pizzabattle.i18n.text import catalogue
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.scene import Scene
from pizzabattle.teaching.puzzles.mistakes import from_mistake

STUDIES = Path(__file__).parents[1] / "cases" / "studies"
GAMES = {
    "duel": {"pizzas": 3},
    "four": {"players": 4, "pizzas": 2, "cards": "fierce"},
    "glastonbury": {"game": "glastonbury", "rules": {"ending": "empty-line"}},
    "recipes": {"game": "glastonbury", "players": 3, "recipes": True},
}
every_game = pytest.mark.parametrize("name", GAMES)


@cache
def reviewed(name):
    study = pb.new_game(seed=8, **GAMES[name])
    study.play_out("beginner")
    line = study.node.line()
    return study, line, final(review(study.spec, line))


def decisions(name, every=4):
    """Some decisions of the review, each with the study at that position."""
    study, line, done = reviewed(name)
    for decision in done.decisions[::every]:
        study.go_to(line[decision.number - 1])
        yield study, decision


def ask(study, seat, **options):
    return final(advise(study.spec, study.state, seat, **options))


@every_game
def test_the_review_and_its_chart_read_what_best_moves_says(name):
    for study, decision in decisions(name):
        frame = pb.what_if(study, seat=decision.seat)
        assert frame.index[0] == str(decision.best.move)
        assert frame.behind[str(decision.played.move)] == decision.cost.win.value
        assert frame.win.iloc[0] == reviewed(name)[2].chances[decision.number - 1][decision.seat]


@every_game
def test_asking_about_some_moves_or_for_a_first_look_changes_no_figure(name):
    for study, decision in decisions(name):
        some = decision.advice.candidates[1:3]
        assert ask(study, decision.seat, only=[each.move for each in some], early=True).candidates == some
        assert ask(study, decision.seat, only=[Line()]).best.win == decision.best.win


@every_game
def test_the_expert_plays_the_best_move(name):
    for study, decision in decisions(name):
        move = study.ask("expert", study.node, decision.seat)
        assert decision.advice.candidate(move).win == decision.best.win


@every_game
def test_unseen_cards_change_nothing(name):
    for study, decision in decisions(name, 9):
        twin = study.game.deal(study.view(decision.seat), Random(decision.number))
        again = final(advise(study.spec, twin, decision.seat, include=[decision.played.move]))
        assert again.candidates == decision.advice.candidates


@pytest.mark.parametrize("name", ["duel", "four"])
def test_without_attacking_is_the_best_plan_that_has_no_attack(name):
    asked = 0
    for study, decision in decisions(name, 2):
        if any(each.move.verb == "attack" for each in decision.advice.candidates):
            without = ask(study, decision.seat, only=[Line(without="attack")]).best
            peaceful = [c for c in decision.advice.candidates if all(m.verb != "attack" for m in c.plan)]
            assert all(move.verb != "attack" for move in without.plan)
            assert peaceful[0].win.value <= without.win.value <= decision.best.win.value
            asked += 1
    assert asked > 3


@every_game
def test_a_move_costs_at_most_the_chance_that_there_was(name):
    done = reviewed(name)[2]
    for decision in done.decisions:
        assert 0 <= decision.cost.win.value <= done.chances[decision.number - 1][decision.seat]
    assert all(sum(point) == pytest.approx(1) for point in done.chances)


@every_game
def test_a_choice_is_charged_once(name):
    """What is left after a move that shows nothing new is what its player then has, near enough."""
    done, differences = reviewed(name)[2], []
    for decision in done.decisions:
        line = reviewed(name)[1]
        if len(decision.played.plan) > 1 and line[decision.number + 1].seat == decision.seat:
            after = done.chances[decision.number][decision.seat]
            differences.append(abs(after - decision.played.win.value) / max(decision.played.win.error, 1e-9))
    assert max(differences) <= 2 and sum(differences) / len(differences) < 0.2


@every_game
def test_only_the_solver_is_certain(name):
    for study, decision in decisions(name, 1):
        if any(each.exact for each in decision.advice.candidates):
            assert pb.solve(study).win == decision.best.win.value
        else:
            assert all(
                each.win.low < each.win.high and each.margin.error for each in decision.advice.candidates
            )


@every_game
def test_a_sentence_and_its_figures_compare_the_same_two_moves(name):
    t, named = catalogue(), 0
    for study, decision in decisions(name, 2):
        advice, aids = decision.advice, frozenset(study.spec.aids.names if study.spec.aids else ())
        other = compared_with(advice, advice.best)
        scene = Scene.of(Canvas(t, live=False), study.game, study.node, decision.seat, aids=aids)
        text = finding(study, scene, advice).striptags()
        if other and not advice.best.exact:
            label = study.spec.strategy.wording(advice.view, other.move)
            label = t.say(label) if label else study.spec.artist.label(advice.view, other.move, (), t).text
            assert f"“{label}”" in text
            assert ("clearly better" in text) == advice.gap(advice.best.move, other.move).win.clear
            words = explain(study.spec.strategy, advice, advice.best).words
            assert advice.level(other.move) or str(words) in text
            named += 1
    assert named > 5


@every_game
def test_a_puzzle_from_a_mistake_has_the_reviews_figures(name):
    study, line, done = reviewed(name)
    worst = done.costliest()[0]
    task = from_mistake(
        study.spec, line[worst.number - 1].state, worst, lambda move, t: str(move)
    ).node.note.task
    assert str(worst.best.move) in task.goal.moves and str(worst.played.move) not in task.goal.moves
    assert (
        f"wins {min(round(100 * worst.best.win.value), 100 if worst.best.exact else 99)}%"
        in task.explanation["en"]
    )


def test_a_position_with_no_unseen_card_is_not_thereby_certain():
    study = pb.load(STUDIES / "sure-win-that-loses.json")
    best = pb.what_if(study).iloc[0]
    assert not study.view().unseen and best.win < 0.5 and best.win_high - best.win_low > 0.1


@pytest.mark.slow
def test_a_game_that_is_lost_has_no_move_that_costs_a_win():
    frame = pb.review(pb.load(STUDIES / "glastonbury-costs.json"))
    before = frame.filter(like="win_").shift().fillna(1)
    assert all(row.cost <= before.loc[at, f"win_{row.seat}"] for at, row in frame.iterrows())
    assert (frame.cost > 0.9).sum() == 0


def test_an_attack_that_is_still_open_is_not_charged():
    frame = pb.review(pb.load(STUDIES / "harmless-move-accused.json"))
    assert not frame.mistake[[10, 11]].any() and frame.cost[[10, 11]].max() < 0.05


def test_moves_that_both_finish_the_pizza_are_not_told_apart_by_that():
    frame = pb.what_if(pb.hard_positions()["perfect-already"])
    assert "inishes" not in frame.reason.iloc[0] and frame.behind_low.iloc[1] <= 0
    assert "about as good" in frame.reason["bake"]
