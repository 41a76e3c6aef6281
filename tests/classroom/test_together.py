"""Games between devices, and the class's tournament, driven through each visitor's own page."""

import re
from contextlib import closing
from io import BytesIO
from random import Random

import pytest
from msgspec.structs import replace
from openpyxl import load_workbook

import pizzabattle as pb
from pizzabattle.classroom.games.shared import GameCopy, Seat
from pizzabattle.classroom.games.tables import Tables
from pizzabattle.classroom.games.tournament import Record, Tournament, pairings, standings
from pizzabattle.classroom.kept_rooms import rooms_folder
from pizzabattle.classroom.room import Door, Room
from pizzabattle.engine.secrets import ONLOOKER
from pizzabattle.study.files import dumps
from pizzabattle.study.study import Study


@pytest.fixture
def room(enter, tmp_path):
    with closing(Room(tmp_path)) as room:
        yield room


def look(*pages):
    """As when the room's news arrives, and the screen has shown each move."""
    for page in pages:
        page.widget._refresh()
        while timers := page.keys("tick follow", kind="timer"):
            page.send(timers[0])


def game_of(page):
    return page.widget._app.screen.together.shared


def table(enter, kind="pizzabattle 2", names="ab"):
    pages = [enter(name) for name in names]
    for page in pages:
        page.click("class together")
    pages[0].submit("open table", {"kind": kind})
    for page in pages[1:]:
        page.submit("join table", {"code": f" {game_of(pages[0]).code.upper()} "})
    look(*pages)
    return pages


def move_on(pages, rng):
    """A move of somebody's, by its own button. False if nobody has one."""
    look(*pages)
    for page in pages:
        if keys := [key for key in page.widget._app._canvas.handlers if key.startswith("play ")]:
            page.send(rng.choice(keys))
            return True
        if picks := page.keys("pick") + page.keys("toggle"):
            page.send(rng.choice(picks))
            return True
    return False


def finish(room, code, player="rule-of-thumb"):
    """Each person plays as a computer would."""

    def step(game):
        copy = GameCopy(game)
        while not game.scores:
            study = copy.study
            study.go_to(copy.line[-1])
            seat = next(seat for seat in study.to_move if seat in game.people and study.legal_moves(seat))
            game = copy.played(game, seat, [study.ask(player, study.node, seat)])
        return game

    return Tables(room).change(code, step)


@pytest.mark.parametrize(
    ("kind", "names"), [("pizzabattle 2", "ab"), ("pizzabattle 4", "abcd"), ("glastonbury 3", "abc")]
)
def test_a_game_is_played_by_clicks_and_ends_as_each_players_study(enter, room, monkeypatch, kind, names):
    monkeypatch.setattr("pizzabattle.classroom.pages.deals.secret_seed", lambda: 7)
    pages, rng = table(enter, kind, names), Random(1)
    for _ in range(30):
        assert move_on(pages, rng)
    look(*pages)
    assert len(game_of(pages[0]).moves) > 12
    over = finish(room, game_of(pages[0]).code)
    look(*pages)
    pages[1].click("review")
    study = pages[1].widget.study
    assert (tuple(study.moves), study.scores) == (over.moves, over.scores)
    assert pages[1].explorer.router.address == "analyse/review" and all(study.seat_names)


