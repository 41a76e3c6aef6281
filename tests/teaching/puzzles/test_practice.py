import pytest

from pizzabattle.engine.errors import GameError
from pizzabattle.engine.notes import Puzzle
from pizzabattle.teaching.answers import read_answer
from pizzabattle.teaching.puzzles.practice import Try, level, merged, next_puzzle
from pizzabattle.teaching.puzzles.shelf import ShelfPuzzle

SHELF = [ShelfPuzzle(f"{t}{g}{n}", Puzzle(t, g), "") for t in "ab" for g in (1, 2, 3) for n in range(6)]


def served(results, shelf=SHELF):
    tries = []
    for at, right in enumerate(results):
        puzzle = next_puzzle(tries, shelf)
        tries.append(Try(at, puzzle.id, puzzle.about.theme, right))
    return tries


def test_themes_take_turns_and_get_harder():
    ids = [each.puzzle for each in served([True] * 14)]
    assert ids[::2] == ["a10", "a11", "a12", "a20", "a21", "a22", "a30"] and ids[1] == "b10"


def test_two_misses_in_a_row_lower_the_level():
    assert level(served([True] * 3 + [False], SHELF[:18]), "a") == 2
    assert level(served([True] * 3 + [False] * 2, SHELF[:18]), "a") == 1


def test_a_missed_puzzle_comes_back_later_each_time_until_it_is_solved():
    tries = served([False, *[True] * 4, False, *[True] * 25])
    assert [each.at for each in tries if each.puzzle == "a10"] == [0, 5, 14]


def test_a_short_shelf_goes_round():
    assert [each.puzzle for each in served([False, True, True, True], SHELF[:2])] == [
        "a10",
        "a11",
        "a10",
        "a11",
    ]


def test_lists_merge_without_counting_a_try_twice():
    tries = served([True] * 4)
    assert merged(tries[2:], tries[:3]) == tries


@pytest.mark.parametrize(
    "typed",
    [
        "24/45",
        " 24 / 45 ",
        "8/15",
        "0.53",
        "0,533",
        ".53",
        "53%",
        "53,3 %",
        "53",
        "24 out of 45",
        "24 su 45",
        "821/1,540",
        "821/1.540",
        "821 of 1 540",
    ],
)
def test_a_chance_as_people_type_it(typed):
    assert read_answer(typed, chance=True) == 53


@pytest.mark.parametrize("typed", ["", "half", "45/24", "1/0", "-5%", "101%", "0.5.3", "1e9", "9" * 5000])
def test_what_is_no_chance_is_refused_with_examples(typed):
    with pytest.raises(GameError, match="2/7"):
        read_answer(typed, chance=True)
