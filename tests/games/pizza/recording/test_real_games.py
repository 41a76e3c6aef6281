"""Real games are played, and typed in from the notes that seat 0 could have made."""

from random import Random

import pytest
from msgspec.structs import replace

import pizzabattle as pb
from pizzabattle.engine.secrets import ALL_CARDS, REAL, events_seen_by
from pizzabattle.study.files import dumps, loads


def real_game(seed):
    rng, players = Random(seed), 4 if seed % 5 == 4 else 2
    rules = {name: rng.choice(readings) for name, readings in pb.new_game().game.readings.items()}
    options = {"cards": rng.choice(["classic", "fierce"]), "rules": rules}
    first = rng.randrange(2) if players == 2 else 0
    study = pb.new_game(seed=seed, players=players, first=first, pizzas=rng.randint(2, 6), **options)
    study.play_out((lambda view, moves, rng: rng.choice(moves)) if seed % 2 else "rule-of-thumb")
    return study, options


def notes_of(study, menu=True, forget=lambda card: card):
    """From nothing but seat 0's views, and the events as it saw them."""
    nodes = study.chapter.start.main_line()
    views = [study.game.view(node.state, 0) for node in nodes]
    (pair, *others), me, rival, *rest = views[0].pairs, *views[0].players
    deal = {"first": pair.turn, "hand": me.hand, "order": me.order, "rival_order": rival.order}
    deal |= {"fridge_top": views[0].fridge[0], "next_order": pair.orders[:1]}
    deal["pizzas"] = [len(pair.orders) + 2, *(views[0].unseen_orders[0] if menu else ())]
    deal["other_orders"] = [*(p.order for p in rest), *(o for other in others for o in other.orders[:1])]
    deal["other_orders"] += views[0].unseen_orders[1] if others and menu else ()
    lines = []
    for node, before, after in zip(nodes[1:], views, views[1:], strict=False):
        seen = [*map(forget, events_seen_by(0, node.events)[0].facts["seen"])] if node.seat == 0 else []
        was, now = (view.pairs[node.move.pair].orders for view in (before, after))
        seen += now[:1] if was[1:2] == ("?",) and len(now) < len(was) else []
        lines.append(f"{node.move} = {' '.join(seen)}")
    return deal, lines


def known(study, node):
    """Seat 0's view, but for the mark that tells a face-down stand-in from a face-down card."""
    view = study.game.view(node.state, 0)
    places = zip(view.fridge, view.fridge_seen, strict=True)
    return replace(view, fridge_seen=tuple(by & ~REAL if card == "?" else by for card, by in places))


def typed(seed, **how):
    real, options = real_game(seed)
    deal, lines = notes_of(real, **how)
    return real, pb.record(notes="\n".join(lines), **deal, **options), (deal | options, lines)


@pytest.mark.parametrize("seed", range(40))
def test_the_recorders_view_is_the_true_one_after_every_move(seed):
    real, study, _ = typed(seed)
    study = loads(dumps(study))
    line = study.chapter.start.main_line()
    assert study.moves == real.moves and study.scores == real.scores and not study.to_move
    for true, node in zip(real.chapter.start.main_line(), line, strict=True):
        assert known(study, node) == known(real, true)
        assert events_seen_by(0, node.events) == events_seen_by(0, true.events)
        view = study.game.view(node.state, 0)
        assert study.game.assumptions(view) == ()
        marked = node.view(study.game, 0)
        assert not marked.laid_stand_ins and marked.me == view.me
        # Showing all cards shows nothing that the recorder had not seen by then.
        shown = study.game.view(node.state, ALL_CARDS)
        assert shown.fridge == view.fridge and shown.unseen == view.unseen


@pytest.mark.parametrize("seed", range(0, 20, 3))
def test_later_lines_change_nothing_that_was_known_before(seed):
    _, whole, (deal, lines) = typed(seed, menu=False)
    game = whole.game
    for count in range(0, len(lines), 11):
        early = pb.record(notes="\n".join(lines[:count]), **deal)
        whole.go_to(count)
        # Advice draws the orders that nobody named afresh.
        assert game.vary(early.view(0), Random(1)) == game.vary(whole.view(0), Random(1))


@pytest.mark.parametrize("seed", range(20))
def test_cards_that_were_not_noted_never_pass_for_real(seed):
    rng = Random(seed)
    real, study, _ = typed(seed, menu=False, forget=lambda card: rng.choice([card, "?"]))
    assert study.scores == real.scores
    for true, node in zip(real.chapter.start.main_line(), study.chapter.start.main_line(), strict=True):
        shown = study.game.view(node.state, ALL_CARDS)
        assert all(card in ("?", truth) for card, truth in zip(shown.fridge, true.state.fridge, strict=True))
        for player, truth in zip(shown.players, true.state.players, strict=True):
            assert all(
                card == "?" or player.hand.count(card) <= truth.hand.count(card) for card in player.hand
            )
        told, truth = (events_seen_by(0, each.events)[:1] for each in (node, true))
        assert all({*a.facts["seen"]} <= {*b.facts["seen"]} for a, b in zip(told, truth, strict=True))


@pytest.mark.parametrize("seed", range(10))
def test_the_notes_as_text_give_the_same_study(seed):
    _, study, _ = typed(seed, menu=bool(seed % 2))
    assert dumps(pb.record(notes=str(pb.Transcript(study)))) == dumps(study)


@pytest.mark.parametrize("seed", range(30))
def test_a_true_game_is_accepted_whichever_cards_were_not_noted(seed):
    (real, options), rng = real_game(seed), Random(seed)

    def forget(card):
        return rng.choice([card, card, "?"])

    deal, lines = notes_of(real, forget=forget)
    deal |= {"hand": [*map(forget, deal["hand"])], "fridge_top": forget(deal["fridge_top"])}
    for at, line in enumerate(lines):
        if line.startswith("draw"):  # A hand has no order.
            move, _, *drawn = line.partition(" = ")[0], *line.split()[2:]
            lines[at] = f"{move} = {' '.join(rng.sample(drawn, len(drawn)))}"
    assert pb.record(notes="\n".join(lines), **deal, **options).scores == real.scores


def test_the_solver_gives_what_it_gives_in_the_real_game():
    solved = 0
    for seed in (0, 2, 6, 8):
        real, study, _ = typed(seed)
        for node in study.chapter.start.main_line()[-6:-1]:
            if study.game.to_move(node.state) == (0,):
                real.go_to(node.depth)
                study.go_to(node)
                solution = pb.solve(study)
                assert solution == pb.solve(real)
                solved += solution.exact
    assert solved