@pytest.mark.parametrize("options", [{"pizzas": 3}, {"game": "glastonbury", "recipes": True}])
def test_a_phone_is_sent_the_same_bytes_whatever_it_has_not_seen(enter, tmp_path, monkeypatch, options):
    """The twin has other unseen cards from the start, and another seed, but the same moves are made."""
    played = pb.new_game(seed=5, **options)
    game = played.game
    for _ in range(14):
        played.play_computer()
    line, start = played.node.path(), played.chapter.start.state

    def looks_the_same(state):
        for node in line[1:]:
            if game.refusal(state, game.choice(node.move)):
                return False
            state = game.play(state, node.move)[0]
            if game.view(state, 0) != game.view(node.state, 0):
                return False
        return True

    def swapped(rng):
        """Two of the unseen cards change places."""
        written, other = game.write(start), game.write(game.deal(game.view(start, 0), rng))
        pile = "fridge" if "fridge" in written["position"] else "deck"
        cards, rival = written["position"][pile], written["position"]["players"][1]
        if pile == "fridge":
            at, held = rng.randrange(len(cards)), rng.randrange(5)
            cards[at], rival["hand"][held] = rival["hand"][held], cards[at]
        else:
            cards[-1], cards[-2] = cards[-2], cards[-1]
            rival["recipes"] = other["position"]["players"][1]["recipes"]
        return game.read(written.get("cards"), written.get("rules"), written["position"])

    twin = next(
        each for each in map(swapped, map(Random, range(500))) if each != start and looks_the_same(each)
    )
    monkeypatch.setattr("pizzabattle.app.dashboard.dashboard.new_game", lambda cards: pb.new_game(seed=0))
    monkeypatch.setattr("secrets.choice", lambda letters: "a")

    def heard(state, seed):
        (folder := tmp_path / str(seed)).mkdir()
        monkeypatch.setenv("PIZZABATTLE_ROOM", str(folder))
        with closing(Room.create(folder, Door("127.0.0.1", 8866, "abcd2345", 40), "key")) as room:
            tables, said = Tables(room), []
            tables.open(Study.at(played.spec, state, seed), [Seat("a"), Seat("b")])
            page = enter("a", tab="own")
            for node in line[1:]:
                if len(tables.get("aaaa").moves) < node.depth:
                    move = [game.choice(node.move)]
                    tables.change("aaaa", lambda now: GameCopy(now).played(now, node.seat, move))  # noqa: B023
                look(page)
                for key in (
                    "tab score",
                    "tab players",
                    "timeline",
                    "close",
                    "pick 0",
                    "go analyse",
                    "go play",
                ):
                    page.send(key)
                    said.append(page.widget.html)
            return said, page.sent

    (pages, effects), other = heard(start, 111111111), heard(twin, 222222222)
    assert (pages, effects) == other and len(set(pages)) > 14


def test_a_phone_moves_for_nobody_else_and_gets_no_advice(enter, room):
    first, second = table(enter)
    second.send("play advance")
    assert not game_of(second).moves and not second.keys("play ")
    shared = game_of(first)
    copy = GameCopy(shared)
    with pytest.raises(pb.GameError):
        copy.played(shared, 1, copy.study.legal_moves()[:1])
    assert not first.keys("hint") + first.keys("unseen") + first.keys("win bar") + first.keys("view")
    for page in ("analyse", "play", "editor", "lab"):
        first.visit(f"/{page}")
        assert first.explorer.router.at == "together" and "gives advice" in first.text
    first.click("go rules", "to game", "play advance")


def test_a_take_back_needs_everybody(enter):
    pages = first, second, third = table(enter, "glastonbury 3", "abc")
    look(*pages)
    before = game_of(first).moves
    first.click(first.keys("play take")[0])
    look(*pages)
    first.click("take back")
    look(*pages)
    second.click(f"agree {len(before)}")
    third.click("no take back")
    look(*pages)
    assert len(game_of(first).moves) > len(before) and "Your move stands" in first.text
    first.click("take back")
    for page in (second, third):
        look(page)
        page.click(f"agree {len(before)}")
    look(*pages)
    assert game_of(second).moves == before and first.keys("play take")


def test_the_computer_stands_in_until_the_player_is_back(enter, room):
    room.here = {"a": False, "b": False}
    first, second = table(enter)
    first.click("play advance")
    while first.keys("play "):
        first.click(first.keys("play ")[-1])
    look(first)
    assert not first.keys("replace")
    room.here = {"a": False}
    look(first)
    first.click("replace 1")
    look(first)
    assert first.keys("play ")
    second = enter("b")
    second.click("sit again")
    assert game_of(second).people == [0, 1]
    second.click("leave", "really leave")
    second.submit("join table", {"code": game_of(first).code})
    assert "has no free seat" in second.text


def test_a_wrong_code_is_named_and_an_empty_table_goes(enter):
    (page,) = table(enter, names="a")
    code = game_of(page).code
    page.click("get up")
    page.submit("join table", {"code": code})
    assert f"No table has the code “{code}”" in page.text


@pytest.fixture
def class_of_five(enter, room):
    pupils, teacher = [enter(name) for name in "abcde"], enter("teacher", "the key")
    room.here = dict.fromkeys("abcde", False) | {"teacher": True}
    teacher.click("class tournament")
    return teacher, pupils


