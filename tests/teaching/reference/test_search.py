import csv
import subprocess
import sys
from pathlib import Path

import pytest

from pizzabattle.i18n.text import LANGUAGES, catalogue
from pizzabattle.registry import find_game, games
from pizzabattle.teaching.reference.rulebook import Found, rulebook
from pizzabattle.teaching.reference.search import _stem

PIZZA = rulebook(find_game("pizzabattle"))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["tuning", "held-out"])
def test_a_right_rule_comes_first_for_nine_questions_in_ten(name, language):
    lines = (Path(__file__).parent / "questions" / f"{name}.csv").read_text(encoding="utf-8").splitlines()
    rows = [row for row in csv.DictReader(lines) if row["language"] == language]
    missed = [
        row["question"]
        for row in rows
        if rulebook(find_game(row["game"])).find(row["question"], language)[0].rule
        not in row["rules"].split()
    ]
    assert len(rows) >= 40 and len(missed) <= len(rows) / 10, missed


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("punteggio", "score-listed"),
        ("rubo", "spoils"),
        ("vittoria", "last-turn"),
        ("quanto vale un ostile?", "score-hostile"),
        ("a parità di punti chi vince?", "last-turn"),
        ("perché non posso infornare?", "early-bake"),
        ("three players", "fridge-busy"),
        ("ABBONDANZA", "score-abundance"),
        ("kidnapping", "spoils"),
        ("frug", "search"),
        ("atack twice", "one-attack"),
    ],
)
def test_a_question_in_either_language_on_either_page(question, rule, language):
    assert PIZZA.find(question, language)[0].rule == rule


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("book", [rulebook(spec) for spec in games().values()], ids=games())
def test_each_title_and_each_quick_question_finds_itself(book, language):
    t, game = catalogue(language), book.game.id
    titles = {t(f"{game}-rule-{rule}"): rule for rule in book.rules}
    assert {title: book.find(title, language)[0].rule for title in titles} == titles
    asked = {t(f"{game}-argument-{id}"): id for id in book.contents.arguments}
    assert {question: book.find(question, language)[0].argument for question in asked} == asked


def test_the_yes_or_no_of_another_question_does_not_come_first():
    assert PIZZA.find("does a tie repel?")[0] == Found("must-exceed", "tie")
    assert PIZZA.find("can I defend with several cards?")[0] == Found("must-exceed")


@pytest.mark.parametrize("typed", ["parita", "PARITA'", "parita\u0300", "\u00a0parità?! ", "ｐａｒｉｔà"])
def test_a_word_is_found_however_it_is_typed(typed):
    assert PIZZA.find(typed) == PIZZA.find("parità") != []


@pytest.mark.parametrize("question", ["xylophone", "  ", "?", "what is the weather in Paris"])
def test_a_search_may_find_nothing(question):
    assert PIZZA.find(question) == []


@pytest.mark.slow
def test_the_stemmer_waits_for_a_search():
    code = """if True:
        import sys, pizzabattle as pb
        page = pb.explore()
        page._handle_custom_msg({"key": "go rules", "values": {}}, [])
        assert "Settle an argument" in page.html and "snowballstemmer" not in sys.modules"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_doubled_letter_stays_in_its_stem():
    assert {_stem(word, "english") for word in ("add", "added", "adding")} == {"add"}
