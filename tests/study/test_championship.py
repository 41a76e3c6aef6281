import pytest

import pizzabattle as pb
from pizzabattle.study.files import dumps, from_json, loads


def championship(*results):
    """A championship whose games ended with these scores."""

    def finished(scores):
        players = [{"hand": [], "order": None, "station": None, "score": score} for score in scores]
        pairs = [{"orders": [], "turn": seat, "step": "over"} for seat in range(0, len(scores), 2)]
        return {"position": {"players": players, "fridge": [], "pairs": pairs}}

    first, *others = map(finished, results)
    record = {"chapters": list(range(len(results))), "options": {"players": len(results[0])}}
    return from_json({"format": 1, **first, "chapters": others, "championship": record})


TIED = [(5, 5, 5, 0)] * 3


@pytest.mark.parametrize(
    ("results", "leaders", "winner"),
    [
        ([(9, 0), (9, 0)], (0,), None),
        ([(1, 0), (1, 0), (0, 5)], (1,), 1),
        ([(1, 0), (1, 0), (0, 2)], (0, 1), None),
        ([(1, 0), (1, 0), (0, 2), (-3, -1)], (1,), 1),
        ([*TIED, (2, 2, 1, 99)], (0, 1), None),
        ([*TIED, (2, 2, 1, 99), (0, 1, 50, 99)], (1,), 1),
    ],
)
def test_the_highest_total_wins_and_a_play_off_counts_for_the_tied(results, leaders, winner):
    study = championship(*results)
    table = pb.standings(study)
    assert (table.leaders, table.winner) == (leaders, winner)
    if winner is None:
        pb.next_game(study)
        assert len(study.scores) == len(results[0])
        assert study.chapter.title["en"].startswith("Game" if len(results) < 3 else "Play-off")
    else:
        with pytest.raises(pb.GameError, match="already has a winner"):
            pb.next_game(study)


def test_it_reopens_whole_between_games_and_the_start_alternates():
    study = pb.new_championship(seed=3, pizzas=2, cards="fierce", rules={"draw": "full"}, first=1)
    for _ in range(2):
        with pytest.raises(pb.GameError, match="Finish this game"):
            pb.next_game(study)
        study.play_out()
        study.add_chapter("This one does not count")
        copy = loads(dumps(study))
        pb.next_game(study)
        pb.next_game(copy)
        assert dumps(copy) == dumps(study)
    study.play_out()
    starts = [chapter.start.state for chapter in study.chapters[::2]]
    assert [state.pairs[0].turn for state in starts] == [1, 0, 1]
    assert len({(state.cards, state.rules, state.pairs[0].orders) for state in starts}) == 1
    assert len({state.fridge for state in starts}) == 3
    table = pb.standings(study)
    assert table.games[2] == study.scores
    assert table.totals == tuple(map(sum, zip(*table.games, strict=True)))


def test_a_game_finished_after_a_take_back_counts():
    study = pb.new_championship(seed=7, pizzas=2)
    study.play("search top cotto")
    study.back()
    study.play("advance")
    study.play_out()
    assert pb.standings(study).games == (study.scores,)


@pytest.mark.parametrize("chapters", [[], [0, 0], [0, 7], [-1], "all"])
def test_a_broken_record_is_refused(chapters, position):
    with pytest.raises(pb.InvalidSetup, match="championship"):
        pb.standings(position(championship={"chapters": chapters}))
