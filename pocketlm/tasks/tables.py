"""Rows from a CSV, TSV, JSON Lines, JSON, xlsx or Stata file, as people save them."""

import re
import unicodedata
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

from pocketlm.core.errors import InputError
from pocketlm.tasks.table_csv import open_csv
from pocketlm.tasks.table_json import open_json
from pocketlm.tasks.table_parts import (
    MAX_CELL_CHARACTERS,
    MAX_FILE_MEGABYTES,
    MAX_UNSTREAMED_MEGABYTES,
    Header,
    Row,
    Table,
    check_size,
    column_key,
)
from pocketlm.tasks.table_xlsx import open_xlsx

_UNSTREAMED = (".xlsx", ".xlsm", ".dta")
_UNSUPPORTED = (".xls", ".xlsb", ".ods", ".numbers", ".parquet", ".arrow", ".feather", ".sav", ".sas7bdat", ".zip")
# What exports leave in text: terminal colours, NUL padding, invisible spaces, Windows line ends, half an emoji.
_DEBRIS = re.compile(r"\x1b\[[\d;]*m|[\x00\u200b\ufeff\ud800-\udfff]|\r(?=\n)")
# An XML ParseError is a SyntaxError, and a zip that holds no workbook gives a KeyError.
_DAMAGE = (OSError, EOFError, zlib.error, BadZipFile, SyntaxError, KeyError, ValueError, RecursionError)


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


@contextmanager
def _naming_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise InputError(f"{path}: cannot be read as a {''.join(path.suffixes[-2:])} file: {error}") from error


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
    **dict.fromkeys((".jsonl", ".ndjson", ".json"), open_json),
    **dict.fromkeys((".xlsx", ".xlsm"), open_xlsx),
    ".dta": _open_stata,
}
DATA_SUFFIXES = (*_OPENERS, *_UNSUPPORTED)
