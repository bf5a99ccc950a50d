"""Rows from a CSV, TSV, JSON Lines, JSON, xlsx or Stata file, as people save them."""

import json
import re
import unicodedata
import warnings
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

from pocketlm.core.errors import InputError
from pocketlm.tasks.table_csv import open_csv
from pocketlm.tasks.table_parts import (
    HEADER_SEARCH_ROWS,
    MAX_CELL_CHARACTERS,
    TOO_LONG,
    Header,
    Row,
    Table,
    column_key,
    header_score,
    is_blank,
    is_total,
    numbered_lines,
    open_text,
)

__all__ = [
    "DATA_SUFFIXES",
    "Row",
    "Table",
    "cell_text",
    "check_size",
    "column_key",
    "data_suffix",
    "is_blank",
    "open_table",
    "open_text",
]

MAX_FILE_MEGABYTES = 2000
MAX_UNSTREAMED_MEGABYTES = 200
_UNSTREAMED = (".xlsx", ".xlsm", ".dta")
_UNSUPPORTED = (".xls", ".xlsb", ".ods", ".numbers", ".parquet", ".arrow", ".feather", ".sav", ".sas7bdat", ".zip")
_JSON_KEY_SEARCH_ROWS = 1000
# What exports leave in text: terminal colours, NUL padding, invisible spaces, Windows line ends, half an emoji.
_DEBRIS = re.compile(r"\x1b\[[\d;]*m|[\x00\u200b\ufeff\ud800-\udfff]|\r(?=\n)")
# An XML ParseError is a SyntaxError, and a zip that holds no workbook gives a KeyError.
_DAMAGE = (OSError, EOFError, zlib.error, BadZipFile, SyntaxError, KeyError, ValueError)


