"""Whatever is deleted comes back, after a reload too, and what was made since stays."""

import pytest

import pizzabattle as pb
from pizzabattle.study.deletions import MOST_LETTERS, latest, record, remember, undo_deletion
from pizzabattle.study.files import dumps

TASK = {"kind": "number", "prompt": "How many?", "answers": "5"}


def write_task(page, **fields):
    page.click("task")
    page.submit("task", TASK | fields)


def test_deleted_moves_come_back_beside_later_work(tab):
    page = tab().deal()
    page.click("pick 0", "play add mozzarella", "play advance", "branch")
    page.submit("name", {"name": "", "comment": "Onward."})
    page.click("back", "branch", "delete here", "play advance")
    page.reload().click("undo delete")
    start = page.reload().study.chapter.start
    assert [(str(node.move), node.comment) for node in start.walk()][1:] == [
        ("advance", None),
        ("add mozzarella", None),
        ("advance", "Onward."),
    ]
    assert not page.keys("undo delete")


def test_a_line_with_branches_and_suppositions_comes_back_whole():
    study = pb.new_game(seed=7)
    study.play("add mozzarella")
    node = study.node
    study.suppose(study.sample(seed=1), "If")
    study.play_out()
    study.go_to(node)
    study.play_out()
    pb.annotate(study, pause=True)
    study.go_to(node)
    whole = dumps(study)
    remember(study, record(study, "line", node))
    study.delete()
    study.play("add mozzarella")
    undo_deletion(study)
    assert dumps(study) == whole


def test_a_removed_task_comes_back_and_one_written_since_is_not_lost(tab):
    page = tab().deal()
    page.click("go teach", "teach table")
    write_task(page)
    page.click("task", "remove task")
    write_task(page, prompt="Another?")
    for prompt in ("How many?", "Another?"):
        page.reload().click("undo delete")
        assert page.study.node.note.task.prompt == prompt


def test_a_task_comes_back_into_its_chapter_after_that_was_moved_deleted_and_brought_back(tab):
    page = tab().deal()
    page.click("go teach", "teach table", "tab chapters", "chapter dealt", "tab step", "play advance")
    write_task(page)
    page.click("task", "remove task", "tab chapters", "chapter up", "delete chapter", "really delete")
    page.reload().click("undo delete", "undo delete")
    first, second = page.study.chapters
    assert first.start.children[0].note.task.prompt == "How many?" and not second.start.children


def test_a_discarded_game_comes_back(tab):
    page = tab().deal()
    page.click("play advance", "go home", "first-game")
    page.reload().click("go home", "discarded", "bring back 0")
    assert (page.study.seed, page.study.moves, page.explorer.files.unsaved) == (7, ["advance"], True)


def test_another_tabs_study_can_be_discarded_and_brought_back(tab):
    tab().deal().click("play advance")
    page = tab()
    page.click("discard 0")
    assert not [name for name in page.local if name.startswith("left")]
    page.reload().click("discarded", "bring back 0")
    assert page.study.moves == ["advance"]


def test_starting_the_pad_again_is_undone_and_the_names_stay(tab):
    page = tab()
    page.click("go score-pad", "credit 0", "credit 1", "pad clear")
    page.submit("pad names", {"name 0": "Ada", "name 1": ""})
    page.reload().click("pad undo")
    assert len(page.keys("strike")) == 2 and 'value="Ada"' in page.widget.html


def test_starting_the_cards_again_is_undone(tab):
    page = tab()
    page.click("new game", "own cards")
    page.submit("cell pizzas 0 pizza", {"cell": "Mine"})
    page.submit("start", {"from": "empty"})
    page.reload().click("undo")
    assert 'value="Mine"' in page.widget.html


def test_undo_in_one_tab_takes_one_step_and_not_all_of_anothers_work(tab):
    first, second = tab(), tab()
    for page in (first, second):
        page.click("new game", "own cards", "add pizzas")
    second.submit("cell pizzas 0 pizza", {"cell": "Mine"})
    second.click("delete pizzas 0")
    first.click("undo")
    assert 'value="Mine"' in second.widget.html


@pytest.mark.parametrize(("size", "left"), [(1, 20), (MOST_LETTERS // 3, 3), (MOST_LETTERS * 2, 1)])
def test_the_last_deletion_is_kept_however_large(size, left):
    assert latest(range(30), lambda item: size) == list(range(30))[-left:]


def test_a_replaced_game_is_not_asked_about_and_outlasts_its_tab(tab):
    page = tab().deal()
    page.click("play advance")
    assert page.deal(8).study.seed == 8
    later = tab()
    later.click("discarded", "bring back 0")
    assert (later.study.seed, later.study.moves) == (7, ["advance"]) and not later.keys("discarded")


def test_in_a_notebook_it_outlasts_the_kernel(drive):
    page = drive(pb.explore(pb.new_game(seed=7)))
    page.click("play advance", "go home", "demo")
    later = drive(explorer := pb.explore(), **page.stored())
    later.click("discarded", "bring back 0")
    assert (explorer.study.seed, explorer.study.moves) == (7, ["advance"])


def test_played_games_make_room_first_and_written_work_never_goes_unasked(tab):
    def write(seed):
        page.deal(seed).study.title = f"Lesson {seed}"

    page = tab()
    write(0)
    for seed in range(1, 23):
        page.deal(seed).click("play advance")
    for seed in range(23, 43):
        write(seed)
    page.deal(99)
    assert "Save this game first?" in page.text and "drop “Lesson 0”" in page.text
    page.click("save first")
    assert page.study.seed == 99 and b"Lesson 42" in page.download
    page.click("go home", "discarded")
    assert "Lesson 0" in page.text
