"""Real games are played, and typed in from the notes that seat 0 could have made."""

import pytest
from msgspec.structs import replace

import pizzabattle as pb
from pizzabattle.engine.secrets import ALL_CARDS
from pizzabattle.study.files import dumps, loads


def typed(seed):
    real = pb.new_game("glastonbury", seed=seed, players=2 + seed % 3, recipes=seed % 2 == 0, first=seed % 2)
    real.play_out(lambda view, moves, rng: rng.choice(moves))
    nodes = real.chapter.start.main_line()
    views, lines = [real.game.view(node.state, 0) for node in nodes], []
    for node, before, after in zip(nodes[1:], views, views[1:], strict=False):
        seen = [after.field[node.move.cell]] if node.move.cell and before.deck[:1] == ("?",) else []
        seen += [recipe for wizard in after.players[1:] for recipe in wizard.recipes if recipe != "?"]
        lines.append(f"{node.move} = {' '.join(seen)}")
    deal = {"players": len(real.scores), "first": views[0].turn, "recipes": views[0].players[0].recipes}
    return real, deal | {"field": [*filter(None, views[0].field)]}, lines


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.slow
def test_the_recorders_view_is_the_true_one_after_every_move(seed):
    real, deal, lines = typed(seed)
    study = loads(dumps(pb.record("glastonbury", notes="\n".join(lines), **deal)))
    game = study.game
    assert study.scores == real.scores
    for true, node in zip(real.chapter.start.main_line(), study.chapter.start.main_line(), strict=True):
        view = game.view(node.state, 0)
        assert replace(view, stand_ins=frozenset()) == game.view(true.state, 0)
        assert game.assumptions(view) == () and game.view(node.state, ALL_CARDS).deck == view.deck
    assert dumps(pb.record("glastonbury", notes=str(pb.Transcript(study)))) == dumps(study)


def test_a_card_that_is_on_the_field_cannot_come_off_the_deck():
    _, deal, lines = typed(1)
    at = next(at for at, line in enumerate(lines) if line.startswith("take"))
    notes = pb.Transcript(pb.record("glastonbury", notes="\n".join(lines[:at]), **deal))
    unique = next(card for card in deal["field"] if card[-1].isdigit())
    with pytest.raises(pb.MoveError, match="already seen every copy"):
        notes.add(f"{lines[at].partition('=')[0]} = {unique}")
    with pytest.raises(pb.MoveError, match="A card came off the deck"):
        notes.add(lines[at].partition("=")[0])


def test_recipes_that_were_not_noted_are_not_taken_for_none():
    with pytest.raises(pb.InvalidSetup, match="takes 2, and you gave 0"):
        pb.record("glastonbury", **typed(0)[1] | {"recipes": "? ?"})
