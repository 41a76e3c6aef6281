from collections import Counter
from random import Random

import pytest

import pizzabattle as pb
from pizzabattle.games.glastonbury.rules.cards import SPELLS
from pizzabattle.games.glastonbury.rules.field import NAMES
from pizzabattle.games.glastonbury.rules.moves import Move

EVERY_MOVE = [Move(verb) for verb in ("move", "end", "detour", "vanish", "peek")]
EVERY_MOVE += [Move(verb, cell) for verb in ("take", "summon") for cell in range(len(NAMES))]


@pytest.mark.parametrize("ending", ["all-cards", "empty-line"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_card_is_lost_or_made_and_no_legal_move_is_left_out(players, ending):
    study = pb.new_game("glastonbury", seed=players, players=players, recipes=True, rules={"ending": ending})
    box, cast, rng = Counter(study.state.cards.deck()), [], Random(players)
    assert box.total() == 84
    while study.to_move:
        legal = study.legal_moves()
        assert {*legal} == {move for move in EVERY_MOVE if not study.game.refusal(study.state, move)}
        study.play(move := rng.choice(legal))
        cast += [move.verb] * (move.verb in SPELLS)
        state = study.state
        held = [card for wizard in state.players for card in wizard.cauldron + wizard.spells]
        assert Counter([*held, *state.deck, *filter(None, state.field), *cast]) == box
    for seat, score in enumerate(study.scores):
        assert (
            sum(e.facts["points"] for e in study.node.events if (e.kind, e.seat) == ("counted", seat))
            == score
        )
