"""Each kind of fact in a reason, checked by playing both plans in the engine on the true cards."""

import re
from functools import cache
from itertools import permutations
from random import Random

import pytest
from msgspec.structs import replace

import pizzabattle as pb
from pizzabattle.ai.tasks import Slices, Threads
from pizzabattle.analysis.best_moves import advise, final
from pizzabattle.analysis.reasons import explain
from pizzabattle.games.glastonbury.ai.reasons import causes
from pizzabattle.games.glastonbury.rules.field import CORNERS, NAMES
from pizzabattle.games.glastonbury.rules.moves import Move
from pizzabattle.games.glastonbury.rules.play import play
from pizzabattle.games.glastonbury.rules.scoring import points, recipes, sets
from pizzabattle.games.glastonbury.rules.views import view
from pizzabattle.i18n.text import LANGUAGES, catalogue, signed

pytestmark = pytest.mark.slow
KINDS = [
    "corner",
    "denies",
    "detour",
    "early-summon",
    "early-vanish",
    "extra",
    "keeps",
    "next",
    "takes",
    "vanish",
]


@cache
def found():
    every = []
    for options in {"seed": 11}, {"seed": 12, "players": 3, "recipes": True}:
        study = pb.new_game("glastonbury", **options)
        study.play_out("rule-of-thumb")
        for node in study.node.line()[:-1]:
            state, seat = node.state, node.state.turn
            ranked = final(advise(study.spec, state, seat, deals=8)).candidates
            for one, other in permutations([each.plan for each in (*ranked[:3], *ranked[3:][-1:])], 2):
                every += [(c, state, seat, one, other) for c in causes(view(state, seat), seat, one, other)]
    Random(0).shuffle(every)
    return every


def after(state, plan):
    for move in plan:
        state, _ = play(state, move)
    return state


def walked(state, seat):
    """After a wizard's next walk."""
    return play(replace(state, turn=seat, step="move"), Move("move"))


def takes(state, seat, cell):
    """The state after a wizard gets a card of the field, and what that adds to their points."""
    wizard = replace(state.players[seat], spells=("summon",))
    players = tuple(wizard if at == seat else each for at, each in enumerate(state.players))
    then, _ = play(replace(state, players=players, turn=seat, step="spells"), Move("summon", cell))
    return then, points(state.cards, then.players[seat]) - points(state.cards, wizard)


def check_gain(words, state, seat, cell):
    f, card, (then, change) = words.facts, state.cards[state.field[cell]], takes(state, seat, cell)
    assert f["card"] == card.fact and f["change"] == signed(change)
    if not card.is_ingredient:
        assert f["case"] == card.kind
        return
    me = then.players[seat]
    held, left = (
        [c for c in pile if c and state.cards[c].kind == card.kind]
        for pile in (me.cauldron, then.field + then.deck)
    )
    whole = sets(state.cards, replace(me, cauldron=(*held, *left)))[0]
    assert (f["left"], f["most"], f["own"]) == (len(left), signed(whole.points), whole.own)
    if f["case"] == "recipe":
        recipe = state.cards.recipes[f["recipe"]]
        assert recipes(state.cards, state.players[seat])[recipe] and not recipes(state.cards, me)[recipe]
    else:
        assert f["case"] == ("single", "pair", "three", "four")[len(held) - 1]


def check_taken(words, state, seat, plan):
    """The plan takes that card, and it then does what the words say."""
    fitting = [
        (after(state, plan[:at]), move.cell)
        for at, move in enumerate(plan)
        if move.cell is not None
        and state.cards[after(state, plan[:at]).field[move.cell]].fact == words.facts["card"]
    ]
    check_gain(words, fitting[0][0], seat, fitting[0][1])


