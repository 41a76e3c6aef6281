"""No pupil is dropped in silence or counted twice, however the hand-ins arrive."""

import csv
from email.message import EmailMessage
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from msgspec.json import encode
from msgspec.structs import replace
from openpyxl import load_workbook
from typer.testing import CliRunner

from pizzabattle.cardsets.spreadsheets import workbook_bytes
from pizzabattle.cli import app
from pizzabattle.teaching.homework.hand_in import read_hand_ins
from pizzabattle.teaching.homework.homework import load_homework
from pizzabattle.teaching.homework.marking import Marking

CASES = Path(__file__).parents[2] / "cases" / "hand-ins"
A, B = read_hand_ins((CASES / "two-codes.txt").read_bytes())
BOTH = [("Pupil À", 2), ("Pupil B", 2)]


def marks(name, content):
    marking = Marking(load_homework(CASES / "week.json"))
    said = " ".join(map(str, marking.take(name, content)))
    return [(pupil.name, pupil.total) for pupil in marking.pupils], said


def zipped(files):
    with ZipFile(content := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, inside in files.items():
            archive.writestr(name, inside)
    return content.getvalue()


def mail():
    message = EmailMessage()
    message.set_content(f"Here it is: {A.code}", cte="quoted-printable")
    message.add_alternative(f"<p>Here it is: {A.code[:40]}<wbr>{A.code[40:]}</p>", subtype="html")
    message.add_attachment(encode(B), "application", "json", filename="b.json")
    return bytes(message)


@pytest.mark.parametrize(
    ("name", "pupils"),
    [
        ("from-a-platform.zip", BOTH),
        ("uncompressed.zip", BOTH),
        ("hyphen-changed.txt", BOTH),
        ("name-corrected.txt", BOTH[:1]),
    ],
)
def test_files_as_they_were_found(name, pupils):
    assert marks(name, (CASES / name).read_bytes())[0] == pupils


def test_a_saved_mail_gives_its_attachment():
    pupils, said = marks("attached.eml", (CASES / "attached.eml").read_bytes())
    assert len(pupils) == 1 and not said


RUNS = f"<w:p><w:t>{A.code[:9]}</w:t><w:t>{A.code[9:]}</w:t></w:p><w:p><w:t>{B.code}</w:t></w:p>"
WRAPPED = {
    "mail.eml": mail(),
    "work.docx": zipped({"word/document.xml": RUNS, "word/styles.xml": "<styles/>"}),
    "form.xlsx": workbook_bytes({"Answers": [["Name", "Code"], ["A", A.code], ["B", B.code]]}),
    "nested.zip": zipped({"a.txt": A.code, "more.zip": zipped({"b.json": encode(B)})}),
    "file-after-code.txt": f"{A.code}\nand mine: {encode(B).decode()} Bye".encode(),
    "code-after-file.txt": f"{encode(B).decode()}\n{A.code}".encode(),
    "two-files.txt": encode(A) + b"\n" + encode(B),
    "curly.txt": f"{A.code} {encode(B).decode().replace(chr(34), '”')}".encode(),
    "broken-at-the-hyphen.txt": f"{A.code} {B.code.replace('-', chr(10) + '> ')}".encode(),
}


@pytest.mark.parametrize("name", WRAPPED)
def test_every_wrapping_gives_both_pupils_and_no_complaint(name):
    assert marks(name, WRAPPED[name]) == (BOTH, "")


def test_what_an_archive_holds_beside_hand_ins_is_named():
    pupils, said = marks(
        "all.zip", zipped({"a.txt": A.code, "b/photo.jpg": bytes(99), "c.zip": b"PK\3\4cut"})
    )
    assert pupils == BOTH[:1] and "all.zip: b/photo.jpg was left out" in said and "c.zip was left out" in said


@pytest.mark.parametrize(
    "files",
    [
        lambda: {"big.txt": bytes(50_000_001)},
        lambda: dict.fromkeys(map(str, range(5001)), b""),
        lambda: {"2.zip": zipped({"3.zip": zipped({"4.zip": zipped({"a.txt": A.code})})})},
    ],
)
def test_an_archive_past_a_limit_is_refused(files):
    pupils, said = marks("all.zip", zipped(files()))
    assert not pupils and "more than 5,000 files" in said.replace("5000", "5,000")


def test_a_name_that_is_corrected_after_the_last_task_replaces_the_first():
    pupils, said = marks("mail", f"{B.code} {replace(B, name='Bea').code}".encode())
    assert pupils == [("Bea", 2)] and "Pupil B, who has corrected their name to Bea" in said


@pytest.fixture
def mark(tmp_path):
    def mark(output, *hand_ins):
        (tmp_path / "codes.txt").write_text(" ".join(each.code for each in hand_ins), encoding="utf-8")
        options = ["-o", output, "--corrections", tmp_path / "corr"]
        return CliRunner().invoke(
            app, [*map(str, ["mark", CASES / "week.json", tmp_path / "codes.txt", *options])]
        )

    return mark


@pytest.mark.parametrize("separator", ",;")
def test_marking_again_keeps_a_teachers_column_in_a_csv_file(mark, tmp_path, separator):
    mark(file := tmp_path / "marks.csv", B)
    header, row = csv.reader(file.read_text(encoding="utf-8-sig").splitlines())
    file.write_text(separator.join([*header, "Note\n" + row[0], *row[1:], "Good"]), encoding="utf-8")
    (tmp_path / "corr" / "001-my-own.html").write_text("<html>", encoding="utf-8")
    assert mark(file, B, A).exit_code == 0
    rows = list(csv.reader(file.read_text(encoding="utf-8-sig").splitlines(), delimiter=separator))
    assert rows[1:] == [["Pupil B", "1", "1", "2", "Good"], ["Pupil À", "1", "1", "2", ""]]
    pages = {each.name for each in (tmp_path / "corr").iterdir()}
    assert pages == {"001-Pupil-À.html", "002-Pupil-B.html", "001-my-own.html"}


def test_marking_again_keeps_a_teachers_column_and_sheet_in_a_workbook(mark, tmp_path):
    mark(file := tmp_path / "marks.xlsx", B)
    book = load_workbook(file)
    book.worksheets[0]["E1"], book.worksheets[0]["E2"], book.create_sheet("Mine")["A1"] = "Grade", "=D2*5", 7
    book.save(file)
    assert mark(file, B, replace(A, name="007")).exit_code == 0
    book = load_workbook(file)
    assert [*book.worksheets[0].values][1:] == [("Pupil B", 1, 1, 2, "=D2*5"), ("007", 1, 1, 2, None)]
    assert book["Mine"]["A1"].value == 7


@pytest.mark.parametrize("name", ["other.csv", "other.xlsx"])
def test_a_file_of_another_kind_is_left_alone(mark, tmp_path, name):
    (tmp_path / name).write_bytes(b"my,own\n1,2\n")
    assert "already exists" in mark(tmp_path / name, A).output
    assert (tmp_path / name).read_bytes() == b"my,own\n1,2\n"


def test_an_older_hand_in_does_not_undo_a_correction():
    assert marks("mail", f"{replace(B, name='Bea', renamed=1).code} {B.code}".encode())[0] == [("Bea", 2)]


@pytest.mark.parametrize("name", ["marks.csv", "marks.xlsx"])
def test_marking_one_late_pupil_alone_takes_nothing_from_the_others(mark, tmp_path, name):
    mark(file := tmp_path / name, B)
    assert "also has rows for Pupil B" in mark(file, A).output
    assert len([*(tmp_path / "corr").iterdir()]) == 2
    before, namesake = file.read_bytes(), replace(B, pupil="c3", tries={"1": ("4",)})
    assert "other marks for Pupil B" in mark(file, namesake).output and file.read_bytes() == before
