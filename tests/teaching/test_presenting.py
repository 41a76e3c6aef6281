import json

import pytest

import pizzabattle as pb
from pizzabattle.engine.notes import Note
from pizzabattle.teaching.presenting.place import Place
from pizzabattle.teaching.writing import delete_chapter, move_chapter


@pytest.fixture
def study():
    study = pb.new_game(seed=7)
    pb.annotate(study, pause=True)
    study.play("add mozzarella")
    study.back()
    study.play("advance")
    study.add_chapter("Second")
    return study


def test_the_way_forward_pauses_keeps_to_main_lines_and_is_the_way_back(study):
    places = [Place(hands=True)]
    while place := places[-1].forward(study):
        places.append(place)
    assert json.dumps([place[:3] for place in places]) == json.dumps(
        [[0, 0, False], [0, 0, True], [0, 1, False], [1, 0, False]]
    )
    assert [place.back(study) for place in places] == [None, *places[:-1]]


def test_a_branch_leads_on_to_the_next_chapter(study):
    branch = Place().at(study, study.chapters[0].start.children[1])
    assert str(branch.node(study).move) == "advance"
    assert branch.forward(study) == Place(1)


def test_annotate_changes_only_what_it_is_given(study):
    pb.annotate(study, lit=["hand"], pause=True, task={"prompt": "How many?", "answers": [5]})
    pb.annotate(study, task=None)
    assert study.node.note == Note(lit=("hand",), pause=True)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [({"light": []}, "lit"), ({"lit": ["hnad"]}, "hand"), ({"task": {"prompt": "?", "hint": ""}}, "hints")],
)
def test_a_refused_annotation_suggests_the_name_and_changes_nothing(study, keys, cause):
    with pytest.raises(pb.InvalidSetup, match=cause):
        pb.annotate(study, pause=True, **keys)
    assert study.node.note == Note()


def test_the_last_chapter_and_a_championships_games_stay(study):
    delete_chapter(study, study.chapter)
    assert study.chapters == [study.chapter]
    with pytest.raises(pb.GameError, match="at least one"):
        delete_chapter(study, study.chapter)
    cup = pb.new_championship(seed=1)
    with pytest.raises(pb.GameError, match="championship"):
        move_chapter(cup, cup.chapter, 0)
