import json

import pytest

import pizzabattle as pb
from pizzabattle.study.files import dumps, loads

DEAL = """hand: tomato, mozzarella, olives, ham, anchovies
fridge top: mushrooms
order: napoli
rival order: diavola
next order: margherita
pizzas: 4
"""
MOVES = """add tomato mozzarella
advance
draw 2 = olives ham
add salami
advance
draw 1
attack olives
concede
steal chilli
"""


@pytest.fixture
def notes():
    return pb.Transcript(pb.record(notes=DEAL + MOVES))


def test_only_what_was_seen_is_known(notes):
    view = notes.study.view(0)
    assert view.me.hand == ("cotto", "acciughe", "olive", "cotto", "peperoncino")
    assert view.rival.hand == ("?",) * 4 and view.rival.toppings == ("salamino",)
    notes.study.go_to(3)
    assert notes.study.view("all").players[1].hand == ("?",) * 5


@pytest.mark.parametrize(
    "text",
    [
        "1. ADD Tomato, Mozzarella\r\n2) Advance.\r\n\r\n3. draw 2: olives, ham\r\n",
        "\ufeff- add pomodoro\u00a0mozzarella; advance; draw 2 (olive, cotto)",
        "add tomato mozzarella\n\tadvance \ndraw 2 olives ham",
        "Me: add tomato mozzarella # Both at once\nme: advance\nio: draw 2 = olive cotto",
        "# Last night\nadd tomato mozzarella\nadvance\ndraw 2 → olives ham",
    ],
)
def test_notes_as_people_write_them(notes, text):
    assert pb.Transcript(pb.record(notes=DEAL + text)).played == notes.played[:3]


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("Top with tomato", "add pomodoro"),
        ("Attack with olives; Repel with ham salami", "defend cotto salamino"),
        ("Search the bottom with olive = ham tomato salami", "search bottom olive"),
    ],
)
def test_the_words_of_the_move_list_are_moves(text, last):
    notes = pb.Transcript(pb.record(notes=DEAL))
    notes.add(text)
    assert notes.study.moves[-1] == last


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("add tomato", "Your hand cannot hold tomato"),
        ("add anchovies; advance; draw 1", "It showed you a new card"),
        ("add anchovies; advance; draw 1 = ham olives", "You named 2, but this move showed you 1"),
        (
            "search top ham = tomato olives olives",
            "already seen that it is mushroom",
        ),
        ("search bottom ham = ham ham olives", "No unseen card can be ham: the set has 3"),
        ("advance; draw 0; advance; draw 1 = ham", "showed you nothing new"),
        ("advance; draw 0; add ham", "lists no ham"),
        ("add anchovies; bake; stack = diavola", "must be one of"),
        ("add anchovies; bake; stack", "It uncovered the next order"),
    ],
)
def test_what_cannot_be_is_refused_and_changes_nothing(notes, lines, reason):
    before = dumps(notes.study)
    with pytest.raises(pb.MoveError, match=reason):
        notes.add(lines)
    assert dumps(notes.study) == before


@pytest.mark.parametrize(
    ("deal", "reason"),
    [
        ({"hand": "ham"}, "takes 5, and you gave 1"),
        ({"hand": "ham ham ham ham olives"}, "ham"),
        ({"hand": "ham ham hamm olives olives"}, "hamm"),
        ({"rival_order": "napoli"}, "twice"),
        ({"pizzas": "3 siciliana"}, "4 different pizzas for a game of 3"),
        ({"first": "Anna"}, "Anna"),
        ({"hands": ""}, "hands"),
    ],
)
def test_a_faulty_deal_names_its_cause(notes, deal, reason):
    with pytest.raises(pb.InvalidSetup, match=reason):
        pb.record(**notes.deal | deal)


def test_a_correction_keeps_the_later_moves_their_comments_and_branches(notes):
    study = notes.study
    study.go_to(6)
    study.comment("Now?")
    study.play("add acciughe")
    notes.replace(4, "add chilli")
    assert notes.played[3:] == [
        "add peperoncino",
        "advance",
        "draw 1",
        "attack olive",
        "concede",
        "steal peperoncino",
    ]
    study.go_to(6)
    assert study.node.comment == "Now?" and not notes.dropped
    assert "add acciughe" in [str(node.move) for node in study.node.walk()]


def test_moves_that_a_correction_makes_illegal_wait_through_saving(notes):
    played = notes.played
    notes.remove(5)
    notes = pb.Transcript(loads(dumps(notes.study)))
    assert (notes.played, notes.waiting, notes.fault.move_number) == (played[:4], played[5:], 5)
    notes.insert(5, "advance")
    assert (notes.played, notes.waiting, notes.fault) == (played, [], None)
    assert "waiting" not in dumps(notes.study)


def test_playing_on_stays_made_up_and_gives_way_to_the_notes(notes):
    study = notes.study
    study.play("add acciughe", "advance", "draw 1")
    assert study.game.assumptions(study.view(0))[0].key == "pizza-assumed-hand"
    assert len(notes.played) == 9
    notes.add("add anchovies", "advance", "draw 1 = aubergine")
    assert study.view(0).me.hand[-1] == "melanzane"
    assert [each.key for each in study.game.assumptions(study.view(0))] == ["pizza-assumed-orders"]
    assert study.node is study.chapter.start.main_line()[-1] and not notes.dropped


