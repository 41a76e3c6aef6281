import copy
import pickle

import pytest
from msgspec.structs import replace

import pizzabattle as pb
from pizzabattle.study.files import dumps, loads, to_json


@pytest.fixture
def study(position):
    """A main line of two moves, with a branch of one on the table."""
    study = position("advance", "draw 1")
    study.back(9)
    study.play("add acciughe")
    return study


def redealt(state):
    return replace(state, fridge=(state.fridge[0], *state.fridge[:0:-1]))


def test_a_known_move_follows_its_branch(study):
    study.back()
    study.play("ADVANCE")
    assert study.node is study.chapter.start.children[0]
    assert len(study.chapter.start.children) == 2


def test_stepping_stays_in_the_branch(study):
    study.back()
    study.forward(9)
    assert study.moves == ["add acciughe"]


def test_promoting_and_deleting(study):
    study.promote()
    assert to_json(study)["moves"] == ["add acciughe"]
    deleted = study.node
    study.delete()
    assert to_json(study)["moves"] == ["advance", "draw 1"]
    with pytest.raises(pb.GameError, match="not in this study"):
        study.go_to(deleted)
    with pytest.raises(pb.GameError, match="cannot be deleted"):
        study.delete()


def test_a_refusal_can_be_asked_for_and_changes_nothing(study):
    before = dumps(study)
    with pytest.raises(pb.IllegalMove) as raised:
        study.play("add olive")
    assert raised.value.rule == study.why_not("add olive").rule == "unlisted-topping"
    assert study.why_not("bake") is None
    assert dumps(study) == before


def test_chance_is_recorded_and_cannot_be_chosen(position):
    study = position("attack funghi", "concede")
    with pytest.raises(pb.MalformedMove, match="Chance"):
        study.play("steal cotto")
    study.play("steal")
    stolen = study.node
    assert study.moves[-1] == f"steal {study.view().me.hand[-1]}"
    study.back()
    study.play("steal")
    assert study.node is stolen


def test_a_supposition_is_saved_but_never_the_main_line(position):
    study = position("advance")
    study.suppose(redealt(study.state), "What if")
    study.play("draw 1")
    assert study.view(0).me.hand[-1] == "wurstel"
    assert to_json(study)["moves"] == ["advance"]
    assert loads(dumps(study)).state == study.state
    with pytest.raises(pb.GameError, match="supposition"):
        study.promote()


def test_a_supposition_cannot_change_what_is_public(study):
    with pytest.raises(pb.InvalidSetup, match="not public"):
        study.suppose(replace(study.state, fridge=study.state.fridge[::-1]), "What if")


def test_names_comments_and_chapters_are_saved(study):
    study.name_branch({"en": "Greedy", "it": "Goloso"})
    study.comment("<b>perché</b>")
    study.add_chapter("Other cards", start=pb.new_game(seed=1, cards="fierce"))
    copy = loads(dumps(study))
    branch = copy.chapters[0].start.children[1]
    assert (branch.name["it"], branch.comment) == ("Goloso", "<b>perché</b>")
    assert (copy.chapter.title, copy.state) == ("Other cards", study.state)


def test_a_users_player_gets_its_own_view(position):
    study, hands = position(), []
    study.play_computer(lambda view, legal, rng: hands.append(view.rival.hand) or "advance")
    assert (hands, study.moves) == ([("?", "?", "?")], ["advance"])


@pytest.mark.parametrize("seat", [None, 0, "all"])
def test_nobody_moves_once_the_game_is_over(seat):
    study = pb.new_game(seed=1, pizzas=2)
    study.play_out()
    assert study.legal_moves(seat) == []
    with pytest.raises(pb.GameError, match="no move to make"):
        study.play_computer(seat=seat)


def test_observers_hear_once_after_each_change(position):
    study, heard = position(), []
    study.observe(observer := lambda changed: heard.append(changed.moves))
    study.play("add acciughe", "bake")
    study.back()
    study.comment("Why not?")
    study.go_to(study.node)
    study.unobserve(observer)
    study.back()
    assert heard == [["add acciughe", "bake"], ["add acciughe"], ["add acciughe"]]


def test_an_observer_that_raises_breaks_nothing(position, caplog):
    study, heard = position(), []
    study.observe(lambda _: 1 / 0)
    study.observe(heard.append)
    study.play("advance")
    assert (heard, study.moves) == ([study], ["advance"])
    assert "ZeroDivisionError" in caplog.text


def test_go_to_takes_a_moves_number_on_the_current_line(position):
    study = position("add acciughe", "bake")
    study.back(2)
    study.play("add pomodoro", "advance")
    study.go_to(0)
    study.go_to(2)
    assert study.moves == ["add pomodoro", "advance"]
    with pytest.raises(pb.GameError, match="no move 3"):
        study.go_to(3)


@pytest.mark.parametrize(
    "copied", [pb.Study.copy, copy.copy, copy.deepcopy, lambda s: pickle.loads(pickle.dumps(s))]
)
def test_a_copy_shares_nothing_that_can_change(position, copied):
    study, heard = position("add acciughe"), []
    study.comment({"en": "Mine"})
    table = pb.Table(study, players=["person", "strong"])
    study.observe(lambda _: heard.append(1))
    before, other = (dumps(study), table.html), copied(study)
    assert dumps(other) == before[0]
    other.node.comment["en"] = "Theirs"
    other.play("bake")
    other.add_chapter()
    assert (dumps(study), table.html, heard) == (*before, [])


@pytest.mark.parametrize("game", ["pizzabattle", "glastonbury"])
def test_a_sample_looks_the_same_to_its_seat_and_can_be_supposed(game):
    study = pb.new_game(game, seed=7)
    sample = study.sample(1, seed=7)
    assert sample.view(1) == study.view(1) and sample.state != study.state
    assert study.sample(1, seed=7).state == sample.state != study.sample(1, seed=8).state
    study.suppose(sample, "Another deal")
    assert study.state == sample.state and study.node.supposition
