"""The names that the manual of 0.1.0 gives. More may be added, and so may optional parameters."""

import inspect
from functools import partial
from inspect import Parameter
from pathlib import Path

import ipywidgets
import pytest

import pizzabattle as pb

SEATING = "*, players=None, all_cards=None, language=None"
FUNCTIONS = {
    "new_game": "game='pizzabattle', *, seed=None, **options",
    "new_championship": "game='pizzabattle', *, seed=None, **options",
    "position": "game='pizzabattle', *, seed=0, title=None, **keywords",
    "load": "path",
    "computer": "level='rule-of-thumb', game='pizzabattle'",
    "fridge": "study, seat=None",
    "events": "study, seat=None",
    "odds": "study, seat=None",
    "what_if": "study, moves=None, *, seat=None, seed=0, deals=None, all_cards=False, policy=None",
    "review": "study, *, seed=0, deals=None",
    "hard_positions": "game='pizzabattle'",
    "next_game": "study",
    "standings": "study",
    "annotate": "study, **keys",
    "export": "study, path, *, worksheet=False, language='en'",
    "simulate": "games=1000, *, players=2, seed=0, workers=None, cluster=None, progress=True, **options",
    "dashboard": "",
    "explore": f"study=None, {SEATING}",
    **dict.fromkeys(["Table", "Fridge", "MoveList", "Score"], f"study, {SEATING}"),
}
OF_A_STUDY = {
    "view": "seat=None",
    "legal_moves": "seat=None",
    "why_not": "move",
    "play": "*moves",
    "play_computer": "player='rule-of-thumb', seat=None",
    "play_out": "player='rule-of-thumb'",
    "back": "moves=1",
    "forward": "moves=1",
    "go_to": "place",
    "comment": "text",
    "name_branch": "name",
    "promote": "",
    "delete": "",
    "add_chapter": "title=None, start=None",
    "suppose": "state, label",
    "save": "path",
}
OF_A_SIMULATION = {"compare": "other", "plot": "*others, labels=None, language='en'", "replay": "game"}
CLASSES = ["Study", "Refusal", "GameError", "InvalidSetup", "MoveError", "MalformedMove", "IllegalMove"]


def assert_takes(function, parameters):
    """Every call that fits the old parameters must still fit, and mean the same."""
    old = inspect.signature(eval(f"lambda {parameters}: None")).parameters
    new = inspect.signature(function).parameters
    starred = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
    for place, was in enumerate(old.values()):
        if was.kind is Parameter.VAR_POSITIONAL:
            assert list(new.values())[place].kind is was.kind
        elif was.kind is not Parameter.VAR_KEYWORD:  # The tests below pass those keywords by name.
            assert (new[was.name].kind, new[was.name].default) == (was.kind, was.default), was.name
            assert was.kind is Parameter.KEYWORD_ONLY or list(new)[place] == was.name
    added = [each for each in new.values() if each.name not in old and each.kind not in starred]
    if any(was.kind is Parameter.VAR_KEYWORD for was in old.values()):
        assert added or any(each.kind is Parameter.VAR_KEYWORD for each in new.values())
    assert not [each.name for each in added if each.default is Parameter.empty]


def assert_has(frame, index, columns):
    assert frame.index.name == index
    assert set(columns.split()) <= set(frame.columns)


@pytest.fixture
def study():
    study = pb.new_game(seed=7)
    study.play("add mozzarella", "search bottom cotto")
    return study


@pytest.fixture(scope="module")
def simulation():
    players = ["beginner", "rule-of-thumb"]
    options = {"cards": "fierce", "pizzas": 2, "rules": {"draw": "full"}, "first": 1}
    return pb.simulate(4, players=players, workers=1, progress=False, **options)


def test_every_name_is_exported():
    assert {*FUNCTIONS, *CLASSES} <= set(pb.__all__)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_function_takes_what_it_took(name):
    function = getattr(pb, name)
    # For a widget's class, early versions of Python 3.11 give the signature of traitlets' `__new__`.
    assert_takes(partial(function.__init__, None) if inspect.isclass(function) else function, FUNCTIONS[name])


