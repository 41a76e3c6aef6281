"""English silently stands in for a missing entry, so these tests are the only guard of a translation."""

import ast
from collections import Counter
from functools import cache

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse

import pizzabattle as pb
from pizzabattle.engine.story import Cast, sentences
from pizzabattle.i18n.text import LANGUAGES, LOCALES, Catalogue, catalogue
from pizzabattle.registry import games
from pizzabattle.study.starting import new_game

TRANSLATIONS = [language for language in LANGUAGES if language != "en"]
PACKAGE = LOCALES.parents[1]


def files(language):
    return sorted(PACKAGE.rglob(f"locales/{language}/*.ftl"))


@cache
def body(file):
    return parse(file.read_text(encoding="utf-8"), with_spans=False).body


def messages(language, only=None):
    return [
        entry
        for file in ([only] if only else files(language))
        for entry in body(file)
        if isinstance(entry, ftl.Message)
    ]


@cache
def by_key(language):
    return {message.id.name: message for message in messages(language)}


def nodes(node):
    yield node
    for value in vars(node).values():
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ftl.BaseNode):
                yield from nodes(child)


def reached(language, key):
    """Every node of a message, and of the messages that it refers to."""
    for node in nodes(by_key(language)[key].value):
        yield node
        if isinstance(node, ftl.MessageReference):
            yield from reached(language, node.id.name)


def placeholders(language, key):
    names = {node.id.name for node in reached(language, key) if isinstance(node, ftl.VariableReference)}
    # Where a seat is named, a language may or may not need to know whether it is the reader's.
    return names - {"you"} if "who" in names else names


def cases(language, key):
    """The named cases of each selector. Numbers, plural forms and the person are each language's own."""
    own = {"zero", "one", "two", "few", "many", "other"}
    return {
        (node.selector.id.name, variant.key.name)
        for node in reached(language, key)
        if isinstance(node, ftl.SelectExpression) and node.selector.id.name != "you"
        for variant in node.variants
        if isinstance(variant.key, ftl.Identifier) and variant.key.name not in own
    }


def test_italian_is_there():
    assert "it" in TRANSLATIONS


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_file_is_fluent(language):
    assert not [
        entry.content for file in files(language) for entry in body(file) if isinstance(entry, ftl.Junk)
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_is_defined_twice(language):
    counts = Counter(message.id.name for message in messages(language))
    assert not [key for key, count in counts.items() if count > 1]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_catalogue_finds_each_entry_and_those_that_it_refers_to(language):
    t = Catalogue(language)
    assert all(key in t for key in by_key(language)) and "no-such-key" not in t
    assert Catalogue(language)("pizza-search-effect", depth=3).count("3") == 1


@pytest.mark.parametrize("name", files("en"), ids=lambda file: f"{file.parts[-4]}/{file.name}")
@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_every_key_and_placeholder(language, name):
    keys = [message.id.name for message in messages("en", name)]
    assert not [key for key in keys if key not in by_key(language)]
    for facts in (placeholders, cases):
        assert {key: facts(language, key) for key in keys} == {key: facts("en", key) for key in keys}


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_adds_only_phrases_that_its_own_entries_share(language):
    used = (node for message in messages(language) for node in nodes(message))
    shared = {node.id.name for node in used if isinstance(node, ftl.MessageReference)}
    assert by_key(language).keys() - by_key("en").keys() <= shared


def literal_keys():
    """The keys that the source spells out, as in `t("key")` or `phrase("one" if so else "other")`."""
    for file in PACKAGE.rglob("*.py"):
        for call in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if not isinstance(call, ast.Call) or not call.args:
                continue
            if ast.unparse(call.func).rpartition(".")[2] in ("t", "phrase", "Phrase", "say", "catalogue()"):
                first = call.args[0]
                for key in (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,):
                    if isinstance(key, ast.Constant):
                        yield key.value, file.name


def test_every_key_in_the_source_exists():
    keys = set(literal_keys())
    assert ("error-illegal", "errors.py") in keys
    assert not {(key, file) for key, file in keys if key not in by_key("en")}


@pytest.mark.parametrize("game", [spec.game for spec in games().values()], ids=games())
def test_every_rule_and_ruling_has_its_words(game):
    keys = [f"rule-{id}{part}" for id in game.rules for part in ("", "-text")]
    for ruling, readings in game.readings.items():
        keys += [f"ruling-{ruling}", *(f"reading-{ruling}-{reading}" for reading in readings)]
    assert not [key for key in keys if f"{game.id}-{key}" not in by_key("en")]


@pytest.mark.parametrize("players", [2, 4])
def test_the_italian_log_speaks_to_its_reader(players):
    study, t = new_game(seed=7, players=players, cards="fierce"), catalogue("it")
    study.play_out()
    cast = Cast(study.game.seats(study.state), you=0)
    told = [each for node in study.node.ancestry() for each in sentences(study.game, node, 0, t, cast)]
    deeds = [each for each in told if each.event.kind not in ("scored", "ended")]
    assert {(each.event.seat, each.head.split()[0]) for each in deeds} == {
        *enumerate(["Hai", "Rosso", "Blu", "Viola"][:players])
    }


def test_a_partly_known_draw_is_not_told_as_if_that_were_all():
    told = set()
    for seed in range(5):
        study = pb.new_game(seed=seed)
        while study.to_move:
            study.play_computer("rule-of-thumb")
            for each in sentences(study.game, study.node, 0, catalogue()):
                if each.event.kind == "drew" and (seen := each.event.facts["seen"]):
                    told.add((len(seen) == each.event.facts["count"], each.detail[:13]))
    assert told == {(True, "Into the hand"), (False, "They are know")}
