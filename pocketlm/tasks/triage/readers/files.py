"""One file: which layout it has, and its rows as cases."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

from pocketlm.core.errors import InputError
from pocketlm.tasks.base import BadRow, Case
from pocketlm.tasks.table_parts import Row, Table, column_key
from pocketlm.tasks.tables import open_table
from pocketlm.tasks.triage.readers.layout import Layout, RowReader
from pocketlm.tasks.triage.readers.nhamcs import NHAMCS
from pocketlm.tasks.triage.readers.plain import HEADERS, check_column_map, plain_reader, row_id
from pocketlm.tasks.triage.readers.public import FEDMML, KTAS, MIMIC, TRIAGE_500

_LAYOUTS = (KTAS, NHAMCS, MIMIC, TRIAGE_500, FEDMML)
_KNOWN = (*HEADERS, *(key for layout in _LAYOUTS for key in (*layout.signature, *layout.other_columns)))


@dataclass(frozen=True, slots=True)
class DataFile:
    table: Table
    layout: Layout | None  # None for the user's own
    columns: Mapping[str, str]

    def results(self, *, predicting: bool = False) -> Iterator[tuple[Row, Case | BadRow]]:
        if self.layout:
            read, start = self.layout.reader(self.table), 0
        else:
            read, start = plain_reader(self.table, self.columns, predicting=predicting)
        rows = islice(self.table.rows(), start, None)
        return ((row, _result(read, row, self.columns, str(ordinal))) for ordinal, row in enumerate(rows, 1))


def open_file(path: Path, columns: Mapping[str, str]) -> DataFile:
    check_column_map(columns)
    table = open_table(path, (*_KNOWN, *columns.values()))
    keys = table.keys
    layout = next((layout for layout in _LAYOUTS if keys.issuperset(layout.signature)), None)
    # A map is written for the user's own files. It overrides a public layout only by choosing that file's text.
    chooses_text = "text" in columns and column_key(columns["text"]) in keys
    return DataFile(table, None if chooses_text else layout, columns)


def read_rows(path: Path, columns: Mapping[str, str] = {}) -> Iterator[Case | BadRow]:
    """Every row of one file, in order, for prediction. A file that cannot be used raises at once."""
    return (result for _, result in open_file(path, columns).results(predicting=True))


def read_table(
    path: Path, columns: Mapping[str, str]
) -> tuple[tuple[str, ...], Iterator[tuple[list[Any], Case | BadRow]]]:
    file = open_file(path, columns)
    keys, results = [*map(column_key, file.table.headers)], file.results(predicting=True)
    return file.table.headers, (([*map(row.cells.get, keys)], result) for row, result in results)


def read_row(cells: Mapping[str, Any]) -> Case | BadRow:
    return _result(_reader(tuple(cells)), Row(1, {column_key(name): cell for name, cell in cells.items()}), {}, "1")


@lru_cache(maxsize=32)
def _reader(names: tuple[str, ...]) -> RowReader:
    if unknown := [name for name in names if column_key(name) not in HEADERS]:
        raise InputError(f"{unknown[0][:40]!r} is not a known field")
    return plain_reader(Table(Path("the row"), names, lambda: iter(())), {}, predicting=True)[0]


def _result(read: RowReader, row: Row, columns: Mapping[str, str], ordinal: str) -> Case | BadRow:
    problem = row.problem
    if not problem:
        try:
            return read(row.cells, ordinal)
        except (ValueError, OverflowError) as error:
            problem = str(error)
    return BadRow(row_id(row.cells, columns, ordinal), row.number, problem)
