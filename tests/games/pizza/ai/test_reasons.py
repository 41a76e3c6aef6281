"""Each kind of fact in a reason, checked by playing both plans in the engine on the true cards."""

import re
from functools import cache
from itertools import permutations
from random import Random

import pytest
from msgspec.structs import replace

import pizzabattle as pb
from pizzabattle.analysis.best_moves import advise, final
from pizzabattle.games.pizza.ai.reasons import causes
from pizzabattle.games.pizza.rules.deals import deal
from pizzabattle.games.pizza.rules.legality import RULES, legal_moves
from pizzabattle.games.pizza.rules.moves import parse
from pizzabattle.games.pizza.rules.play import play
from pizzabattle.games.pizza.rules.scoring import points
from pizzabattle.games.pizza.rules.views import view
from pizzabattle.games.pizza.teaching.syllabus import SYLLABUS
from pizzabattle.i18n.text import LANGUAGES, catalogue

DEALS = 300
GAMES = [{"seed": 11}, {"seed": 12, "cards": "fierce", "rules": {"abundance": "per-kind"}}]
GAMES += [{"seed": 13, "cards": "fierce", "players": 4, "pizzas": 3}]


class Played:
    """A plan on the true cards."""

    def __init__(self, state, seat, plan):
        self.start, self.seat, self.plan, self.events = state, seat, plan, []
        for move in plan:
            self.before = state
            if move.verb == "steal":
                move = replace(move, cards=state.players[seat ^ 1].hand[:1])
            state, events = play(state, move)
            self.events += events
        self.state, self.me, self.view = state, state.players[seat], view(state, seat)
        self.baked = self.me.baked[-1] if self.told("baked") else None
        self.spent = [
            c for m in plan if m.verb in ("search", "dig", "attack", "defend", "remove") for c in m.cards
        ]
        # A card that is drawn unseen is no part of a reason.
        drawn = plan[-1].number if plan[-1].verb == "draw" else 0
        blind = view(self.before, seat).fridge[::-1][:drawn]
        self.hand = [*self.before.players[seat].hand, *blind] if drawn else list(self.me.hand)
        self.drawn = drawn

    def told(self, kind):
        return [event.facts for event in self.events if event.kind == kind]

    def has(self, card):
        return [*self.hand, *(self.me.toppings if self.me.station else ())].count(card)

    def at(self, facts):
        return self.view.fridge[facts["place"] - 1 if facts["end"] == "top" else -facts["place"]]

    def nearest(self, card):
        fridge = self.view.fridge
        return min((min(at + 1, len(fridge) - at) for at, c in enumerate(fridge) if c == card), default=99)

    def share(self, holds):
        """How often something holds after the last move, over deals of what its player has not seen."""
        seen, rng = view(self.before, self.seat), Random(0)
        return sum(holds(play(deal(seen, rng), self.plan[-1])[0]) for _ in range(DEALS)) / DEALS

    def finds(self, kinds):
        def holds(state):
            search = state.pairs[self.seat // 2].search
            return any(state.fridge[at] in kinds for at in state.from_end(search.end, search.depth))

        return self.share(holds)

    def costs(self, *names):
        def holds(state):
            rival = self.seat ^ 1
            free = replace(
                state, pairs=tuple(replace(p, step="actions") if p.search else p for p in state.pairs)
            )
            legal = [move.cards for move in legal_moves(free, rival) if move.verb == "defend"]
            spare = [len(cards) for cards in legal if not {*cards} & {*state.listed(rival)}]
            return (("one", "several")[min(spare) > 1] if spare else "listed" if legal else "none") in names

        return self.share(holds)


def near(figure):
    return pytest.approx(float(re.sub("[<>%]", "", figure)) / 100, abs=0.1)


def adds_four(state, pizza, held, card):
    """Whether one more copy adds 4 to a perfect pizza that has those which are held."""
    toppings = (*(kind for kind in state.cards.pizzas[pizza].ingredients if kind != card), *[card] * held)
    less, more = (
        points(state, replace(state.players[0], order=pizza, toppings=on, hostile=()))
        for on in (toppings, (*toppings, card))
    )
    return held > 0 and more - less == 4


def check(kind, f, good, bad):
    start, seat, card = good.start, good.seat, f.get("card")
    rival, seen = start.players[seat ^ 1], view(start, seat)
    if "theirs" in f:
        assert f["theirs"] == rival.order
    if kind in ("flawed", "waits", "copies"):
        lines = {
            "missing": set(start.listed(seat)) - set(bad.baked.toppings),
            "hostile": set(bad.baked.hostile),
        }
        assert (f["pizza"], f["fewer"]) == (bad.baked.order, bad.baked.points)
        assert set(f["cards"]) <= lines.get(f["flaw"], set()) and bool(f["cards"]) == (f["flaw"] != "none")
    if kind in ("gift", "feeds"):
        held = rival.toppings.count(card)
        assert card in start.missing(seat ^ 1) if f["lacks"] else adds_four(start, rival.order, held, card)
    if kind in ("spends", "gets", "further", "handy"):
        assert card in start.cards.pizzas[f["pizza"]].ingredients
        assert all(f["pizza"] == each.me.order or each.me.station == 0 for each in (good, bad))
    match kind:
        case "flawed":
            perfect = set(start.listed(seat)) <= set(good.baked.toppings) and not good.baked.hostile
            assert f["more"] == good.baked.points > f["fewer"] and f["perfect"] == perfect
        case "copies":
            assert f["more"] == good.baked.points > f["fewer"]
            assert good.baked.toppings.count(card) > bad.baked.toppings.count(card)
            assert adds_four(start, f["pizza"], good.baked.toppings.count(card) - 1, card)
        case "waits":
            assert good.told("advanced") and not good.baked
        case "bakes":
            assert f["points"] == good.baked.points and bad.told("advanced") and rival.order
            assert (f["next"],) == start.pairs[seat // 2].orders[:1] or f["race"] == "last"
            assert (f["race"] == "last") == (not start.pairs[seat // 2].orders)
        case "lays":
            assert f["points"] == good.baked.points and card in good.baked.toppings and card in bad.spent
        case "attack":
            assert good.told("attacked")[0]["card"] == card and good.costs(f["cost"]) == near(f["often"])
            assert set(f["lacks"]) <= set(start.missing(seat ^ 1))
            assert (f["other"] == "weaker") == bool(bad.told("attacked"))
            assert f["other"] != "later" or (card in bad.hand and bad.state.pairs[seat // 2].turn == seat)
        case "wasted":
            assert bad.told("attacked")[0]["card"] == card and not good.told("attacked")
            assert bad.costs("one", "several") == near(f["often"])
        case "hostile" | "concedes":
            assert bad.me.hostile.count(card) > good.me.hostile.count(card)
            assert bool(bad.told("conceded")) == (kind == "concedes")
        case "kidnaps":
            assert rival.toppings.count(card) == 1 and card in good.state.missing(seat ^ 1)
            assert card not in bad.state.missing(seat ^ 1)
        case "steals":
            rng = Random(0)
            loot = [rng.choice(deal(seen, rng).players[seat ^ 1].hand) for _ in range(DEALS)]
            assert sum(each in f["kinds"] for each in loot) / DEALS == near(f["often"])
            assert set(f["kinds"]) <= set(start.missing(seat)) - set(seen.me.hand)
        case "spends":
            assert card in bad.spent and good.has(card) and not bad.has(card)
            places = [min(at + 1, len(seen.fridge) - at) for at, c in enumerate(seen.fridge) if c == card]
            assert f["place"] == min(places, default=0)
            assert not places or seen.fridge[f["place"] - 1 if f["end"] == "top" else -f["place"]] == card
            assert places or f["unseen"] or card not in start.fridge
        case "gets":
            assert good.has(card) and not bad.has(card)
            assert card not in seen.me.hand or card in good.spent or card in good.baked.toppings
            assert f["count"] == sum(not good.has(c) for c in start.cards.pizzas[f["pizza"]].ingredients)
            assert not f["drawn"] or card in good.before.fridge[-good.drawn :]
        case "further":
            assert good.has(card) > bad.has(card) and adds_four(start, f["pizza"], bad.has(card), card)
            assert not f["spent"] or card in bad.spent
        case "search":
            search = good.state.pairs[seat // 2].search
            assert (search.end, search.depth) == (f["end"], f["depth"])
            assert good.finds(f["kinds"]) == near(f["more"])
            turn = bad.state.pairs[seat // 2]
            assert f["both"] or turn.searched or turn.turn != seat or turn.step in ("stack", "draw", "over")
            assert not f["both"] or bad.finds(f["kinds"]) == near(f["fewer"])
            assert not f["lacks"] or set(f["kinds"]) <= set(good.state.missing(seat))
        case "long-shot":
            assert bad.plan[-1].cards == (card,) and bad.finds(f["kinds"]) == near(f["often"])
        case "gift":
            assert bad.at(f) == card and good.nearest(card) > f["place"]
        case "feeds":
            assert card in bad.spent and card not in good.spent
        case "handy":
            assert good.at(f) == card and bad.nearest(card) > f["place"] and not good.has(card)
        case "room":
            assert (f["more"], f["fewer"]) == (good.drawn, bad.drawn) and card in bad.hand
            assert card in [each["card"] for each in good.told("topped")]
        case "hand":
            assert (f["more"], f["fewer"]) == (len(good.me.hand), len(bad.me.hand))
        case "keeps":
            assert card in good.hand and card not in bad.hand
            assert f["value"] == getattr(start.cards[card], f["use"])
        case "saves":
            assert card in good.hand and card not in bad.hand
            assert f["next"] == start.pairs[seat // 2].orders[0]
            assert card in start.cards.pizzas[f["next"]].ingredients
        case _:
            pytest.fail(f"Nothing checks {kind}")


@cache
def found():
    """The causes between the first plans of advice, either way round, in three games."""
    every = []
    for options in GAMES:
        study = pb.new_game(**options)
        study.play_out("beginner")
        for node in study.node.line()[:-1]:
            state, seat = node.state, study.game.to_move(node.state)[0]
            ranked = final(advise(study.spec, state, seat, deals=8)).candidates
            for one, other in permutations([each.plan for each in (*ranked[:3], *ranked[3:][-1:])], 2):
                every += [(c, state, seat, one, other) for c in causes(view(state, seat), seat, one, other)]
    # These games have no theft that is likely to help.
    theft = pb.position(hand="olive", order="napoli", rival_order="diavola", rival_toppings="salami")
    theft.play("attack olive", "concede")
    one, other = ([move] for move in theft.legal_moves()[::-1])
    every += [(c, theft.state, 0, one, other) for c in causes(theft.view(0), 0, one, other)]
    Random(0).shuffle(every)
    return every


KINDS = ["attack", "bakes", "concedes", "copies", "feeds", "flawed", "further", "gets", "gift", "hand"]
KINDS += ["handy", "hostile", "keeps", "kidnaps", "lays", "long-shot", "room", "saves", "search", "spends"]
KINDS += ["steals", "waits", "wasted"]
SAMPLED = {"attack", "wasted", "search", "long-shot", "steals"}


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_every_fact_is_true(kind):
    cases = [case for case in found() if case[0].key == f"pizza-reason-{kind}"]
    assert cases
    for cause, state, seat, one, other in cases[: 12 if kind in SAMPLED else 150]:
        check(kind, cause.facts, Played(state, seat, one), Played(state, seat, other))
        assert cause.rule in RULES and cause.parts <= SYLLABUS.parts(state).keys()
        for language in LANGUAGES:
            told = {catalogue(language).say(cause.told(best)) for best in (True, False)}
            assert len(told) == 2 and not any(re.search(r"\n|  | [,.:]", text) for text in told)


@pytest.mark.slow
def test_no_kind_of_fact_goes_unchecked():
    assert {case[0].key.removeprefix("pizza-reason-") for case in found()} == set(KINDS)


@pytest.mark.slow
def test_the_cards_that_stand_in_for_the_unseen_change_no_fact(monkeypatch):
    monkeypatch.setattr("pizzabattle.games.pizza.ai.prospects.Random", lambda _: Random(7))
    for cause, state, seat, one, other in found()[:300]:
        assert cause in causes(view(state, seat), seat, one, other)


def weightiest(study, better, worse, best):
    seen = study.view()
    plans = [[parse(move, seen.cards, 1) for move in plan.split(", ")] for plan in (better, worse)]
    cause = max(causes(seen, 0, *plans), key=lambda cause: cause.weight, default=None)
    return cause and str(cause.told(best))


def test_a_reason_names_the_card_and_the_cause(position):
    told = weightiest(position(), "add acciughe, advance", "attack acciughe", False)
    assert told == "It spends your last anchovy, which your Napoli needs. There is no other in the fridge."


def test_a_fact_that_speaks_against_the_better_plan_is_no_reason(position):
    study = position(me={"station": 1})
    assert "only a perfect pizza is doubled" in weightiest(study, "add acciughe, advance", "advance", True)
    assert "Napoli" not in weightiest(study, "advance", "add acciughe, advance", True)


def test_with_hindsight_a_reason_knows_the_rivals_hand():
    study = pb.new_game(seed=2)
    for _ in range(17):
        study.play_computer("rule-of-thumb")
    seat = study.to_move[0]
    attacks = [move for move in study.legal_moves() if move.verb == "attack"]
    advance = parse("advance", study.state.cards, 1)
    for attack in attacks:
        every = causes(study.game.reveal(study.state, seat), seat, [attack], [advance])
        (told,) = (cause.facts for cause in every if cause.key == "pizza-reason-attack")
        can_defend = any(
            move.verb == "defend" for move in legal_moves(play(study.state, attack)[0], seat ^ 1)
        )
        assert told["often"] == "100%" and (told["cost"] != "none") == can_defend
        assert not set(told["lacks"]) & set(study.state.players[seat ^ 1].hand)
    assert attacks