@pytest.mark.parametrize("name", OF_A_STUDY)
def test_a_method_of_a_study_takes_what_it_took(study, name):
    assert_takes(getattr(study, name), OF_A_STUDY[name])


@pytest.mark.parametrize("name", OF_A_SIMULATION)
def test_a_method_of_a_simulation_takes_what_it_took(simulation, name):
    assert_takes(getattr(simulation, name), OF_A_SIMULATION[name])


def test_a_study_has_its_attributes_and_places(study):
    assert isinstance(study, pb.Study)
    assert (study.seed, study.title, study.to_move, study.scores) == (7, None, (0,), (0, 0))
    assert study._repr_svg_().startswith("<svg")
    node, state, first = study.node, study.state, study.chapter
    second = study.add_chapter("Second")
    assert list(study.chapters) == [first, second] and study.chapter == second
    study.go_to(node)
    assert study.moves == ["add mozzarella", "search bottom cotto"]
    assert (study.chapter, study.state) == (first, state)
    study.go_to(first)
    assert study.moves == []
    study.go_to(study.chapter.start.children[0])  # As the tour does.
    assert study.moves == ["add mozzarella"]
    study.suppose(study.state, "The same cards")
    study.delete()
    assert study.moves == ["add mozzarella"]


def test_a_view_has_the_keys_of_a_position(study):
    view = study.view(0)
    me, pair = view.me, view.pairs[0]
    assert (me, view.rival) == tuple(view.players)
    assert (me.hand, view.rival.hand) == (("acciughe", "mozzarella", "salamino"), ("?",) * 5)
    assert (me.station, me.toppings, me.hostile, me.score, me.baked) == (4, ("mozzarella",), (), 0, ())
    assert me.order == study.view("all").players[0].order != "?"
    assert (pair.turn, pair.step, pair.attacked, pair.attacker) == (0, "search", False, None)
    assert (pair.searched, pair.search.end, pair.search.played) == (True, "bottom", ("cotto",))
    assert len(pair.orders) == 4
    assert (view.fridge[0], view.fridge[-2:]) == ("olive", ("pomodoro", "funghi"))
    assert list(view.unseen) == sorted(view.unseen)
    assert len(view.unseen) == view.fridge.count("?") + 5


def test_a_player_gets_what_the_notebook_on_players_uses():
    study, asked = pb.new_game(seed=7), []

    def player(view, legal, rng):
        asked.append((view, legal))
        return pb.computer()(view, legal, rng)

    study.play_computer(player)
    ((view, legal),) = asked
    assert study.moves == ["add mozzarella"]
    assert "mozzarella" in view.missing(view.seat)
    assert (view.cards["cotto"].ingredient, view.cards["cotto"].search) == ("cotto", 3)
    move = legal[1]
    assert (move.verb, move.end, move.cards, move.number) == ("search", "top", ("mozzarella",), None)


@pytest.mark.parametrize("game", ["pizzabattle", "glastonbury"])
@pytest.mark.parametrize("level", ["beginner", "rule-of-thumb", "strong"])
def test_a_computer_player_keeps_its_name(level, game):
    assert callable(pb.computer(level, game))


def test_a_position_takes_its_keywords():
    mine = {"hand": "olive", "order": "napoli", "station": 2, "toppings": "tomato", "hostile": "fries"}
    rivals = {"hand": "salami ?", "order": "diavola", "station": 3, "toppings": "chilli", "hostile": "ham"}
    study = pb.position(
        **mine | {"score": 4},
        **{f"rival_{key}": value for key, value in (rivals | {"score": 6}).items()},
        title="Remembered",
        orders="boscaiola ?",
        fridge_top="mushroom",
        fridge_bottom="pepper",
        fridge_size=9,
        public="fridge_top",
        turn="me",
        searched=True,
        attacked=True,
        step="actions",
        other_pair={"score": 1},
        cards="fierce",
        rules={"draw": "full"},
    )
    assert (study.title, study.scores) == ("Remembered", (4, 6, 1, 0))
    assert study.view(0).fridge == ("funghi", *"?" * 7, "peperoni")
    assert pb.position(attacker="olive").view().pairs[0].step == "defence"
    assert pb.position(search_with="olive", search_end="bottom").view().pairs[0].search.end == "bottom"


