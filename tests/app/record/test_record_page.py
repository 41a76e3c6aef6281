import json
from random import Random

import pytest

import pizzabattle as pb

DEAL = {
    f"hand {at}": card for at, card in enumerate(["pomodoro", "mozzarella", "olive", "cotto", "acciughe"])
}
DEAL |= {"order 0": "napoli", "rival_order 0": "diavola", "next_order 0": "margherita"}
DEAL |= {"fridge_top 0": "funghi", "pizzas 0": "4"}
MOVES = ["add pomodoro", "advance", "draw 1 = olive", "add salamino", "advance", "draw 1"]


@pytest.fixture
def begin(drive):
    def begin(*moves):
        page = drive(pb.explore(pb.new_game(seed=1)))
        page.click("go home", "go record")
        page.submit("begin", DEAL | {"notes": "\n".join(moves)})
        return page, pb.Transcript(page.explorer.study)

    return begin


def tap(page, *words):
    for word in words:
        (key,) = (key for key in page.keys("tap ") if key.split(" ", 3)[-1] == word)
        page.click(key)


def test_a_game_is_tapped_in_with_what_came_to_light(begin):
    page, notes = begin()
    tap(page, "add", "pomodoro", "advance", "draw 1")
    assert "which card was drawn?" in page.text and len(notes.played) == 2
    tap(page, "olive", "add", "salamino", "advance", "draw 1")
    assert notes.played == MOVES and not page.keys(kind="timer")
    tap(page, "attack", "olive", "concede", "steal", "peperoncino")
    assert notes.played[-1] == "steal peperoncino"


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_any_taps_lead_to_the_end_of_a_legal_game(begin, seed):
    (page, notes), rng = begin(), Random(seed)
    for _ in range(600):
        if not notes.study.to_move:
            break
        page.click(rng.choice(page.keys("tap ")))
        assert page.explorer.shell.notice is None
    assert "ready for its review" in page.text


def test_a_typed_line_may_leave_its_cards_to_be_tapped(begin):
    page, notes = begin(*MOVES[:2])
    page.submit("line", {"line 3": "3. I drew a card"})
    tap(page, "olive")
    page.submit("line", {"line 4": "add ham"})
    assert notes.played == MOVES[:3] and "lists no ham" in page.text and 'value="add ham"' in page.widget.html


def test_a_move_is_corrected_in_the_middle_and_the_change_undone(begin):
    page, notes = begin(*MOVES)
    page.click("line 4", "correct")
    tap(page, "add", "peperoncino")
    assert notes.played == [*MOVES[:3], "add peperoncino", *MOVES[4:]] and notes.study.node.depth == 6
    page.click("undo")
    assert notes.played == MOVES


def test_undo_goes_back_change_by_change_and_no_further(begin):
    page, notes = begin(*MOVES[:1])
    tap(page, "add", "mozzarella", "advance")
    page.click("undo")
    tap(page, "add", "acciughe")
    page.click("undo")
    assert notes.played == ["add pomodoro", "add mozzarella"]
    page.click("undo")
    assert notes.played == MOVES[:1] and not page.keys("undo")


def test_a_pasted_line_that_cannot_be_read_waits_with_the_reason(begin):
    page, _ = begin(MOVES[0], "add tomato and advance")
    assert "do not make one move" in page.text and not page.keys("complete")


def test_pasted_moves_wait_behind_one_that_was_left_out(begin):
    page, notes = begin(*MOVES[:1], *MOVES[2:])
    assert "Move 2, “draw 1 = olive”, cannot be played" in page.text and "4 moves wait" in page.text
    page.click("insert")
    tap(page, "advance")
    assert notes.played == MOVES


def test_the_deal_is_corrected_in_the_text(begin):
    page, notes = begin(*MOVES)
    page.click("as text")
    page.submit("notes", {"notes": str(notes).replace("cotto", "wurstel")})
    assert notes.played == MOVES and "wurstel" in notes.study.view(0).me.hand


def test_a_file_with_a_bad_move_opens_to_be_mended(drive, written):
    moves = ["add acciughe", "attack olive", "concede", "steal cotto", "bake"]
    page = drive(pb.explore(pb.new_game(seed=1)))
    page.upload(json.dumps(written(moves[0], "attack wurstel", *moves[2:])).encode())
    assert "Move 2, “attack wurstel”, cannot be played" in page.text
    tap(page, "attack olive")
    assert page.explorer.study.moves == moves


def test_analyse_gives_no_advice_on_the_rivals_made_up_hand(begin):
    page, _ = begin(*MOVES[:3])
    page.go("analyse/best")
    assert "cards that you did not see" in page.text
    page.click("go record")
    assert page.keys("tap ")


def test_a_search_asks_for_each_new_card_by_its_place(begin):
    page, notes = begin()
    tap(page, "search top", "cotto")
    assert "card 2 from the top" in page.text
    tap(page, "olive", "?", "dig", "olive")
    assert "card 4 from the top" in page.text
    assert notes.played == ["search top cotto = olive ?"]


