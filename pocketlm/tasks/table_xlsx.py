"""Rows from the one sheet of a workbook that holds them."""

import warnings
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from pocketlm.core.errors import InputError
from pocketlm.tasks.table_parts import (
    HEADER_SEARCH_ROWS,
    MAX_FILE_MEGABYTES,
    Header,
    Row,
    Table,
    check_unpacked_size,
    column_key,
    header_score,
    is_blank,
    is_total,
)


def open_xlsx(path: Path, known: frozenset[str]) -> Table:
    check_unpacked_size(path, MAX_FILE_MEGABYTES)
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
