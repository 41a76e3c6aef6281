"""What was made is there after a reload, in another tab, and after another version has stored its own."""

import json

import pytest

import pizzabattle as pb
from pizzabattle.study.files import dumps


def test_a_move_is_kept_in_the_reply_that_shows_it(tab):
    page = tab().deal()
    page.click("pick 0", "play add mozzarella")
    assert page.reload().study.moves == ["add mozzarella"]


def test_a_half_written_task_outlasts_escape_and_opens_again_after_a_reload(tab):
    page = tab().deal()
    page.click("go teach", "teach table", "task")
    page.type("task", {"kind": "number", "prompt": "half a thought"})
    assert "half a thought</textarea>" in page.reload().widget.html
    page.click("close")
    assert "aria-modal" not in page.reload().widget.html
    page.click("task")
    assert "half a thought</textarea>" in page.widget.html


@pytest.mark.parametrize(
    ("way", "field", "name"),
    [
        (["play advance", "go teach", "teach table", "look", "back"], "note", "note"),
        (["go teach", "teach table", "tab chapters"], "title", "title"),
        (["go teach", "teach table", "tab chapters", "chapter here"], "name", "name"),
        (["new game", "own cards", "columns"], "cell ingredients 0 card", "cell"),
        (["go home", "go score-pad"], "pad names", "name 1"),
    ],
)
def test_typing_that_the_old_kernel_never_heard_finds_its_field_after_a_reload(tab, way, field, name):
    page = tab().deal()
    page.click(*way)
    key = page.keys(field, kind="typing")[0]
    page.reload().widget._handle_custom_msg({"key": key, "values": {name: "unheard"}, "receipt": 5}, [])
    assert "unheard" in page.widget.html and page.sent[-1] == {"receipt": 5}
    assert any("unheard" in str(effect.get("text")) for effect in page.sent)


def test_a_draft_follows_its_chapter_to_another_place(tab):
    page = tab().deal()
    page.click("go teach", "teach table", "tab chapters", "chapter dealt", "tab step", "task")
    page.type("task", {"kind": "number", "prompt": "half a thought"})
    page.click("close", "tab chapters", "chapter up", "tab step", "task")
    assert "half a thought" in page.text


def test_making_a_line_the_main_one_keeps_its_name_and_note(tab):
    page = tab().deal()
    page.click("play advance", "back", "pick 0", "play add mozzarella", "branch")
    page.type("branch", {"name": "Cheese first", "comment": "It is safer."})
    page.click("promote")
    main = page.reload().study.chapter.start.children[0]
    assert (str(main.move), main.name, main.comment) == ("add mozzarella", "Cheese first", "It is safer.")


def test_the_computer_waits_under_edit_line_and_goes_on_afterwards(tab):
    page = tab().deal()
    page.click("play advance")
    while page.study.to_move == (0,) and not page.keys("tick", "timer"):
        page.click(page.keys("play ")[0])
    late, node = page.keys("tick", "timer")[0], page.study.node
    page.click("branch")
    page.send(late)
    page.wait()
    page.submit("name", {"name": "", "comment": "here"})
    assert page.study.node is node and node.comment == "here"
    page.wait()
    assert page.study.node.depth > node.depth


def test_a_note_lands_on_the_move_that_was_open_when_code_has_moved_on(drive):
    page = drive(pb.explore(study := pb.new_game(seed=7)))
    page.click("branch")
    study.play("advance")
    page.submit("name", {"name": "", "comment": "here"})
    assert [node.comment for node in study.node.line()] == ["here", None]


def test_a_take_back_the_pace_and_the_card_set_outlast_a_reload(tab):
    page = tab()
    page.click("new game", "own cards", "delete pizzas 0", "play own")
    page.submit("deal", {"seed": "7", "cards": "own", "seat 0": "person"})
    page.click("players")
    page.submit("seat", {"seat 0": "person", "seat 1": "rule-of-thumb", "speed": "fast"})
    page.click("play advance", "take back")
    page.reload().click("pick 0")
    page.click(move := page.keys("play search")[0])
    assert [f"play {node.move}" for node in page.reload().study.chapter.start.children] == [
        move,
        "play advance",
    ]
    page.click("new game")
    assert page.study.table.playback.speed == "fast" and 'value="own" selected' in page.widget.html


def editor(tab):
    page = tab()
    page.click("go analyse", "door editor", "pick napoli", "pick olive", "pick cotto")
    return page


@pytest.mark.parametrize("defect", ["defence", "sixth card"])
def test_the_editor_comes_back_with_its_defects_and_undoes_one_step(tab, defect):
    page = editor(tab)
    if defect == "defence":
        page.submit("step", {"step": "defence"})
    else:
        page.click("pick funghi", "pick funghi", "pick olive", "zone hand 0", "pick wurstel")
    page.click("zone bottom 0", "pick ?")
    before = page.widget.html
    page.click("pick wurstel")
    left = page.widget.html
    assert not page.keys("analyse") and page.reload().widget.html == left
    page.click("undo")
    assert page.widget.html == before


