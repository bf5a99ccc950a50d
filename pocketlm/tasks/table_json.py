"""Rows from JSON Lines, an array of records, or an object of records by id."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from pocketlm.core.errors import InputError
from pocketlm.tasks.table_parts import (
    MAX_LINE_CHARACTERS,
    MAX_UNSTREAMED_MEGABYTES,
    TOO_LONG,
    Row,
    Table,
    check_size,
    column_key,
    numbered_lines,
    open_text,
    over_the_limit,
)

_JSON_KEY_SEARCH_ROWS = 1000
_ARRAY_OR_INDENTED = re.compile(r'\s*(\[|\{ *\n\s*"[^"\n]*": *)\s*\{')
_STARTS_WITH_AN_OBJECT = re.compile(r'\{ *"[^"]*": *\{')


def open_json(path: Path, known: frozenset[str]) -> Table:
    head = [
        value for _, value, _ in islice(_json_values(path, known), _JSON_KEY_SEARCH_ROWS) if isinstance(value, dict)
    ]
    if not head:
        raise InputError(f"{path}: no JSON object found; expected one object a line, or one array of objects")

    def rows() -> Iterator[Row]:
        for number, value, problem in _json_values(path, known):
            if isinstance(value, dict):
                yield Row(number, {column_key(key): cell for key, cell in value.items()})
            else:
                yield Row(number, {}, problem or "the row is not a JSON object")

    return Table(path, tuple(dict.fromkeys(key for value in head for key in value)), rows)


def _json_values(path: Path, known: frozenset[str]) -> Iterator[tuple[int, Any, str | None]]:
    if _is_one_json_value(path):
        array = json.loads(_whole_text(path), strict=False)
        if isinstance(array, dict) and any(column_key(k) in known and isinstance(v, str) for k, v in array.items()):
            array = [array]  # a lone row
        elif isinstance(array, dict):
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
    """People name any of these .json or .jsonl."""
    with open_text(path) as file:
        start = file.read(MAX_LINE_CHARACTERS).strip()
    return bool(_ARRAY_OR_INDENTED.match(start) or ("\n" not in start and _STARTS_WITH_AN_OBJECT.match(start)))


def _whole_text(path: Path) -> str:
    check_size(path, MAX_UNSTREAMED_MEGABYTES)
    pieces: list[str] = []
    with open_text(path) as file:
        while piece := file.read(1_000_000):  # a .gz does not state its true size
            if len(pieces) == MAX_UNSTREAMED_MEGABYTES:
                raise over_the_limit(path, MAX_UNSTREAMED_MEGABYTES, unpacked=True)
            pieces.append(piece)
    return "".join(pieces)
