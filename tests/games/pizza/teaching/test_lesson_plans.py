"""Each answer of the ready lesson, worked out afresh from its position."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import ceil

import pytest

import pizzabattle as pb
from pizzabattle.games.pizza.ai.odds import can_repel
from pizzabattle.games.pizza.spec import PIZZABATTLE
from pizzabattle.teaching.lesson import Lesson

FILE = PIZZABATTLE.lesson_plans / "counting-with-the-fridge.json"


@pytest.fixture
def questions():
    """Green's view at each question, and the answer that the lesson gives."""
    study = pb.load(FILE)
    asked = [(step.node, step.task) for step in Lesson("plan", study).steps if step.task]
    return [
        (study.game.view(node.state, 0), Fraction(task.choices[n - 1] if task.choices else n))
        for node, task in asked
        for n in task.answers
    ]


def test_every_answer(questions):
    (queue, cycle, count, one, two, attack, looked), given = zip(*questions, strict=True)
    assert list(given) == [
        queue.fridge[::-1].index("acciughe") + 1,
        ceil((cycle.fridge[::-1].index("funghi") + 1) / 3),
        count.unseen.count("pomodoro"),
        Fraction(one.unseen.count("acciughe"), len(one.unseen)),
        Fraction(sum("acciughe" in pair for pair in combinations(two.unseen, 2)), 45),
        sum(attack.cards.attack(hand) > 3 for hand in combinations(attack.unseen, 2)),
        Fraction(looked.unseen.count("acciughe"), len(looked.unseen)),
    ]


def test_the_figures_in_the_texts(questions):
    queue, cycle, view, *_, looked = (view for view, _ in questions)
    assert (len(queue.fridge), queue.fridge[2], len(cycle.fridge)) == (8, "acciughe", 8)
    assert Counter(view.unseen) == {"pomodoro": 4, "acciughe": 3, "mozzarella": 2, "salamino": 1}
    shown = Counter([*view.me.hand, *view.me.toppings, *view.rival.toppings, view.fridge[0]])
    singles = dict.fromkeys(["funghi", "zucchine", "olive", "wurstel"], 1)
    assert shown == {"pomodoro": 2, "mozzarella": 1} | singles
    assert Counter(view.cards[card].attack for card in view.unseen) == {1: 6, 2: 3, 3: 1}
    assert can_repel(view, "funghi").chance == pytest.approx(12 / 45)
    assert can_repel(view, "zucchine").chance == pytest.approx(30 / 45)
    assert len(looked.unseen) == 7


def test_the_played_lines_end_as_their_notes_say():
    drawn, attacked = (chapter.start.main_line()[-1].state for chapter in pb.load(FILE).chapters[4:6])
    assert "acciughe" in drawn.players[0].hand
    assert [attacked.cards[card].attack for card in attacked.players[1].hand] == [2, 1]


def test_every_text_has_both_languages():
    text = FILE.read_text(encoding="utf-8")
    assert text.count('"en":') == text.count('"it":') > 30
