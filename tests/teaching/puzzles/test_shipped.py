"""Each shipped puzzle is checked against the engine, and not by the code that mined it."""

from collections import Counter
from fractions import Fraction
from hashlib import sha256
from itertools import combinations, permutations
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

import pizzabattle as pb
from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.registry import GAMES
from pizzabattle.teaching.attempt import Attempt
from pizzabattle.teaching.course import shipped_lessons
from pizzabattle.teaching.puzzles.shelf import shipped, theme_names
from pizzabattle.teaching.step_tries import StepTries

EVERY = [each for spec in GAMES for each in shipped(spec).values()]


def lessons(theme, most=None):
    return [each.lesson() for each in EVERY if each.about.theme == theme][:most]


def trial_of(lesson):
    lesson.study.go_to(lesson.steps[0].node)
    return StepTries(lesson.study, lesson.steps[0])


def solved_by(lesson, player):
    trial = trial_of(lesson)
    while trial.mark is None:
        trial.play(lesson.study.ask(player, lesson.study.node, trial.seat))
    return trial.mark.right


def test_every_theme_has_puzzles_of_each_grade():
    counts = Counter((each.about.theme, each.about.grade) for each in EVERY)
    assert all(
        counts[theme, grade] >= 6 for spec in GAMES for theme in theme_names(spec) for grade in (1, 2, 3)
    )


def test_what_homework_names_never_changes():
    """A hand-in holds only moves. More puzzles can be shipped under another seed."""
    named = [each.lesson() for each in EVERY if "-1-" in each.id]
    named += [lesson for spec in GAMES for lesson in shipped_lessons(spec.syllabus.folder)]
    asked = [
        (lesson.id, lesson.study.game.write(step.node.state), step.task.goal, step.task.answers)
        for lesson in named
        for step in lesson.steps
        if step.task
    ]
    assert sha256(msgspec.json.encode(asked, order="sorted")).hexdigest()[:16] == "28a0f7f6c21a6124"


@pytest.mark.slow
def test_each_solution_is_marked_right():
    for each in EVERY:
        attempt = Attempt(each.lesson())
        attempt.show_solution() if attempt.step.by_moves else attempt.answer(attempt.step.task.answers[0])
        while attempt.moving:
            attempt.tick()
        assert attempt.mark.right and len(attempt.steps) == 1, each.id


@pytest.mark.parametrize("theme", ["last-turn", "search", "defence", "stack", "last-cards"])
def test_the_rule_of_thumb_fails(theme):
    assert not any(solved_by(lesson, "rule-of-thumb") for lesson in lessons(theme))


def test_a_last_turn_is_a_sure_win():
    assert all(pb.solve(lesson.study).win == 1 for lesson in lessons("last-turn"))


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["last-turn", "search", "defence", "stack", "cauldron"])
def test_the_solution_needs_no_luck(theme):
    for lesson in lessons(theme):
        step = lesson.steps[0]
        for seed in range(4):
            other = lesson.study.sample(step.seat, seed=seed)
            other.put_note(other.node, step.note)
            trial = StepTries(other, step._replace(node=other.node, solution=()))
            for node in step.solution:
                if node.seat == step.seat and trial.mark is None:
                    trial.play(node.move)
            assert trial.mark.right, lesson.id


@pytest.mark.slow
def test_no_gamble_is_marked_right_in_a_last_turn():
    rng, wins = Random(1), 0
    for lesson in lessons("last-turn"):
        study, step = lesson.study, lesson.steps[0]
        for _ in range(12):
            # Part of the solution, then one move at random, then the best play.
            trial = trial_of(lesson)
            study.go_to(rng.choice((step.node, *step.solution[:-2])))
            before, move = study.copy(), rng.choice(study.legal_moves())
            trial.play(move)
            if (trial.mark and trial.mark.right) or (
                not trial.mark and pb.solve(study, all_cards=True).win == 1
            ):
                wins += 1
                assert pb.what_if(before, [move]).win.iloc[0] == 1, (lesson.id, move)
    assert wins > 30


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["defence", "stack"])
def test_every_right_way_of_holding_is_accepted_and_no_other(theme):
    for lesson in lessons(theme, 4):
        trial, study, marks = trial_of(lesson), lesson.study, []
        me = study.state.players[trial.seat]
        firsts = [
            replace(m, cards=m.cards or me.toppings + me.hostile)
            for m in study.legal_moves()
            if m.verb == theme.replace("defence", "defend")
        ]
        for move in {replace(m, cards=cards) for m in firsts for cards in permutations(m.cards)}:
            trial_of(lesson).study.play(move)
            laid = study.node
            for draw in study.legal_moves():
                study.go_to(laid)
                trial.play(draw)
                marks.append(trial.mark.right)
        assert len(marks) / sum(marks) == pytest.approx(2**lesson.about.puzzle.effort, rel=0.04)


def test_an_attack_has_the_chance_that_trying_every_hand_gives():
    for lesson in lessons("attack", 12):
        view, task = lesson.study.view(), lesson.steps[0].task
        known = [card for card in view.rival.hand if card != UNKNOWN]
        hands = [(*known, *hidden) for hidden in combinations(view.unseen, view.rival.hand.count(UNKNOWN))]
        landing = max(
            sum(
                view.cards.attack([c for c in hand if c != card]) <= view.cards[card].attack for hand in hands
            )
            for (card,) in (move.cards for move in lesson.study.legal_moves() if move.verb == "attack")
        )
        assert abs(100 * Fraction(landing, len(hands)) - task.answers[0]) <= 0.5
        assert f"{landing:,} of {len(hands):,} hands" in task.explanation["en"]
        assert f"of the {len(view.unseen)} that you have not seen" in task.prompt["en"]


def test_a_followed_card_ends_where_the_fridge_history_has_it():
    for lesson in lessons("fridge"):
        study, step = lesson.study, lesson.steps[0]
        place, line = int(step.note.lit[0].removeprefix("fridge:")), step.node.main_line()
        study.go_to(line[-1])
        history = pb.fridge_history(study, seat=step.seat)
        first = history.query(f"move == 0 and place == {place}").iloc[0]
        last = history[history.stay == first.stay].iloc[-1]
        assert isinstance(first.card, str)
        if not step.task.choices:
            assert (last.move, last.place) == (len(line) - 1, *step.task.answers)
        elif last.move == len(line) - 1:
            assert step.task.answers == (3,)
        else:
            assert step.task.answers == (1 if line[last.move + 1].seat == step.seat else 2,)


def test_the_lessons_on_playing_well_can_be_solved():
    course = shipped_lessons(GAMES[0].load_puzzles().lessons)
    assert len(course) == 4 and all(lesson.steps[0].solution for lesson in course)
