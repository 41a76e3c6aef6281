from base64 import b64encode

import pytest

import pizzabattle as pb
from pizzabattle.teaching.puzzles.shelf import shipped


def kept(page, hash=""):
    """What a browser would tell a new kernel after a reload."""
    return page.stored() | {"hash": hash, "tab": "own"}


@pytest.fixture
def visit(drive):
    return lambda **browser: drive(pb.dashboard(), **{"hash": "/practise"} | browser)


def solve(page):
    attempt = page.explorer.practise.table.attempt
    for node in attempt.step.solution:
        if node.seat == attempt.seat and attempt.deciding:
            attempt.play(node.move)
            page.widget._refresh()
            page.wait()


def test_a_solved_puzzle_counts_once_and_outlasts_a_reload(visit):
    page = visit()
    page.click("practise last-turn")
    assert "Easy" in page.text and not page.keys("lesson on")
    solve(page)
    assert "Right!" in page.text and "The pizza then scores" in page.text
    again = visit(**kept(page, page.location["navigate"]))
    solve(again)
    again.click("lesson map")
    assert "1 of 36 solved" in again.text and len(again.explorer.practise.record.tries) == 1


def test_a_wrong_move_is_played_out_and_the_puzzle_comes_back(visit):
    page = visit()
    page.click("practise stack")
    first, attempt = page.location["navigate"], page.explorer.practise.table.attempt
    while not attempt.mark:
        attempt.play(attempt.study.ask("rule-of-thumb", attempt.study.node, attempt.seat))
        page.widget._refresh()
        page.wait()
    assert "Your rival’s pizza scored" in page.text
    for _ in range(4):
        page.click("lesson on")
        solve(page)
    page.click("lesson on")
    assert page.location["navigate"] == first


def test_a_wrong_chance_gets_the_counting(visit):
    page = visit()
    page.click("practise attack")
    page.submit("answer", {"answer 0": "many"})
    assert "2/7" in page.text and not page.explorer.practise.record.tries
    page.submit("answer", {"answer 0": "100%"})
    assert "Not quite" in page.text and "The answer:" in page.text and " hands, or " in page.text
    assert [each.right for each in page.explorer.practise.record.tries] == [False]


def test_back_gives_no_second_go_at_a_question(visit):
    page = visit(tab="own")
    page.click("practise attack")
    first, right = page.location["navigate"], page.explorer.practise.table.attempt.step.task.answers[0]
    page.submit("answer", {"answer 0": "100%"})
    assert "Not quite" in visit(**kept(page, first)).text
    page.click("lesson on")
    page.visit(first)
    page.submit("answer", {"answer 0": f"{right}%"})
    assert [each.right for each in page.explorer.practise.record.tries] == [False]


def test_a_hint_costs_the_puzzle_even_after_a_reload(visit):
    page = visit()
    page.click("practise search", "lesson hint")
    again = visit(**kept(page, page.location["navigate"]))
    solve(again)
    assert [each.right for each in again.explorer.practise.record.tries] == [False]


def test_progress_goes_to_another_device_and_adds_to_what_is_there(visit):
    home = visit(**{"browser progress pizzabattle": '{"format":1,"done":{"goal":1}}'})
    home.click("practise last-turn", "lesson hint", "lesson map", "save progress")
    school = visit(**{"browser progress pizzabattle": '{"format":1,"done":{"attack":1}}'})
    school.click("practise search", "lesson hint", "lesson map")
    for _ in range(2):
        school.upload(home.download, "open progress")
    assert school.text.count("1 to retry") == 2 and len(school.explorer.practise.record.tries) == 2
    school.click("go learn")
    assert "2 of 16 done" in school.text


def test_own_puzzles_open_beside_a_bad_file_and_can_be_put_away(visit):
    page = visit()
    text = next(iter(shipped(page.explorer.study.spec).values())).text
    page.send(
        "open progress",
        name="junk.json",
        base64="e30=",
        name1="p.json",
        base641=b64encode(text.encode()).decode(),
    )
    assert "junk.json" in page.text and "0 of 1 solved" in page.text
    page.click("clear own")
    assert not page.keys("practise own")
    page.upload(page.download, "open progress")
    assert page.keys("practise own")


@pytest.mark.slow
def test_a_review_turns_mistakes_into_puzzles(drive):
    study = pb.new_game(seed=3, pizzas=["margherita", "napoli"])
    study.play_out("beginner")
    page = drive(pb.explore(study))
    page.go("analyse/review")
    page.widget._app.work(300)
    page.widget._refresh()
    page.click("practise mistakes")
    attempt = page.explorer.practise.table.attempt
    node = next(
        n for n in study.node.line() if study.game.view(n.state, attempt.seat) == attempt.study.view()
    )
    assert attempt.study.state != node.state
    attempt.play(study.game.choice(node.next.move))
    page.widget._refresh()
    assert "Not quite" in page.text and "mean margin" in page.text
    page.click("lesson retry")
    solve(page)
    assert "The best move" in page.text


def test_the_widget_serves_given_puzzles_in_either_game(drive):
    spec = pb.new_game("glastonbury").spec
    page = drive(pb.Practise([next(iter(shipped(spec).values())).lesson().study]))
    page.click("practise mixed", "lesson hint")
    assert page.widget.frame[["theme", "right"]].values.tolist() == [["cauldron", False]]
    with pytest.raises(pb.InvalidSetup, match="not a puzzle"):
        pb.Practise([pb.new_game()])