def test_advice_is_from_the_recorders_view_and_takes_nothing_from_later_lines(notes):
    study, early = notes.study, pb.record(notes=DEAL)
    study.go_to(0)
    moves = early.legal_moves()[:3]
    assert pb.what_if(study, moves, deals=8).equals(pb.what_if(early, moves, deals=8))
    assert not pb.solve(study).exact
    study.go_to(3)
    for ask in (pb.what_if, pb.solve):
        with pytest.raises(pb.GameError, match="cards that you did not see"):
            ask(study)


def test_an_unfinished_game_is_reviewed_but_not_the_rivals_decisions(notes):
    frame = pb.review(notes.study, deals=8)
    assert [(each["accuracy"] is None, each["luck"]) for each in frame.attrs["players"]] == [
        (False, None),
        (True, None),
    ]
    assert len(frame) == 9
    assert list(frame.verdict == "unknown") == list(frame.seat == 1)


def test_notes_past_the_limit_are_refused():
    with pytest.raises(pb.InvalidSetup, match="up to"):
        pb.record(notes="advance\n" * 30_000)


GAME = ["add acciughe", "attack olive", "concede", "steal cotto", "bake", "stack", "draw 2"]
ASIDE = {
    "notes": {"2": {"comment": "Risky."}, "5": {"comment": "Hot."}},
    "variations": [{"id": 8, "parent": 4, "move": "advance"}, {"id": 9, "parent": 8, "move": "draw 0"}],
    "at": {"chapter": 0, "node": 7},
}


def test_a_file_with_a_bad_move_is_mended_without_loss(written, file_of, position):
    path = file_of(written(GAME[0], "attack wurstel", *GAME[2:], **ASIDE))
    with pytest.raises(pb.IllegalMove):
        pb.load(path)
    notes = pb.Transcript(loads(dumps(pb.load(path, mend=True))))
    assert notes.study.moves == GAME[:1] and notes.fault.rule == "card-not-there"
    notes.replace(2, "attack olive")
    notes.study.go_to(7)
    assert json.loads(dumps(notes.study)) == json.loads(dumps(position(*GAME, **ASIDE)))


def test_a_bad_move_in_a_branch_gets_a_chapter(written, file_of):
    branch = [{"id": 8, "parent": 4, "move": "advnce"}, {"id": 9, "parent": 8, "move": "draw 0"}]
    study = pb.load(file_of(written(*GAME, variations=branch)), mend=True)
    pb.Transcript(study).replace(5, "advance")
    lines = [[str(node.move) for node in each.start.main_line()[1:]] for each in study.chapters]
    assert lines == [GAME, [*GAME[:4], "advance", "draw 0"]]


def test_a_line_that_names_the_wrong_player_is_refused(notes):
    with pytest.raises(pb.MoveError, match="to your rival, but it is yours"):
        notes.add("rival: add anchovies")
    with pytest.raises(pb.MoveError, match="not yours"):
        notes.add("me: advance; draw 0; me: advance")
    notes.add("me: advance; draw 0; rival: advance")
    assert len(notes.played) == 12


def test_a_comment_alone_joins_the_move_before_it_and_deletes_nothing():
    notes = pb.Transcript(pb.record(notes=f"{DEAL}add tomato # One\n# Two\nadvance"))
    with pytest.raises(pb.MoveError, match="Type a move"):
        notes.replace(1, "# Should have attacked")
    assert [node.comment for node in notes.nodes[1:2]] == ["One\nTwo"] and len(notes.played) == 2


@pytest.mark.parametrize(
    ("text", "comments"),
    [
        ("add mozzarella; add tomato; advance", "BAC"),
        ("top with mozzarella; advance", "BC"),
        ("add anchovies; add mozzarella; advance", "ABC"),
    ],
)
def test_comments_follow_their_moves_through_a_rewriting(text, comments):
    notes = pb.Transcript(pb.record(notes=f"{DEAL}add tomato # A\nadd mozzarella # B\nadvance # C"))
    notes.rewrite(text)
    assert "".join(node.comment for node in notes.nodes[1:]) == comments


def test_the_branches_of_a_deleted_move_are_counted():
    notes = pb.Transcript(pb.record(notes=f"{DEAL}add tomato; add mozzarella; advance"))
    notes.study.go_to(2)
    notes.study.play("add anchovy")
    notes.remove(2)
    assert notes.dropped == 1


def test_a_line_of_the_deal_can_be_added_and_deleted(notes):
    notes.rewrite(f"{DEAL}other orders: prosciutto boscaiola siciliana")
    assert len(notes.study.scores) == len(notes.study.seating.players) == 4
    notes.rewrite(DEAL)
    assert len(notes.study.scores) == len(notes.study.seating.players) == 2


def test_each_pair_has_pizzas_of_its_own():
    study = pb.record(notes=DEAL, other_orders="prosciutto boscaiola siciliana")
    assert [len(pair.stand_ins) for pair in study.state.pairs] == [1, 1]
    pb.Transcript(study).add("advance; draw 0; " * 4, "advance = carnivora")
    assert study.view(0).pairs[0].orders == ("carnivora",)