def test_a_tournament_from_the_first_round_to_the_workbook(enter, room, class_of_five):
    (teacher, pupils), tournament = class_of_five, Tournament(room)
    teacher.submit("start round 1", {"start": "same"})
    look(*pupils)
    assert {page.explorer.router.at for page in pupils} == {"together"}
    assert len({game.start for game in tournament.games}) == 1 and len(tournament.games) == 3
    done = finish(room, game_of(pupils[0]).code, "beginner")
    look(teacher, pupils[0])
    assert not pupils[0].keys("review") and not teacher.keys("present")  # Others have the same cards.
    room.here |= {"late": False}
    look(teacher)
    teacher.click("seat late", "table 1", "all tables", "end round", "really end")
    look(pupils[0])
    assert pupils[0].keys("review") and len(teacher.keys("present")) == 4
    teacher.submit("real names", {"real": "yes"})
    teacher.submit("start round 2", {"start": "own"})
    look(*pupils)
    pupils[0].submit("player name", {"name": "=Zoë"})
    pupils[1].submit("player name", {"name": "=zoe"})
    assert "already called" in pupils[1].text
    assert len({game.start for game in tournament.games}) == 4
    teacher.click("end round", "really end", "tournament workbook")
    book = load_workbook(BytesIO(teacher.download))
    ranks, games = [*book["Standings"].values][1:], [*book["Games"].values][1:]
    assert (len(ranks), len(games)) == (6, 7) and done.scores in [(row[4], row[6]) for row in games]
    for _, _, name, points, margin, played in ranks:
        leads = [(row[4] - row[6]) * (1 if row[3] == name else -1) for row in games if name in row]
        assert (points, margin, played) == (
            sum((lead > 0) + (lead == 0) / 2 for lead in leads),
            sum(leads),
            2,
        ) or (played == len(leads) == 1)
    assert "=Zoë" in [row[2] for row in ranks]
    teacher.click("present 1")
    assert teacher.explorer.router.at == "teach" and teacher.keys("present next")
    assert "Round 2: " in teacher.text
    teacher.click("present leave")
    assert teacher.explorer.router.at == "tournament"

    teacher.go("class")
    teacher.click("class new", "end class")
    (past,) = rooms_folder().iterdir()
    teacher.click(f"past download {past.name}")
    assert [*load_workbook(BytesIO(teacher.download))["Standings"].values][1:] == ranks
    look(*pupils)
    assert not tournament.games and pupils[0].keys(kind="submit") == ["join table", "open table"]


def test_the_projector_shows_the_same_for_any_hands(room, class_of_five):
    (teacher, _), tables = class_of_five, Tables(room)
    teacher.submit("start round 1", {"start": "own"})
    teacher.click("table 2")
    large = teacher.widget.html
    teacher.click("all tables")
    tiles = teacher.widget.html

    def dealt_again(game):
        study = GameCopy(game).study
        state = study.game.deal(study.game.view(study.state, ONLOOKER), Random(0))
        assert state != study.state
        return replace(game, start=dumps(Study.at(study.spec, state)))

    for game in Tournament(room).games:
        if not game.moves:
            tables.change(game.code, dealt_again)
    page = teacher.widget._app.screen.tournament
    page._copies.clear()
    look(teacher)
    assert teacher.widget.html == tiles
    teacher.click("table 2")
    assert teacher.widget.html == large


def test_the_costliest_shared_mistake_is_presented(room, class_of_five):
    teacher, _ = class_of_five
    teacher.widget.study.open(pb.hard_positions()["top-or-throw"].document)
    teacher.submit("start round 1", {"start": "position"})
    tables, start = Tables(room), teacher.widget.study
    worst = pb.what_if(start).index[-1]
    for game in Tournament(room).games:
        move = start.game.parse(start.state, worst)
        tables.change(game.code, lambda now: GameCopy(now).played(now, 0, [move]))  # noqa: B023
        finish(room, game.code)
    look(teacher)
    teacher.click("costliest")
    teacher.wait()
    assert re.search("[23] of you went wrong here", teacher.text) and teacher.explorer.router.at == "teach"


def test_a_pupil_who_is_paired_leaves_a_waiting_table_and_no_old_code_lets_them_out(room, class_of_five):
    teacher, (first, second, *_) = class_of_five
    old = Tables(room).open(pb.new_game(seed=1, pizzas=2), [Seat("a"), Seat(computer=True)])
    finish(room, old.code)
    second.click("class together")
    second.submit("open table")
    waiting = game_of(second).code
    teacher.submit("start round 1")
    with pytest.raises(pb.GameError, match="No table"):
        Tables(room).get(waiting)
    look(first)
    first.visit(f"/together/{old.code}")
    first.visit("/analyse")
    assert game_of(first).round and first.explorer.router.at == "together"


