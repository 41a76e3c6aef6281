import re
import time
from random import Random

import pytest

import pizzabattle as pb
from pizzabattle.analysis.best_moves import advise, final
from pizzabattle.analysis.reasons import reason
from pizzabattle.analysis.review import review
from pizzabattle.app.analyse.advising import move_text
from pizzabattle.i18n.text import capital, catalogue
from pizzabattle.registry import games
from pizzabattle.study.files import dumps, loads

AGAINST_COMPUTER = ["person", "rule-of-thumb"]


def rest(page):
    deadline = time.monotonic() + 300
    while timers := page.keys(kind="timer"):
        assert time.monotonic() < deadline
        time.sleep(0.02)
        page.send(timers[0])
    return page


def drawn(page):
    """Without the serial numbers of nodes."""
    return re.sub(r'(node |data-follow="|value=")\d+', "", page.widget.html)


@pytest.fixture
def analyse(drive):
    def analyse(study, *keys, players=AGAINST_COMPUTER):
        page = drive(pb.explore(study, players=players))
        page.click("go analyse", *keys)
        return page

    return analyse


def twin(study):
    """The same position with the unseen cards dealt anew."""
    state = study.game.deal(study.view(), Random(99))
    assert state != study.state
    return pb.Study.at(study.spec, state, study.seed)


@pytest.mark.parametrize("ending", ["attack olive several", "attack olive none", "no attack"])
@pytest.mark.slow
def test_unseen_cards_change_neither_the_page_nor_a_line_played_out(analyse, position, ending):
    first = position()
    pages = [rest(analyse(study, "tab what-if", "side by side")) for study in (first, twin(first))]
    assert "The estimated win chance is" in pages[0].text
    assert drawn(pages[0]) == drawn(pages[1])
    for page in pages:
        page.click(f"line {ending}", "view 5")
        rest(page)
    assert "Back to the real cards" in pages[0].text
    assert drawn(pages[0]) == drawn(pages[1])


def test_a_line_leaves_the_game_alone_is_made_once_and_can_be_saved(analyse, position):
    study = position()
    start, page = study.node, analyse(study, "tab what-if")
    for _ in range(2):
        page.click("side by side", "line attack olive several")
        assert [move.split()[0] for move in study.moves] == ["attack", "defend", "draw"]
        assert loads(dumps(study)).state == study.state
        page.click("real")
    assert (study.node, start.main_line(), len(start.children)) == (start, [start], 1)


def test_the_play_page_says_when_the_cards_are_supposed(analyse, position):
    study = position()
    start, page = (
        study.node,
        analyse(study, "tab what-if", "side by side", "line attack olive several", "go play"),
    )
    page.click("real")
    assert study.node is start


def test_a_refused_attack_has_its_rule(analyse, position):
    page = analyse(position(), "tab what-if", "more odds")
    assert "Attack with tomato Our ruling Their order lists tomato" in page.text


def test_the_defender_sees_what_each_answer_costs(analyse, position):
    study = position("attack acciughe", rival={"hand": ["olive", "pomodoro", "cotto"]})
    page = rest(analyse(study, "tab what-if", "side by side", players=["rule-of-thumb", "person"]))
    assert page.keys("line") == ["line concede", "line defend olive", "line defend cotto pomodoro"]
    assert "It spends tomato, which your order lists" in page.text
    assert "Margherita: from 0 to −4" in page.text


def test_a_search_is_played_on_a_supposed_fridge(analyse, position):
    study = position(me={"hand": ["olive", "funghi"]}, fridge=["cotto", "wurstel", "wurstel", "acciughe"])
    page = analyse(study, "tab what-if", "side by side", "topic search")
    assert re.search("3 33% Play it out as a branch 50% ", page.text)
    page.click("line search bottom 1")
    assert (study.moves, study.node.parent.is_supposition) == (["search bottom olive"], True)


def test_within_two_suppositions_the_last_is_named_and_the_way_back_leaves_both(analyse, position):
    study = position("advance")
    real = study.node
    study.suppose(study.state, "Outer")
    study.play("draw 1")
    study.suppose(study.state, "Inner")
    page = analyse(study)
    assert "Not the real game. Inner" in page.text
    page.click("real")
    assert study.node is real and not page.keys("real")


@pytest.mark.parametrize("options", [{"cards": "fierce"}, {"players": 4}])
def test_every_decision_of_a_game_has_a_sheet_whose_lines_play(analyse, options):
    study = pb.new_game(seed=4, pizzas=2, **options)
    study.play_out()
    page, lines = analyse(study, "tab what-if", players=[]), 0
    for node in study.chapter.start.main_line():
        study.go_to(node)
        if page.keys("side by side"):
            page.click("side by side")
            page.click(*page.keys("ending")[node.depth % 2 :][-1:])
            lines += bool(keys := page.keys("line"))
            page.click(*keys[-1:] or ["close"])
            assert "notice" not in page.widget.html
    assert lines > 5


def test_the_computer_waits_and_keeps_its_cards_hidden(analyse, position):
    study = position("attack olive")
    page = analyse(study, "tab best")
    assert rest(page).widget.study.node.depth == 1
    assert "would show their cards" in page.text
    page.click("sit 1")
    assert rest(page).keys("candidate concede")


def test_best_moves_list_the_move_played_and_label_hindsight(analyse):
    study = pb.new_game(seed=3, pizzas=2)
    study.play("advance")
    study.back()
    page = rest(analyse(study, "tab best"))
    assert page.keys("candidate")[0] == f"candidate {final(advise(study.spec, study.state, 0)).best.move}"
    assert "Advance the pizza Played" in page.text
    assert "Hindsight" not in page.text
    page.submit("all", {"all": "yes"})
    assert "Hindsight" in page.text
    page.click(*page.keys("cancel"))


