import subprocess
import sys

import pytest

from pizzabattle.engine.files import table_text, to_text

NAMES = ["Città vecchia", "Piña", "Éclair", "Baccalà", "L’ultima", "5 €", "plain"]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_short_files_are_read_as_they_were_written(encoding):
    texts = [f"pizza,ingredients\nmine,{name}" for name in NAMES]
    assert [to_text(text.encode(encoding)) for text in texts] == texts
    read = [table_text(text.encode(encoding)) for text in texts[:-1]]
    assert read == [(text, encoding == "cp1252") for text in texts[:-1]]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_only_accent_may_come_at_the_end_of_a_large_file(encoding):
    assert to_text(f'["{"x" * 5_900_000}", "Caffè"]'.encode(encoding)).endswith('"Caffè"]')


@pytest.mark.parametrize("comment", ["windows-1252> Caffè", "utf-16>", "utf-16> ", "utf-16le>", "utf-16be> "])
def test_utf_8_outweighs_a_comment_that_names_another_encoding(comment):
    text = f'{{"comment": "<meta charset={comment}"}}'
    assert to_text(text.encode()) == text


def test_our_own_files_and_links_do_not_cost_a_kernel_the_detector():
    code = """
import sys
import pizzabattle as pb
from pizzabattle.analysis.positions import hard_positions
from pizzabattle.teaching.course import load_course
from pizzabattle.study.files import loads
from pizzabattle.study.links import read_link, study_link
from pizzabattle.teaching.reference.rulebook import rulebook

study = pb.new_game(seed=1)
assert load_course(study.spec).lessons and rulebook(study.spec) and hard_positions()
assert read_link(study_link(study), loads).state == study.state
print("chardet" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
