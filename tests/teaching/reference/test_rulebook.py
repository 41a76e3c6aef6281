import pytest

from pizzabattle.i18n.text import LANGUAGES
from pizzabattle.registry import find_game, games
from pizzabattle.study.championship import standings
from pizzabattle.teaching.reference.rulebook import rulebook

BOOKS = [book for game in games().values() if (book := rulebook(game))]
PIZZA = rulebook(find_game("pizzabattle"))
every_book = pytest.mark.parametrize("book", BOOKS, ids=lambda book: book.game.id)

# No move cites these, so each has a test of its own.
UNCITED = ("set-up", "championship", "no-looking")


@every_book
def test_every_rule_has_one_entry_and_an_example(book):
    assert sorted(book.rules) == sorted(book.game.rules) == sorted(book.examples)
    assert {argument.rule for argument in book.contents.arguments.values()} <= {*book.rules}


@pytest.mark.parametrize(
    ("book", "rule"),
    [
        pytest.param(book, rule, id=f"{book.game.id} {rule}")
        for book in BOOKS
        for rule in book.rules
        if rule not in UNCITED
    ],
)
def test_the_engine_cites_the_rule_in_its_example(book, rule):
    steps = book.examples[rule]
    cited = {event.rule for node in steps for event in node.events}
    assert rule in cited | {refusal.rule for node in steps for _, refusal in book.refused(node)}


@every_book
def test_examples_can_be_stepped_in_every_language_and_refuse_what_they_say(book):
    for steps in book.examples.values():
        assert len(steps) > 1 and steps[0].comment
        for node in steps:
            assert len(book.refused(node)) == len(node.as_read.get("refused", ()))
            assert node.comment is None or node.comment.keys() == {*LANGUAGES}


def test_the_set_up_example_is_a_whole_fresh_deal():
    state = PIZZA.examples["set-up"][0].state
    first, second = state.players
    assert sorted(first.hand + second.hand + state.fridge) == sorted(state.cards.deck())
    assert (len(first.hand), len(second.hand), len(state.pairs[0].orders)) == (5, 5, 4)
    assert PIZZA.game.to_move(state) == (0,)


def test_the_championship_example_ties_and_is_settled_by_a_play_off():
    table = standings(PIZZA.study)
    assert (table.totals, table.winner) == ((53, 53), 1)
    ends = [node for node in PIZZA.examples["championship"] if not node.children]
    for (green, red), end in zip(table.games + table.play_offs, ends, strict=True):
        assert f"{green} to {red}" in end.comment["en"] and f"{green} a {red}" in end.comment["it"]
