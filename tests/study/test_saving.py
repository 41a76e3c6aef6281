"""Whatever is saved opens again."""

import pytest

import pizzabattle as pb
from pizzabattle.study import file_format
from pizzabattle.study.files import dumps


@pytest.fixture
def study():
    study = pb.new_game(seed=7)
    study.play("add mozzarella")
    return study


@pytest.mark.parametrize("words", [3, ["one"], {"en": 3}, {3: "one"}, "\ud800"], ids=ascii)
def test_only_words_can_be_written_on_a_study(study, words):
    before = dumps(study)
    for write in (study.name_branch, study.comment, study.add_chapter, lambda w: study.suppose(study, w)):
        with pytest.raises(pb.InvalidSetup, match="takes text"):
            write(words)
    assert dumps(study) == before


def test_the_chapter_or_supposition_that_is_one_too_many_is_refused(study, monkeypatch, tmp_path):
    monkeypatch.setattr(file_format, "MOST_POSITIONS", 3)
    study.suppose(study.sample(), "If")
    study.add_chapter()
    for add in (study.add_chapter, lambda: study.suppose(study.sample(), "If")):
        with pytest.raises(pb.InvalidSetup, match="at most 3 chapters"):
            add()
    study.save(tmp_path / "full.json")
    assert len(pb.load(tmp_path / "full.json").chapters) == 2


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda study: study.comment("è" * 3_000_000), "larger than 6 MB"),
        (lambda study: study.play("search bottom cotto"), "at most 1 moves"),
        (lambda study: setattr(study.node, "name", 3), "name should be text"),
        (lambda study: setattr(study.node, "comment", object()), "neither text nor a number"),
    ],
)
def test_a_file_that_would_not_open_replaces_nothing(study, spoil, cause, monkeypatch, tmp_path):
    monkeypatch.setattr(file_format, "MOST_MOVES", 1)
    study.save(path := tmp_path / "good.json")
    good = path.read_bytes()
    spoil(study)
    with pytest.raises(pb.InvalidSetup, match=f"not saved.*\n.*{cause}"):
        study.save(path)
    assert path.read_bytes() == good


def test_saving_says_that_an_own_player_is_left_out(study, tmp_path):
    study.seat(["strong", lambda view, legal, rng: legal[0]])
    with pytest.warns(UserWarning, match="the function that plays seat 1") as warned:
        study.save(tmp_path / "own.json")
    assert warned[0].filename == __file__
    assert pb.load(tmp_path / "own.json").seating.players == ("strong", "rule-of-thumb")
