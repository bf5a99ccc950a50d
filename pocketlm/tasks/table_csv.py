"""CSV and TSV, read so that a broken row costs that row alone."""

import csv
import re
from collections import deque
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from pocketlm.core.errors import InputError
from pocketlm.tasks.table_parts import (
    HEADER_SEARCH_ROWS,
    TOO_LONG,
    Header,
    Row,
    Table,
    header_score,
    is_total,
    numbered_lines,
)

MAX_LINES_IN_A_ROW = 200
_ONE_COLUMN = "\x1f"  # stands for no delimiter, so that the commas in a lone column of text stay text
_DELIMITERS = (_ONE_COLUMN, ",", ";", "\t", "|")

_Record = tuple[int, list[str], str | None]  # first line, cells, problem


def open_csv(path: Path, known: frozenset[str]) -> Table:
    declared = re.match(r'"?sep=(.)', next(numbered_lines(path), (0, ""))[1] or "", re.IGNORECASE)
    candidates = [
        (number, cells, delimiter)
        for delimiter in ([declared[1]] if declared else _DELIMITERS)
        for number, cells, problem in islice(_records(path, delimiter), bool(declared), HEADER_SEARCH_ROWS)
        if not problem and "".join(cells).strip()
    ]
    if not candidates:
        raise InputError(f"{path}: the file has no header and no rows")
    start, names, delimiter = max(candidates, key=lambda row: (header_score(row[1], known), -row[0], len(row[1])))
    lines = {number: cells for number, cells, used in candidates if used == _ONE_COLUMN}
    lone = next((number for number, cells in lines.items() if number < start and header_score(cells, known)), None)
    if lone:
        # Under a lone header, "headache, temp, pain" is a row. Under a title such as "Triage", a table follows.
        fits = [len(cells) >= len(names) for number, cells, used in candidates if used == delimiter and number > start]
        prose = ", " in "".join(lines.get(start, ())) and header_score(names, known) < len(names)
        if prose or 2 * sum(fits) < max(len(fits), 1):
            start, names, delimiter = lone, lines[lone], _ONE_COLUMN
    header = Header(path, names, known)
    return Table(path, header.names, lambda: _rows(_records(path, delimiter, start, len(names)), header))


def _rows(records: Iterator[_Record], header: Header) -> Iterator[Row]:
    _, names, _ = next(records)
    narrowest = max(index for index, name in enumerate(names, 1) if name.strip())
    widest = None
    for number, cells, problem in records:
        # pandas and Excel write "" for the empty cell of a lone column, which is a row and not a gap.
        blank = not "".join(cells).strip() and not (cells == [""] and len(names) == 1)
        if not problem and (blank or cells == names or is_total(cells)):
            continue
        # Some programs end every row with a delimiter. In one row only, an extra cell means that the rest moved.
        widest = widest or max(len(names), len(cells) if not "".join(cells[len(names) :]).strip() else 0)
        if not problem and (not narrowest <= len(cells) <= widest or "".join(cells[len(names) :]).strip()):
            advice = (
                "put quotes around a cell that holds the delimiter" if len(cells) > len(names) else "keep empty cells"
            )
            problem = f"the header has {len(names)} columns and this row has {len(cells)}; {advice}"
        yield header.broken_row(number, cells, problem) if problem else header.row(number, cells)


def _records(path: Path, delimiter: str, start: int = 1, width: int = 0) -> Iterator[_Record]:
    """The records from line `start` on. A quoted cell may span lines if the result is a row of `width` cells."""
    lines = islice(numbered_lines(path), start - 1, None)
    ahead: deque[tuple[int, str | None]] = deque()
    while numbered := (ahead.popleft() if ahead else next(lines, None)):
        number, line = numbered
        if line is not None and not line.strip():
            continue
        try:
            if line is None:
                raise csv.Error
            reader = csv.reader((line, ""), delimiter=delimiter, skipinitialspace=True)
            cells = next(reader)
        except csv.Error:
            yield number, [], TOO_LONG
            continue
        if reader.line_num == 1:
            yield number, cells, None
            continue
        ahead.extend(islice(lines, MAX_LINES_IN_A_ROW - len(ahead)))
        whole, used = _spanning_record([line, *(text or "" for _, text in ahead)], delimiter, width)
        for _ in range(used - 1):
            ahead.popleft()
        yield (number, whole, None) if whole else (number, cells[:-1], "a quote opens a cell and is not closed")


def _spanning_record(lines: list[str], delimiter: str, width: int) -> tuple[list[str], int]:
    """The record whose first line ends inside quotes, and how many lines it takes; no cells if the quote is stray."""
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        cells = next(reader)
    except csv.Error:
        return [], 1
    # Two stray quotes can enclose whole rows. Prose differs from rows in the space after its commas.
    spaced = f'{delimiter} "' in lines[0]
    separator = re.compile(re.escape(delimiter) + ("" if spaced else "(?! )"))
    ends = (lines[0], lines[reader.line_num - 1])
    encloses_rows = width > 1 and all(len(separator.findall(line)) >= width - 1 for line in ends)
    if not lines[0].lstrip().startswith('"'):  # rows also start alike, as with an id each
        starts = (line.partition(delimiter)[0].strip() for line in ends)
        encloses_rows &= len({(any(map(str.isdigit, start)), " " in start) for start in starts}) == 1
    misfit = width and (len(cells) < width or "".join(cells[width:]).strip())
    return ([], 1) if encloses_rows or misfit else (cells, reader.line_num)
