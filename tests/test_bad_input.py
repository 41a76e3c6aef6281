"""Whatever comes from outside is either read or refused with a `GameError`. Nothing else may be raised."""

import json
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pizzabattle as pb
from pizzabattle.registry import games
from pizzabattle.study import file_format
from pizzabattle.study.files import dumps, from_json, loads, to_json
from pizzabattle.study.links import read_link, study_link

JUNK = [
    None,
    True,
    -1,
    0,
    3,
    10**30,
    1.5,
    "",
    "?",
    "x",
    "olive",
    "toad1",
    [],
    [[]],
    ["?"],
    [9],
    {},
    {"en": 1},
]
QUICK = settings(max_examples=150, derandomize=True, database=None, deadline=None)


def sample(game):
    study = pb.new_game(game, seed=2, players=4)
    for _ in range(30):
        study.play_computer(seat=next(seat for seat in study.to_move if study.legal_moves(seat)))
    study.add_chapter("Later")
    study.suppose(study.game.deal(study.view(), Random(0)), "Suppose")
    study.play(study.legal_moves()[0])
    study.comment({"en": "Hm", "it": "Mah"})
    return study


def damage(data, rng):
    """Replace or drop one value, anywhere."""
    holder = data
    while True:
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], dict | list) and holder[key] and rng.random() < 0.85):
            break
        holder = holder[key]
    if rng.random() < 0.2:
        del holder[key]
    else:
        holder[key] = rng.choice(JUNK)


@pytest.mark.parametrize("game", games())
@pytest.mark.slow
def test_a_damaged_study_is_refused_or_else_draws_and_saves(game):
    text, rng, refused = dumps(sample(game)), Random(0), 0
    for _ in range(400):
        damage(data := json.loads(text), rng)
        try:
            study = from_json(data)
        except pb.GameError as error:
            refused += bool(str(error))
            continue
        assert study._repr_svg_() and to_json(loads(dumps(study))) == to_json(study)
    assert 200 < refused < 400


@pytest.mark.parametrize("game", games())
def test_a_truncated_file_or_link_is_refused(game):
    study = sample(game)
    text, link = dumps(study).rstrip(), study_link(study)
    for whole, read in ((text, loads), (link, lambda cut: read_link(cut, loads))):
        for length in range(5, len(whole) - 2, len(whole) // 40):
            with pytest.raises(pb.GameError):
                read(whole[:length])


STARTS = {
    "pizzabattle": [
        "add",
        "B: ADD",
        "search top",
        "take",
        "draw",
        "stack",
        "steal",
        "remove Ham with",
    ],
    "glastonbury": ["move", "Take", "end", "cast", "cast summon", "cast peek"],
}
WORDS = ["99", "007", "with", "B:", "Tomato", "prosciutto cotto", "Würstel", "vanish", "b2", "C6", ",", "٣"]


def reads_back(study, text):
    """False for a text that is no move. A move that does not read back is a failure."""
    try:
        move = study.game.parse(study.state, text)
    except pb.MalformedMove:
        return False
    assert study.game.parse(study.state, str(move)) == move
    return True


@pytest.mark.parametrize("game", games())
def test_a_move_however_it_is_written_reads_back(game):
    study = pb.new_game(game, seed=1, players=4)
    for start in STARTS[game]:
        texts = [" ".join([start, *words]) for count in range(3) for words in product(WORDS, repeat=count)]
        assert sum(reads_back(study, text) for text in texts), start


@pytest.mark.parametrize("game", games())
@QUICK
@given(st.data())
def test_any_text_is_a_move_that_reads_back_or_is_malformed(game, data):
    words = data.draw(st.lists(st.sampled_from(STARTS[game] + WORDS) | st.text(max_size=4), max_size=5))
    study, text = pb.new_game(game, seed=1, players=4), " ".join(words)
    if not reads_back(study, text):
        with pytest.raises(pb.MalformedMove):
            study.play(text)


@QUICK
@given(st.binary(max_size=60))
def test_any_few_bytes_are_no_study(content):
    with pytest.raises(pb.InvalidSetup):
        loads(content)


def nested(levels):
    return json.loads("[" * levels + "]" * levels)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"moves": ["advance"] * (file_format.MOST_MOVES + 1)}, "at most 100,000 moves"),
        ({"chapters": [{}] * file_format.MOST_POSITIONS}, "at most 2,000 chapters"),
        ({"mine": nested(file_format.MOST_LEVELS)}, "nested too deeply"),
    ],
    ids=["moves", "chapters", "levels"],
)
def test_a_study_past_a_limit_is_refused(written, keys, cause):
    with pytest.raises(pb.InvalidSetup, match=cause):
        from_json(written() | keys)


def test_nesting_up_to_the_limit_is_kept(written):
    deep = nested(file_format.MOST_LEVELS - 1)
    assert to_json(loads(dumps(from_json(written(mine=deep)))))["mine"] == deep


def test_a_heap_of_hostiles_does_not_make_listing_the_moves_endless(position):
    heap = ["pomodoro"] * 6 + ["mozzarella"] * 7 + ["salsiccia", "patatine", "melanzane", "peperoncino"] * 3
    study = position(me={"hand": ["olive"], "hostile": heap}, rules={"removal": "pooled"})
    removals = {" ".join(move.hostiles) for move in study.legal_moves() if move.verb == "remove"}
    pairs = {"mozzarella mozzarella", "mozzarella pomodoro", "pomodoro pomodoro"}
    assert removals == {"mozzarella", "pomodoro", "melanzane", "salsiccia"} | pairs