def test_a_stand_in_wins_no_point_and_its_moves_are_no_pupils(room, class_of_five):
    (teacher, _), tournament = class_of_five, Tournament(room)
    teacher.submit("start round 1")
    _, absent, slow = tournament.games
    tournament.tables.hand_over(absent.code, (0, 1))
    tournament.tables.change(
        slow.code, lambda now: (copy := GameCopy(now)).played(now, 0, copy.study.legal_moves()[:1])
    )
    teacher.click("end round", "really end")
    points = {record.visitor: record.points for record in standings(tournament.games)}
    assert [sum(points[seat.visitor] for seat in game.seats) for game in (absent, slow)] == [0, 1]
    chosen = teacher.widget._app.screen.tournament._choices()
    game = teacher.widget.study.game
    assert [node.depth for node in chosen if not game.forced(node.parent.state, node.seat)] == [1]


def test_ending_the_round_wins_no_point_for_a_pupil_who_has_gone(room, class_of_five):
    (teacher, _), tournament = class_of_five, Tournament(room)
    teacher.submit("start round 1")
    gone = [seat.visitor for seat in tournament.games[-1].seats]
    room.here = {visitor: teaches for visitor, teaches in room.here.items() if visitor not in gone}
    teacher.click("end round", "really end")
    assert [record.points for record in standings(tournament.games) if record.visitor in gone] == [0, 0]


def test_a_friendly_game_goes_on_after_the_round_and_says_who_is_elsewhere(room, class_of_five):
    teacher, (first, second, *_) = class_of_five
    friendly = Tables(room).open(pb.new_game(seed=1, pizzas=2), [Seat("a"), Seat("b")])
    teacher.submit("start round 1")
    look(first, second)
    teacher.click("end round", "really end")
    look(first, second)
    second.click("review")
    assert game_of(second).code == friendly.code and "Your other game goes on" in second.text
    assert second.keys("replace") == ["replace 0"]
    first.click("get up")
    look(second)
    assert not second.keys("replace")


def test_a_real_name_can_be_typed_again(room, class_of_five):
    teacher, (pupil, *_) = class_of_five
    teacher.submit("real names", {"real": "yes"})
    pupil.click("class together")
    pupil.submit("player name", {"name": "Zeo"})
    pupil.click("rename")
    pupil.submit("player name", {"name": "Rude"})
    teacher.submit("start round 1")
    teacher.click("rename Rude", "really rename")
    assert "Rude" not in teacher.text
    look(pupil)
    pupil.submit("player name", {"name": "Zoe"})
    look(teacher)
    assert teacher.keys("rename") == ["rename Zoe"]


def test_a_pair_of_computers_keeps_pace_with_the_people(room):
    seats = [Seat("a"), *[Seat(computer=True)] * 3]
    game = Tables(room).open(pb.new_game(seed=1, players=4, pizzas=3), seats)
    assert len(game.moves) < 4
    movers = [node.seat // 2 for node in GameCopy(finish(room, game.code)).line[1:41]]
    assert 15 < sum(movers) < 25


def met(size, have_met):
    rivals = {at: [str(other) for other in range(size) if have_met(at, other)] for at in range(size)}
    return [Record(str(at), points=-at, rivals=rivals[at]) for at in range(size)]


def test_a_rematch_is_avoided_even_if_every_pair_must_change_for_it():
    strangers = [{0, 1}, {2, 3}, {0, 2}, {1, 4}, {3, 5}]
    records = met(6, lambda one, other: {one, other} not in strangers)
    assert [*pairings([*"012345"], records, Random(0))] == [("0", "2"), ("1", "4"), ("3", "5")]


def test_a_large_class_that_must_have_a_rematch_gets_one():
    records = met(202, lambda one, other: one % 2 != other % 2)
    pairs = [*pairings([each.visitor for each in records], records, Random(0))]
    assert len(pairs) == 101 and sum(int(one) % 2 != int(other) % 2 for one, other in pairs) == 1


@pytest.mark.parametrize("size", [7, 8, 30])
def test_nobody_meets_a_rival_or_the_computer_twice(size):
    records, rng = {str(at): Record(str(at)) for at in range(size)}, Random(size)
    for _ in range(4):
        pairs = [*pairings([*records], [*records.values()], rng)]
        assert sorted(each for pair in pairs for each in pair if each) == sorted(records)
        for one, other in pairs:
            assert other not in records[one].rivals
            records[one].rivals.append(other)
            records[one].starts += 1
            if other:
                records[other].rivals.append(one)
            records[rng.choice([one, other]) or one].points += 1
