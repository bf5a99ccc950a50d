import csv
import gzip
import io
import json
import subprocess
import sys
import tracemalloc
from contextlib import nullcontext

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from pocketlm.core.errors import InputError
from pocketlm.tasks import tables
from pocketlm.tasks.tables import cell_text, open_table

KNOWN = ("id", "text", "label")


def read(tmp_path, content, name="rows.csv"):
    path = tmp_path / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode("utf-8"))
    return list(open_table(path, KNOWN).rows())


def texts(rows):
    """Each row's number, and its text or None where it is broken."""
    return [(row.number, None if row.problem else row.cells["text"]) for row in rows]


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        *((encoding, "fièvre 39°C ş") for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        ("cp1252", "José’s fièvre – 39°C"),
        ("cp1254", "baş ağrısı"),
    ],
)
def test_encodings(tmp_path, encoding, text):
    assert texts(read(tmp_path, f"id,text\r\n1,{text}\r\n".encode(encoding))) == [(2, text)]


@pytest.mark.parametrize(
    ("content", "number"),
    [
        ("id;text\n1;hot, dry", 2),
        ("id\ttext\r1\thot, dry\r", 2),
        ("sep=|\nid|text\n1|hot, dry\n", 3),
        ("Ward 4, night shift, March\nExported by;Ann\n\n ID ; Text \n;\n\n1;hot, dry\n", 7),
        (',id,,text,\n,1,,"hot, dry",\n', 2),
        ('id,text\n1, "hot, dry",\n', 2),
        ("text\nhot, dry\n", 2),
        ('id,text\nid,text\n1,"hot, dry"\nTotal,1\n', 3),
    ],
)
def test_ways_of_saving_one_row(tmp_path, content, number):
    assert texts(read(tmp_path, content)) == [(number, "hot, dry")]


def test_quoted_newlines_keep_the_editors_numbers(tmp_path):
    rows = read(tmp_path, 'id,text\n1,"hot,\n\ndry, ""very"" tired"\n2,5\'10" tall\n')
    assert texts(rows) == [(2, 'hot,\n\ndry, "very" tired'), (5, "5'10\" tall")]


@pytest.mark.parametrize(
    "broken", ['2,"open,B', "2,one, two,B", "2,B", "2,one, two,", "2," + "x" * 1_100_000 + ",B"], ids=range(5)
)
@pytest.mark.parametrize(("last", "text"), [("4,d,D", "d"), ('4,"d, e",D', "d, e"), ('4,cut 2",D', 'cut 2"')])
def test_a_broken_row_costs_only_itself(tmp_path, broken, last, text):
    rows = read(tmp_path, f"id,text,label\n1,a,A\n{broken}\n3,c,C\n{last}\n")
    assert texts(rows) == [(2, "a"), (3, None), (4, "c"), (5, text)]


def test_an_empty_cell_of_a_lone_column_is_a_row(tmp_path):
    assert texts(read(tmp_path, 'text\na\n""\n\nb\n')) == [(2, "a"), (3, ""), (5, "b")]


def test_json_lines(tmp_path):
    content = gzip.compress(b'{"Text": "a"}\n\n{"text": \n[1]\n{"text": "b"}')
    assert texts(read(tmp_path, content, "rows.JSONL.gz")) == [(1, "a"), (3, None), (4, None), (5, "b")]


def test_json_array(tmp_path):
    assert texts(read(tmp_path, '[\n {"text": "a"},\n {"text": "b"}\n]', "rows.json")) == [(1, "a"), (2, "b")]


@pytest.mark.parametrize("style", [{"indent": 1}, {}, {"separators": (",", ":")}])
def test_json_records_by_id(tmp_path, style):
    rows = read(tmp_path, json.dumps({"a1": {"age": 3}, "b2": {"text": "b"}}, **style), "rows.json")
    assert [row.cells for row in rows] == [{"id": "a1", "age": 3}, {"id": "b2", "text": "b"}]


def test_records_by_id_may_stand_beside_a_version(tmp_path):
    content = json.dumps({"a1": {"text": "a"}, "version": "1.0", "b2": {"text": "b"}}, indent=1)
    assert texts(read(tmp_path, content, "rows.json")) == [(1, "a"), (2, None), (3, "b")]


def test_a_row_that_starts_with_objects_is_one_row(tmp_path):
    assert texts(read(tmp_path, '{"a": {"x": 1}, "b": {"y": 2}, "text": "c"}', "rows.json")) == [(1, "c")]


CELLS = st.text(st.sampled_from([*"ab 19,;\t|\"'=\\é°ş", "\n"]), max_size=12).map("x{}x".format)