def check(kind, cause, state, seat, one, other):
    f, good, bad = cause.facts, after(state, one), after(state, other)
    cells = [NAMES.index(part[5:]) for part in cause.parts if part.startswith("cell:")]
    ours, others = ([move.verb for move in plan] for plan in (one, other))
    rivals = [each for each in range(len(state.players)) if each != seat]
    if kind in ("corner", "next"):
        (here, (step,)), (there, (other_step,)) = walked(good, seat), walked(bad, seat)
        assert (f["steps"], f["other"]) == (step.facts["steps"], other_step.facts["steps"])
    match kind:
        case "takes" | "extra":
            check_taken(f["good"], state, seat, one)
            if kind == "takes":
                check_taken(f["bad"], state, seat, other)
        case "corner":
            assert here.step == "take" != there.step and f["corner"] == (there.players[seat].place in CORNERS)
        case "next":
            assert cells[0] in here.on_offer(here.players[seat].place) and f["steps"] != f["other"]
            check_gain(f["good"], good, seat, cells[0])
        case "denies":
            card = state.cards[bad.field[cells[0]]]
            assert card.fact == f["card"] and cells[0] in [move.cell for move in one]

            def facts(rival):
                # A rival's recipes are secret, so they are no part of a reason.
                plain = replace(bad, players=tuple(replace(each, recipes=()) for each in bad.players))
                then, change = takes(plain, rival, cells[0])
                size = sum(state.cards[c].kind == card.kind for c in then.players[rival].cauldron)
                soon = cells[0] in bad.on_offer(walked(bad, rival)[0].players[rival].place)
                return signed(change), size * card.is_ingredient, soon

            assert (f["change"], f["size"], f["soon"]) in map(facts, rivals)
        case "vanish" | "early-vanish":
            cast, kept = (ours, others) if kind == "vanish" else (others, ours)
            assert "vanish" in cast and "vanish" not in kept
            then = good if kind == "vanish" else bad
            rival = next(
                r
                for r in rivals
                if f["card"] in [state.cards[c].fact for c in state.players[r].cauldron[-1:]]
            )
            wizard = replace(state.players[rival], recipes=())
            loss = points(state.cards, wizard) - points(
                state.cards, replace(wizard, cauldron=wizard.cauldron[:-1])
            )
            assert len(then.players[rival].cauldron) < len(wizard.cauldron)
            assert loss == {"costs": 1, "helps": -1, "nothing": 0}[f["effect"]] * f["loss"]
            assert kind != "vanish" or loss > 0
            hit = [state.players[r] for r in rivals if state.players[r].cauldron]
            assert (f["several"], f["secret"]) == (len(hit) > 1, any(each.recipes for each in hit))
            assert kind == "vanish" or "vanish" in good.players[seat].spells
        case "early-summon":
            assert "summon" in good.players[seat].spells and "summon" in others
            check_taken(f["bad"], state, seat, other)
        case "detour":
            assert "detour" in ours and bad.players[seat].place in CORNERS
        case "keeps":
            assert "detour" in others and "detour" in good.players[seat].spells


@pytest.mark.parametrize("kind", KINDS)
def test_every_fact_is_true(kind):
    cases = [case for case in found() if case[0].key == f"glastonbury-reason-{kind}"]
    assert cases
    for cause, *position in cases[:150]:
        check(kind, cause, *position)
        assert cause.rule in pb.new_game("glastonbury", seed=1).game.rules
        for language in LANGUAGES:
            told = {catalogue(language).say(cause.told(best)) for best in (True, False)}
            assert len(told) == 2 and not any(re.search(r"\n|  | [,.:]", text) for text in told)


def test_no_kind_of_fact_goes_unchecked():
    assert {case[0].key.removeprefix("glastonbury-reason-") for case in found()} == set(KINDS)


def test_a_fact_that_is_told_with_the_cauldrons_shut_needs_no_covered_card():
    open_ = [case for case in found() if not case[0].recalls]
    assert open_
    for cause, state, seat, one, other in open_:
        tops = replace(state, players=tuple(replace(w, cauldron=w.cauldron[-1:]) for w in state.players))
        assert cause.told(True) in [each.told(True) for each in causes(view(tops, seat), seat, one, other)]


@pytest.mark.parametrize("clicks", [["hint"], ["go analyse", "tab best"]])
def test_advice_speaks_of_the_sets_only_with_the_aid(drive, monkeypatch, clicks):
    monkeypatch.setattr(Threads, "start", Slices().start)
    spec = pb.new_game("glastonbury", seed=1).spec
    for cause, state, seat, *_ in found():
        if cause.key.endswith("takes") and seat == 0 and len(state.players) == 2:
            advice = final(advise(spec, state, seat))
            told = explain(spec.strategy, advice, advice.best)
            if told.cause and told.cause.key == cause.key:
                break
    page = drive(pb.explore(pb.Study.at(spec, state, 1), players=["person", "rule-of-thumb"]))
    page.click(*clicks)
    page.wait()
    assert "needs the memory aid" in page.text and "It takes" not in page.text
    page.click("aid True")
    assert str(told.words) in page.text and page.keys(f"rule {told.cause.rule}")