def data_suffix(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def open_table(path: Path, known: Iterable[str] = ()) -> Table:
    """`known` are the headers that the caller expects, by which a header is told from the titles above it."""
    suffix = data_suffix(path)
    if not path.is_file():
        raise InputError(f"{path}: {'not a file' if path.exists() else 'no such file'}")
    if suffix in _UNSUPPORTED:
        raise InputError(f"{path}: {suffix} files are not read; save the table as CSV, xlsx or JSON Lines")
    check_size(path, MAX_UNSTREAMED_MEGABYTES if suffix in _UNSTREAMED else MAX_FILE_MEGABYTES)
    with _naming_damage(path):
        table = _OPENERS.get(suffix, open_csv)(path, frozenset(map(column_key, known)))

    def rows() -> Iterator[Row]:
        with _naming_damage(path):
            yield from table.rows()

    return Table(path, table.headers, rows)


def cell_text(cell: Any) -> str:
    """A cell as a person would have typed it."""
    if isinstance(cell, list):
        return ", ".join(filter(None, map(cell_text, cell)))
    if isinstance(cell, dict):
        raise ValueError("is a JSON object where text or a number belongs")
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    text = "" if cell is None or cell != cell else str(cell).strip()  # only NaN differs from itself
    if len(text) > MAX_CELL_CHARACTERS:
        raise ValueError(f"is longer than {MAX_CELL_CHARACTERS:,} characters")
    if text.isascii() and text.isprintable():
        return text
    return unicodedata.normalize("NFC", _DEBRIS.sub("", text).replace("\xa0", " ")).strip()


def check_size(path: Path, megabytes: int) -> None:
    if path.stat().st_size > megabytes * 1_000_000:
        raise InputError(f"{path}: over the limit of {megabytes} MB for this kind of file; split it")


@contextmanager
def _naming_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise InputError(f"{path}: cannot be read as a {''.join(path.suffixes[-2:])} file: {error}") from error


def _open_json(path: Path, known: frozenset[str]) -> Table:
    head = [value for _, value, _ in islice(_json_values(path), _JSON_KEY_SEARCH_ROWS) if isinstance(value, dict)]
    if not head:
        raise InputError(f"{path}: no JSON object found; expected one object a line, or one array of objects")

    def rows() -> Iterator[Row]:
        for number, value, problem in _json_values(path):
            if isinstance(value, dict):
                yield Row(number, {column_key(key): cell for key, cell in value.items()})
            else:
                yield Row(number, {}, problem or "the row is not a JSON object")

    return Table(path, tuple(dict.fromkeys(key for value in head for key in value)), rows)


def _json_values(path: Path) -> Iterator[tuple[int, Any, str | None]]:
    if _is_one_json_value(path):
        check_size(path, MAX_UNSTREAMED_MEGABYTES)
        with open_text(path) as file:
            array = json.load(file, strict=False)
        if isinstance(array, dict):
            array = [{"id": key, **record} if isinstance(record, dict) else record for key, record in array.items()]
        yield from ((number, value, None) for number, value in enumerate(array, 1))
        return
    for number, line in numbered_lines(path):
        if line is None:
            yield number, None, TOO_LONG
        elif line.strip():
            try:
                yield number, json.loads(line, strict=False), None
            except (ValueError, RecursionError) as error:
                yield number, None, f"not valid JSON: {getattr(error, 'msg', error)}"


def _is_one_json_value(path: Path) -> bool:
    """An array of records, or an indented object of them by id. People name any of these .json or .jsonl."""
    with open_text(path) as file:
        return bool(re.match(r'\s*(\[|\{ *\n\s*"[^"\n]*": *)\s*\{', file.read(1000)))


def _open_xlsx(path: Path, known: frozenset[str]) -> Table:
    with _sheets(path) as sheets:
        candidates = [
            (header_score(cells, known), name, number, cells)
            for name, sheet in sheets.items()
            for number, cells in islice(_filled_rows(sheet), HEADER_SEARCH_ROWS)
        ]
    if not candidates:
        raise InputError(f"{path}: the file has no header and no rows")
    best, chosen, start, names = max(candidates, key=lambda candidate: candidate[0])
    # One expected name in a row may be a line of a codebook, unless the rest of the row is in the header too.
    rivals = dict.fromkeys(
        name
        for score, name, _, cells in candidates
        if score >= min(best, 2) or (score and _keys(cells) <= _keys(names))
    )
    if best and len(rivals) > 1:
        raise InputError(f"{path}: sheets {', '.join(map(repr, rivals))} all hold rows; save each as a file of its own")
    header = Header(path, names, known)

    def rows() -> Iterator[Row]:
        with _sheets(path) as sheets:
            for number, cells in _filled_rows(sheets[chosen]):
                if number > start and cells != names and not is_total(cells):
                    yield header.row(number, cells)

    return Table(path, header.names, rows)


def _keys(cells: Iterable[Any]) -> set[str]:
    return {column_key(str(cell)) for cell in cells if not is_blank(cell)}


@contextmanager
def _sheets(path: Path) -> Iterator[dict[str, Any]]:
    from openpyxl import load_workbook

    with path.open("rb") as file:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            book = load_workbook(file, read_only=True, data_only=True)
        with closing(book):
            yield {sheet.title: sheet for sheet in book.worksheets if sheet.sheet_state == "visible"}


def _filled_rows(sheet: Any) -> Iterator[tuple[int, tuple[Any, ...]]]:
    sheet.reset_dimensions()  # some programs record a size that leaves rows out
    return (row for row in enumerate(sheet.iter_rows(values_only=True), 1) if not all(map(is_blank, row[1])))


def _open_stata(path: Path, known: frozenset[str]) -> Table:
    import pandas

    frame = pandas.read_stata(path, convert_categoricals=False, convert_dates=False)
    wanted = frame[[name for name in frame.columns if not known or column_key(name) in known]]
    header = Header(path, list(wanted.columns), known)

    def rows() -> Iterator[Row]:
        return (header.row(number, cells) for number, cells in enumerate(wanted.itertuples(index=False), 1))

    return Table(path, tuple(frame.columns), rows)


_OPENERS = {
    **dict.fromkeys((".csv", ".tsv"), open_csv),
    **dict.fromkeys((".jsonl", ".ndjson", ".json"), _open_json),
    **dict.fromkeys((".xlsx", ".xlsm"), _open_xlsx),
    ".dta": _open_stata,
}
DATA_SUFFIXES = (*_OPENERS, *_UNSUPPORTED)
