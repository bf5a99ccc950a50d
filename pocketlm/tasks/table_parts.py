"""What the table formats share: rows, headers, limits and lines of text."""

import codecs
import gzip
import json
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, TextIO

from pocketlm.core.errors import InputError

MAX_FILE_MEGABYTES = 2000
MAX_UNSTREAMED_MEGABYTES = 200
MAX_LINE_CHARACTERS = 1_000_000
MAX_CELL_CHARACTERS = 100_000
HEADER_SEARCH_ROWS = 50
TOO_LONG = f"the row is over the limit of {MAX_CELL_CHARACTERS:,} characters a cell or {MAX_LINE_CHARACTERS:,} a line"

# Bytes that are not UTF-8 were saved by Windows. Code page 1254 is 1252 with Turkish letters for the Icelandic ones.
codecs.register_error("windows", lambda e: (e.object[e.start : e.end].decode("cp1254", "replace"), e.end))  # type: ignore


@dataclass(frozen=True, slots=True)
class Row:
    number: int  # as an editor or a spreadsheet shows it
    cells: Mapping[str, Any]  # by `column_key`; a broken row keeps its first cell at most, which cannot have shifted
    problem: str | None = None


@dataclass(frozen=True, slots=True)
class Table:
    path: Path
    headers: tuple[str, ...]  # as the file spells them
    rows: Callable[[], Iterator[Row]]

    @property
    def keys(self) -> frozenset[str]:
        return frozenset(map(column_key, self.headers))


@lru_cache(maxsize=4096)
def column_key(header: str) -> str:
    """A header without its letter case, spacing and punctuation."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", header).casefold())


def is_blank(cell: Any) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip())


def is_total(cells: Sequence[Any]) -> bool:
    """Whether a row is a spreadsheet's footer: a word such as Total, and then nothing but numbers."""
    filled = (str(cell) for cell in cells if not is_blank(cell))
    first = next(filled, "").casefold().strip(": ")
    return first in ("total", "totals", "grand total", "sum", "average") and not re.search(r"[^\W\d]", "".join(filled))


def header_score(cells: Sequence[Any], known: frozenset[str]) -> int:
    """How many of the expected columns a row names. The header is the first row with the best score."""
    return len(known.intersection(column_key(cell) for cell in cells if isinstance(cell, str)))


class Header:
    """Turns the cells under a header into rows."""

    def __init__(self, path: Path, cells: Sequence[Any], known: frozenset[str]) -> None:
        names = ["" if cell is None else str(cell).strip() for cell in cells]
        self.names = tuple(filter(None, names))
        self._keys = [column_key(name) for name in names]
        for name, key in zip(names, self._keys, strict=True):
            if key in known and self._keys.count(key) > 1:
                raise InputError(f"{path}: more than one column is named {name!r}; rename or remove all but one")

    def row(self, number: int, cells: Sequence[Any]) -> Row:
        return Row(number, dict(zip(self._keys, cells, strict=False)))

    def broken_row(self, number: int, cells: Sequence[Any], problem: str) -> Row:
        return Row(number, self.row(number, cells[:1]).cells, problem)


def over_the_limit(path: Path, megabytes: int, unpacked: bool = False) -> InputError:
    return InputError(
        f"{path}: {'unpacked, it is ' * unpacked}over the limit of {megabytes} MB for this kind of file; split it"
    )


def check_size(path: Path, megabytes: int) -> None:
    if path.stat().st_size > megabytes * 1_000_000:
        raise over_the_limit(path, megabytes)


def check_unpacked_size(path: Path, megabytes: int) -> None:
    """Of an xlsx or a docx. zipfile reads no more of a part than the size that it states."""
    from zipfile import ZipFile

    with ZipFile(path) as archive:
        if sum(part.file_size for part in archive.infolist()) > megabytes * 1_000_000:
            raise over_the_limit(path, megabytes, unpacked=True)


def open_text(path: Path) -> TextIO:
    opener: Any = gzip.open if path.suffix.lower() == ".gz" else open
    with opener(path, "rb") as raw:
        return opener(path, "rt", encoding=json.detect_encoding(raw.read(4)), errors="windows")


def numbered_lines(path: Path) -> Iterator[tuple[int, str | None]]:
    """Each line and its number, with None for a line that is over the limit."""
    with open_text(path) as file:
        pieces = iter(lambda: file.readline(MAX_LINE_CHARACTERS), "")
        for number, line in enumerate(pieces, 1):
            if _ends_line(line):
                yield number, line.lstrip("\ufeff")  # files that were joined keep a BOM each
            else:
                next(filter(_ends_line, pieces), None)
                yield number, None


def _ends_line(piece: str) -> bool:
    return len(piece) < MAX_LINE_CHARACTERS or piece.endswith("\n")
