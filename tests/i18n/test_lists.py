import pizzabattle as pb
from pizzabattle.i18n.text import catalogue


def test_copies_that_stand_together_are_counted():
    terms, say = pb.new_game().state.cards.terms, catalogue("it").word
    assert say(terms(["funghi", "funghi"])) == "2 × funghi"
    assert say(terms(["olive", "funghi", "funghi", "olive"])) == "olive, 2 × funghi e olive"
    assert say([3, 3]) == "3 e 3"