@pytest.mark.parametrize(
    "damage", [("olive", "rocks"), ('"seat":0', '"seat":9'), ("{", "["), ('"me":0', '"me":7')]
)
def test_a_damaged_editor_starts_empty(tab, damage):
    page = editor(tab)
    page.session["tab editor pizzabattle"] = page.session["tab editor pizzabattle"].replace(*damage, 1)
    assert page.reload().keys("pick napoli") and not page.keys("undo")


def test_the_position_that_the_first_release_kept_opens_in_the_editor(tab):
    page = tab()
    page.click("go analyse", "door editor")
    draft = {"study": dumps(study := pb.new_game(seed=7)), "viewer": 0, "near": 0}
    page.session = {
        "tab": "0",
        "tab study": json.dumps(json.loads(page.session["tab study"]) | {"draft": draft}),
    }
    hand = page.reload().reload().explorer.editor.editor.sketch.seats[0].hand
    assert tuple(slot.card for slot in hand) == study.state.players[0].hand


def test_correcting_a_score_keeps_the_score_sheet(drive, position):
    page = drive(pb.explore(study := position("advance", me={"station": 1})))
    was = study.state.players[0]
    page.click("go analyse", "edit", "score 0 more", "chapter")
    assert was.baked and (study.state.players[0].baked, study.scores[0]) == (was.baked, was.score + 1)


@pytest.mark.parametrize(
    "way",
    [
        ["go score-pad", "calculator complete", "calculator add hostile olive"],
        ["go analyse", "door check", "pick olive", "pick napoli", "pick cotto", "value attacker more"],
    ],
)
def test_a_half_entered_pizza_or_dispute_outlasts_a_reload(tab, way):
    page = tab()
    page.click(*way)
    left = page.widget.html
    assert page.reload().widget.html == left


def test_the_pad_remembers_the_players_who_left(tab):
    page, names = tab(), {f"name {seat}": name for seat, name in enumerate(["Ada", "Bo", "Cy", "Di"])}
    page.click("go score-pad", "pad players 4")
    page.submit("pad names", names)
    page.click("pad players 2")
    page.reload().click("pad players 4")
    assert all(f'value="{name}"' in page.widget.html for name in names.values())


@pytest.mark.parametrize(
    ("name", "way", "change", "shown"),
    [
        ("cards pizzabattle", ["new game", "own cards"], "delete pizzas 0", "11 pizzas"),
        ("score-pad", ["go score-pad"], "credit 0", "Margherita, 2 missing"),
    ],
)
def test_what_a_newer_version_stored_is_left_and_ours_goes_beside_it(tab, name, way, change, shown):
    page = tab(**{f"browser {name}": (newer := '{"format": 2, "precious": true}')})
    page.click(*way)
    assert "from a newer version" in page.text and shown not in page.text
    page.click(change)
    assert page.local[f"browser {name}"] == newer and shown in page.reload().text


def test_progress_that_a_newer_version_stored_is_left(tab):
    page = tab(**{"browser progress pizzabattle": (newer := '{"format": 2}')})
    page.click("go learn", "lesson open goal")
    page.explorer.learn.table.coach.finish()
    page.click("go learn")
    assert page.local["browser progress pizzabattle"] == newer
    page.reload().visit("/learn")
    assert "1 of" in page.text


def test_keys_and_columns_that_a_newer_version_added_stay(tab):
    page = tab()
    page.click("new game", "own cards", "delete pizzas 0")
    stored = json.loads(page.local["browser cards pizzabattle"]) | {"artist": "Ada"}
    stored["tables"]["ingredients"][0]["colour"], stored["tables"]["drinks"] = "red", [{"drink": "tea"}]
    page.local["browser cards pizzabattle"] = json.dumps(stored)
    page.reload().click("delete pizzas 1")
    del stored["tables"]["pizzas"][0], stored["ids"]["pizzas"][0]
    stored["ids"]["drinks"] = ["0"]
    assert json.loads(page.local["browser cards pizzabattle"]) == stored and page.keys("play own")


def test_a_study_that_a_newer_version_kept_in_this_tab_is_set_aside(tab):
    page = tab()
    page.session["tab study"] = newer = '{"format": 2}'
    page.reload().click("close", "first-game", "play advance")
    other = tab()
    other.click("recent 1", "rescue")
    assert other.download.decode() == newer


def test_every_unsaved_study_is_offered_and_continuing_one_takes_it_over(tab):
    for seed in range(10):
        tab().deal(seed).click("play advance")
    page = tab()
    page.click("all recent", "recent 9")
    assert page.study.seed == 0 and "left 0" not in page.local
    assert len([name for name in page.local if not name.startswith("browser played")]) == 10