def test_a_move_of_any_game_is_corrected_from_edit_line(drive, position):
    study = position("add acciughe", "attack olive", "concede", "steal cotto", "bake")
    page = drive(pb.explore(study))
    study.go_to(4)
    page.click("branch", "correct", "correct")
    page.submit("line", {"line 4": "steal salami"})
    assert study.moves[3:] == ["steal salamino", "bake"]


def test_glastonbury_asks_for_the_card_that_came_off_the_deck(drive):
    real = pb.new_game("glastonbury", seed=1)
    page = drive(pb.explore(real.copy()))
    page.click("go home", "go record")
    page.submit("begin", {f"field {at}": card for at, card in enumerate(filter(None, real.state.field))})
    tap(page, "move", "take c2")
    tap(page, real.state.deck[0])
    real.play("move", "take c2")
    assert page.explorer.study.state.field == real.state.field


def test_the_past_of_a_typed_in_game_of_memory_stays_in_sight(drive):
    real = pb.new_game("glastonbury", seed=1)
    lines = []
    while len(lines) < 14:
        top = real.state.deck[0]
        real.play(move := real.legal_moves()[0])
        lines.append(f"{move} = {top if move.cell else ''}")
    field = [*filter(None, real.chapter.start.state.field)]
    study = pb.record("glastonbury", field=field, notes="\n".join(lines))
    study.go_to(1)
    assert not drive(pb.explore(study)).explorer.board.forgetting


@pytest.mark.slow
def test_the_review_of_an_unfinished_game_leaves_the_rival_unjudged(begin):
    page, _ = begin(*MOVES[:4])
    page.click("to analyse")
    page.wait(most=20_000)
    page.click("whose 1")
    assert "One move is not judged" in page.text


def test_undo_does_not_reach_back_over_work_that_was_done_elsewhere(begin):
    page, notes = begin(*MOVES)
    tap(page, "add", "acciughe")
    assert page.keys("undo")
    page.click("to analyse")
    notes.study.comment("Mine.")
    page.click("go home", "go record")
    assert page.keys("as text") and not page.keys("undo")


def test_a_line_in_the_move_lists_words_is_completed_by_taps(begin):
    page, notes = begin("search the bottom with olives")
    page.click("complete")
    tap(page, "cotto", "pomodoro", "salamino")
    assert notes.played == ["search bottom olive = cotto pomodoro salamino"]


def test_branches_that_a_correction_drops_can_be_brought_back_later(begin):
    page, notes = begin(*MOVES)
    notes.study.go_to(1)
    notes.study.play("add acciughe")
    page.click("line 1")
    page.click(*page.keys("remove "))
    page.click("go play", "undo delete")
    assert notes.played == MOVES and "add acciughe" in [str(n.move) for n in notes.study.chapter.start.walk()]


def test_a_deleted_move_can_be_brought_back_later_with_its_comment(begin):
    page, notes = begin(f"{MOVES[0]} # Mine", *MOVES[1:])
    page.click("line 1")
    page.click(*page.keys("remove "))
    page.click("go play", "undo delete")
    assert notes.played == MOVES and notes.nodes[1].comment == "Mine"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("add salamino", "add peperoncino"),
        ("cotto", "wurstel"),
        ("# Mine", "# Other words"),
        ("# Mine", ""),
        ("first: me", "first: me\nrules: draw full"),
        ("add salamino\nadvance", "advance\nadd salamino"),
    ],
)
def test_what_was_written_over_can_be_brought_back_later(begin, old, new):
    page, notes = begin(f"{MOVES[0]} # Mine", *MOVES[1:])
    was = str(notes)
    page.click("as text")
    page.submit("notes", {"notes": was.replace(old, new)})
    page.click("go play", "undo delete")
    assert len(notes.study.chapters) == 2 and notes.study.node.depth == len(MOVES)
    assert str(notes) == was and notes.nodes[1].comment == "Mine"


def test_a_change_that_was_undone_leaves_nothing_to_bring_back(begin):
    page, _ = begin(*MOVES)
    page.click("line 4")
    page.click(*page.keys("remove "), "undo", "go play")
    assert not page.keys("undo delete")


@pytest.mark.parametrize("line", ["line 2", "line 6"])
def test_the_table_leads_back_to_the_pad(begin, line):
    page, notes = begin(*MOVES)
    page.click(line, "to pad")
    assert page.keys("tap ") and notes.study.node.depth == 6


def test_the_last_move_is_deleted_like_any_other(begin):
    page, notes = begin(*MOVES)
    page.click("line 6", "cancel")
    assert page.keys("tap ")
    page.click("line 6")
    assert page.keys("insert")
    page.click(*page.keys("remove "))
    assert notes.played == MOVES[:-1] and page.keys("tap ")


def test_a_move_that_is_added_leaves_nothing_to_bring_back(begin):
    page, notes = begin(*MOVES)
    tap(page, "add", "acciughe")
    page.click("go play")
    assert len(notes.played) == 7 and not page.keys("undo delete")