def test_two_branches_are_compared(analyse, position):
    page = analyse(
        position(), "tab what-if", "side by side", "line attack olive several", "real", "side by side"
    )
    page.click("line attack olive none", "compare")
    assert re.search(r"Branch [AB] (is better|leads) for you: \+[\d.]+ ± [\d.]+ percentage", rest(page).text)
    assert "Concede" in page.text
    assert "Repel with" in page.text


@pytest.mark.slow
def test_try_again_accepts_a_near_best_move_and_not_the_mistake(drive):
    study = pb.new_game(seed=3, pizzas=2)
    study.play("advance", "draw 0")
    study.play_out()
    moves, worst = study.moves, final(review(study.spec, study.node.line())).costliest(0)[0]
    page = drive(pb.explore(study, players=AGAINST_COMPUTER))
    page.click("review")
    assert rest(page).keys("try")[0] == f"try {worst.number}"
    assert "was better" not in page.text
    page.click(f"try {worst.number}", "leave second try")
    assert "was better" not in page.text
    page.click(f"try {worst.number}")
    analysis = page.explorer.router.pages["analyse"]()
    for move, finding in ((worst.played.move, "There is better"), (worst.best.move, "is sound")):
        analysis.board.play(move)
        assert finding in rest(page).text
        assert "± −" not in page.text
        page.click("try once more")
    page.click("leave second try")
    t, node = catalogue(), study.chapter.start.main_line()[worst.number - 1]
    name, fault = (
        move_text(study, node, 0, worst.played.move, t),
        reason(study.spec.strategy, worst.advice, worst.played),
    )
    assert page.text.count("was better") == 1 and f"{name} {capital(t.say(fault))}" in page.text
    assert [str(node.move) for node in study.chapter.start.main_line()[1:]] == moves


def test_a_hint_is_the_best_move(drive):
    study = pb.new_game(seed=3, pizzas=2)
    best = final(advise(study.spec, study.state, 0)).best.move
    page = drive(pb.explore(study))
    page.click("hint")
    rest(page).click("play hint")
    assert study.moves == [str(best)]


ANSWERS = {
    "top-or-throw": ("attack peperoncino", "add peperoncino"),
    "which-defence": ("defend patatine salamino", "defend patatine salsiccia"),
    "perfect-already": ("bake", "advance"),
    "eighteen-behind": ("search bottom zucchine", "bake"),
    "free-attack": ("advance", None),
    "four-points": ("attack salsiccia", "add salsiccia"),
}
"""A right move and a tempting one that is worse, as the manual gives them."""


@pytest.mark.parametrize("name", pb.hard_positions())
def test_a_hard_position_opens_and_has_its_stated_answer(analyse, name):
    study = pb.new_game()
    page = analyse(study, "positions", f"position {name}")
    assert set(study.title) == set(study.node.comment) == {"en", "it"}
    assert study.node.comment["en"] in page.text
    right, tempting = ANSWERS[name]
    advice = final(advise(study.spec, study.state, 0, deals=400))
    assert advice.level(advice.candidate(right).move)
    assert (
        advice.gap(right, tempting).win.value > 0.05 if tempting else advice.level(advice.candidates[-1].move)
    )


@pytest.mark.parametrize("game", games())
def test_every_game_has_the_page(analyse, game):
    study = pb.new_game(game, seed=1)
    study.play_out()
    study.back(2)
    page = analyse(study, "tab what-if", "tab best", players=[])
    assert rest(page).keys("candidate")
    page.click("compare")
    assert "percentage points of win chance" in rest(page).text
    page.click("close", "tab review", "cancel review", "positions", "door table")


def test_advice_names_its_stand_ins_before_its_moves(analyse):
    study = pb.position(order="napoli", hand="olive ?", rival_order="diavola")
    text = rest(analyse(study, "tab best")).text
    stand_in = catalogue().name(study.state.cards.terms(study.state.players[0].hand)[1])
    assert text.index(f"Assumes {stand_in} for the unknown card") < text.index("Wins")


def test_a_card_to_take_is_named_to_the_searcher_alone(analyse, position):
    study = position("search top olive")
    assert "Take frankfurter (card 2)" in rest(analyse(study, "tab best")).text
    take = position("search top olive", "take 2").node.move
    assert study.spec.artist.label(study.view(1), take, (), catalogue()).text == "Take card 2"


@pytest.mark.slow
def test_compare_judges_the_choice_and_not_one_supposed_fridge(drive):
    study = pb.new_game(seed=7)
    page = drive(pb.explore(study, players=AGAINST_COMPUTER))
    page.go("analyse/moves")
    for end in ("top", "bottom"):
        page.click("pick 1", f"play search {end} acciughe", "play take 1", "real")
    page.click("compare")
    moves = "search top acciughe", "search bottom acciughe"
    gap = final(advise(study.spec, study.state, 0, only=moves[::-1])).gap(*moves)
    assert "judged over all deals" in rest(page).text
    assert f"{abs(gap.margin.value):.1f} ± {gap.margin.error:.1f} points" in page.text


@pytest.mark.parametrize("address", ["/analyse", "/glastonbury/analyse"])
def test_a_bare_table_opens_on_the_ways_to_get_a_position(drive, address):
    assert drive(pb.dashboard(), hash=address, kept="").keys("position ")