def test_refusals_and_errors(study, tmp_path):
    refusal = study.why_not("take 4")
    assert isinstance(refusal, pb.Refusal) and "4" in str(refusal)
    assert (refusal.rule, refusal.facts, refusal.ours) == ("take-seen", {"number": 4, "depth": 3}, False)
    with pytest.raises(pb.IllegalMove) as illegal:
        study.play("take 4")
    assert (illegal.value.rule, illegal.value.facts) == (refusal.rule, refusal.facts)
    with pytest.raises(pb.MalformedMove):
        study.play("juggle")
    with pytest.raises(pb.InvalidSetup):
        pb.new_game(players=3)
    text = (Path(__file__).parent / "studies" / "own-cards.json").read_text(encoding="utf-8")
    (file := tmp_path / "bad.json").write_text(text.replace("take 1", "take 9"), encoding="utf-8")
    with pytest.raises(pb.MoveError) as in_file:
        pb.load(file)
    assert in_file.value.move_number == 5
    assert issubclass(pb.IllegalMove, pb.MoveError) and issubclass(pb.MalformedMove, pb.MoveError)
    assert issubclass(pb.MoveError, pb.GameError) and issubclass(pb.InvalidSetup, pb.GameError)
    assert issubclass(pb.GameError, ValueError)


def test_the_frames_of_a_position(study):
    assert_has(pb.fridge(study), "place", "card known_to draws")
    assert_has(pb.events(study), None, "number move seat event rule points sentence facts")
    advice = pb.what_if(study, deals=8)
    measures = [f"{each}{end}" for each in ("win", "margin", "behind") for end in ("", "_low", "_high")]
    assert_has(advice, "move", " ".join([*measures, "reason"]))
    assert {"policy", "deals", "too_close", "assumed"} <= advice.attrs.keys()
    positions = pb.hard_positions()
    names = "top-or-throw which-defence perfect-already eighteen-behind free-attack four-points"
    assert set(names.split()) <= positions.keys()
    odds = pb.odds(positions["top-or-throw"])
    assert_has(odds, "move", "can_repel can_repel_spare")
    assert "assumed" in odds.attrs


def test_the_frame_of_a_review():
    study = pb.new_game(seed=1, pizzas=2)
    study.play_out()
    columns = "seat move best cost cost_error points_cost mistake win_0 win_1"
    assert_has(pb.review(study, deals=8), "number", columns)


def test_the_frames_of_a_simulation(simulation):
    seats = " ".join(f"{each}_0 {each}_1" for each in ["score", "pizzas", "perfect", "attacks", "landed"])
    assert_has(simulation.games, "game", f"winner turns player_0 player_1 {seats}")
    assert_has(simulation.pizzas, None, "game seat player pizza points perfect toppings missing hostiles")
    assert_has(simulation.summary, "measure", "value low high")
    measures = "first_wins first_lead challenger_wins challenger_lead ties turns points_per_pizza perfect"
    assert {*measures.split(), "attacks", "attacks_land"} <= set(simulation.summary.index)
    assert_has(simulation.compare(simulation), "measure", "this other change low high clear")
    assert list(simulation.replay(3).scores) == simulation.games.loc[3, ["score_0", "score_1"]].tolist()


def test_widgets_go_in_a_layout_and_share_their_study(study):
    explorer = pb.explore(study)
    parts = [part(study) for part in (pb.Table, pb.Fridge, pb.MoveList, pb.Score)]
    assert explorer.study is study
    assert all(isinstance(each, ipywidgets.DOMWidget) for each in (explorer, pb.dashboard(), *parts))