@given(
    written=st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=6),
    delimiter=st.sampled_from(",;\t|"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    ending=st.sampled_from(["\n", "\r\n"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1254"]),
)
def test_rows_come_back_however_they_were_saved(written, delimiter, quoting, ending, encoding, tmp_path_factory):
    folder, table, book = tmp_path_factory.mktemp("rows"), io.StringIO(), Workbook()
    rows = [KNOWN, *((str(number), *cells) for number, cells in enumerate(written))]
    records = [dict(zip(KNOWN, row, strict=True)) for row in rows[1:]]
    csv.writer(table, delimiter=delimiter, quoting=quoting, lineterminator=ending).writerows(rows)
    lines = ending.join(json.dumps(record, ensure_ascii=False) for record in records)
    saved = io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(saved)
    files = {"csv": table.getvalue().encode(encoding), "jsonl": lines.encode(encoding), "xlsx": saved.getvalue()}
    for suffix, content in files.items():
        assert [row.cells for row in read(folder, content, f"rows.{suffix}")] == records, suffix


def test_xlsx_finds_its_sheet_and_header(tmp_path):
    book = Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("visits")
    for cells in (["March"], [], [None, "ID", "Text"], [None, 1, "a"], [], [None, 2, "b"], [None, "Total", 2]):
        sheet.append(cells)
    book.save(tmp_path / "rows.xlsx")
    assert texts(open_table(tmp_path / "rows.xlsx", KNOWN).rows()) == [(4, "a"), (6, "b")]

    book.copy_worksheet(sheet)
    book.save(tmp_path / "rows.xlsx")
    with pytest.raises(InputError, match="'visits', 'visits Copy'"):
        open_table(tmp_path / "rows.xlsx", KNOWN)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("rows.csv", b"", "no header"),
        ("rows.csv", b"text,Text\na,b\n", "more than one column"),
        ("rows.xlsx", b"id,text\n", "cannot be read"),
        ("rows.csv.gz", gzip.compress(b"id,text\n" + b"1,a\n" * 50_000, mtime=0)[:-20], "cannot be read"),
        ("rows.xls", b"", "save the table as"),
        ("rows.jsonl", b"id,text\n", "no JSON object"),
    ],
    ids=range(6),
)
def test_unusable_files_are_named(tmp_path, name, content, cause):
    with pytest.raises(InputError, match=f"{name}.*{cause}"):
        read(tmp_path, content, name)


def test_limits(tmp_path, monkeypatch):
    with pytest.raises(ValueError, match="longer than 100,000"):
        cell_text("x" * 100_001)
    monkeypatch.setattr(tables, "MAX_FILE_MEGABYTES", 0)
    with pytest.raises(InputError, match="over the limit"):
        read(tmp_path, "id,text\n")


def test_cell_text():
    cells = [7.0, float("nan"), None, ["a", "b"], " \x1b[1mcafe\u0301\xa0visit\x00\ud83d"]
    assert [cell_text(cell) for cell in cells] == ["7", "", "", "a, b", "café visit"]


def test_rows_are_streamed(tmp_path):
    path = tmp_path / "rows.csv"
    path.write_text('id,text\n0,"open\n' + f"1,{'word ' * 200}\n" * 5000, encoding="utf-8")
    tracemalloc.start()
    count = sum(1 for _ in open_table(path, KNOWN).rows())
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 5001
    assert peak < path.stat().st_size / 4


def test_the_readers_start_without_heavy_libraries():
    code = "import sys, pocketlm.tasks.triage.readers; print({'pandas', 'numpy', 'openpyxl'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").strip() == "set()"


@pytest.mark.parametrize(
    ("header", "refused"), [(["id", "text"], True), (["text"], True), (["id", "its meaning"], False)]
)
def test_a_second_sheet_with_fewer_columns(tmp_path, header, refused):
    book = Workbook()
    book.active.append(KNOWN)
    book.create_sheet("Tue").append(header)
    book.save(tmp_path / "rows.xlsx")
    with pytest.raises(InputError, match="'Tue'") if refused else nullcontext():
        open_table(tmp_path / "rows.xlsx", KNOWN)


@pytest.mark.parametrize("text", ["limp, not breathing\nhx: asthma,eczema", "limp\nBP 80/40,HR 150", "a,b\nc,d"])
def test_a_quoted_cell_may_hold_lines_with_commas(tmp_path, text):
    assert texts(read(tmp_path, f'id,text\n1,"{text}"\n2,b\n')) == [(2, text), (4, "b")]


@pytest.mark.parametrize("lines", [["a", "sore, id, label", "b, c, d"], ["a", "id,label", "b"], ["a", "id, label"]])
def test_a_row_of_a_lone_column_is_not_taken_for_the_header(tmp_path, lines):
    assert texts(read(tmp_path, "\n".join(["text", *lines]))) == list(enumerate(lines, 2))


def test_a_title_may_be_a_columns_name(tmp_path):
    assert texts(read(tmp_path, "Label\nid,text,ward\n1,a,4\n")) == [(3, "a")]
