"""Every public call answers a wrong argument with a `GameError`, and leaves a study that can be saved."""

import inspect
import pickle
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import pizzabattle as pb
from pizzabattle.study.files import dumps, loads

JUNK = [None, True, -1, 1.5, "own.json", "a\0", "\ud800", b"x", Path("own.json"), [], [7], [[]], {"en": 1}]
JUNK += [object(), lambda: None, np.arange(2), pd.DataFrame({"a": [1, 2]}), pb]
NEVER_RIGHT = object()
MANUAL = (Path(__file__).parents[1] / "docs" / "api.md").read_text(encoding="utf-8")

GAME_OPTIONS = "players cards pizzas rules first"
KEYWORDS = {
    "new_game": GAME_OPTIONS,
    "new_championship": GAME_OPTIONS,
    "simulate": "cards pizzas rules first",
    "position": "hand rival_hand order station toppings hostile score orders fridge_top fridge_size public"
    " turn searched attacker search_with search_end step other_pair cards rules",
    "annotate": "lit task untaught aids seat pause",
    "Table": "move seat",
    "Lesson": "players all_cards language",
}
NO_CALLS = (pb.GameError, pb.Refusal)
CALLS = [
    name for name in pb.__all__ if not (inspect.isclass(c := getattr(pb, name)) and issubclass(c, NO_CALLS))
]
CALLS += [
    f"study.{name}"
    for name, _ in inspect.getmembers(pb.Study, inspect.isfunction)
    if re.search(rf"`{name}\(", MANUAL)
]
CALLS += ["simulation.compare", "simulation.plot", "simulation.replay"]


def prepared(name):
    """The call, and right values for the arguments that it needs, or that keep it short."""
    study = pb.new_game(seed=7, pizzas=2)
    right = {"study": study, "path": "out", "move": "advance", "place": 0, "text": "Hm", "name": "Mine"}
    right |= {"state": study.state, "label": "If", "callback": id, "deals": 2, "games": 2, "workers": 1}
    right["document"] = study.document
    owner, _, method = name.rpartition(".")
    if owner == "simulation":
        run = pb.simulate(2, players=["beginner"] * 2, pizzas=2, workers=1)
        return study, getattr(run, method), right | {"other": run, "game": 0}
    if name == "simulate":
        right["players"] = ["beginner"] * 2
    return study, getattr(study if owner else pb, method), right


def parameters(call):
    found = inspect.signature(call.__init__ if inspect.isclass(call) else call).parameters
    return [each for each in found.values() if each.name != "self" and each.kind is not each.VAR_KEYWORD]


def refused(call, *args, **keywords):
    try:
        made = call(*args, **keywords)
    except pb.GameError as error:
        assert re.search(r"[.?)]$", str(error)), str(error)
        return True
    getattr(made, "close", lambda: None)()
    if isinstance(made, pb.Study):
        loads(dumps(made))
    return False


@pytest.mark.parametrize("name", CALLS)
def test_any_argument_is_taken_or_refused_in_a_sentence(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    study, call, right = prepared(name)
    declared = parameters(call)
    usual = {each.name: right[each.name] for each in declared if each.name in right}
    for each in declared:
        starred = each.kind is each.VAR_POSITIONAL
        for junk in (NEVER_RIGHT, *JUNK):
            if (junk is None and each.default is None) or each.name == "cluster":
                continue  # The default is right, and Dask is the judge of what names a cluster.
            args, keywords = ([junk], usual) if starred else ([], usual | {each.name: junk})
            assert refused(call, *args, **keywords) or junk is not NEVER_RIGHT, each.name
    for keyword in KEYWORDS.get(name, "").split():
        for junk in JUNK:
            refused(call, **usual | {keyword: junk})
    assert refused(call, **usual, nonsense=1)
    assert refused(call, *[study] * 9)
    loads(dumps(study))


@pytest.mark.parametrize(
    ("call", "sentence"),
    [
        (
            lambda: pb.fridge("own.json"),
            "For “study”, fridge() takes a study (as from pb.new_game or pb.load), not 'own.json'.",
        ),
        (
            lambda: pb.new_game().play_out(lambda view: 0),
            "For “player”, play_out() takes a function of 3 arguments or text, not <function",
        ),
        (lambda: pb.new_game().view(seet=0), "There is no option called “seet”. Did you mean “seat”?"),
        (lambda: pb.load(), "These arguments do not fit load(). It is called as load(path, *, mend=False)."),
        (lambda: setattr(pb.new_game(), "title", 3), "For “title”, title() takes text or a dict"),
    ],
)
def test_the_sentence_says_what_is_wanted(call, sentence):
    with pytest.raises(pb.InvalidSetup, match=re.escape(sentence)):
        call()


def test_what_plainly_means_the_right_thing_is_taken():
    study = pb.new_game(seed="7")
    study.play("add mozzarella", np.str_("search bottom cotto"))
    study.back(np.float64(2))
    study.forward("1")
    study.comment(np.str_("Hm"))
    assert (study.seed, study.moves, loads(dumps(study)).node.comment) == (7, ["add mozzarella"], "Hm")
    pb.Score(study, players=np.array(["person", "strong"]), all_cards=np.True_).close()
    assert study.seating.players == ("person", "strong")


def test_a_checked_function_is_still_itself():
    assert pickle.loads(pickle.dumps(pb.fridge)) is pb.fridge
    assert list(inspect.signature(pb.fridge).parameters) == ["study", "seat"]
    assert inspect.getsource(pb.fridge).startswith("def fridge(")


@pytest.mark.parametrize("keyword", ["players", "recipes", "cards", "rules", "first"])
def test_so_are_the_options_of_glastonbury(keyword):
    assert sum(refused(pb.new_game, "glastonbury", **{keyword: junk}) for junk in JUNK) > len(JUNK) / 2
