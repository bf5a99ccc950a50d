"""A task whose cases are the rows of plain tables: some columns are read, and others are to be predicted."""

import json
import re
from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Any

from pocketlm.core.errors import InputError
from pocketlm.tasks.base import BadRow, Case, Source
from pocketlm.tasks.cells import ROLES, listed, naming_cell, read_chat, read_id
from pocketlm.tasks.prose import words
from pocketlm.tasks.sources import NO_FILE, OWN_TERMS, gather, identity, unused, visible_files
from pocketlm.tasks.splits import OWN_PATIENT, SAME_TEXT
from pocketlm.tasks.table_parts import Row, Table, column_key, is_blank
from pocketlm.tasks.tables import DATA_SUFFIXES, cell_text, data_suffix, open_table
from pocketlm.tasks.task import Task

MESSAGES, TEXT = "messages", "text"
_ANY_TABLE = {"id": ("id",), "split": ("split",), TEXT: (TEXT,), MESSAGES: (MESSAGES,)}


class TableTask(Task):
    # Each column's name, with the headers that mean it.
    inputs: Mapping[str, Sequence[str]]
    targets: Mapping[str, Sequence[str]]
    other_columns: Mapping[str, Sequence[str]] = {}  # `id` and `group`
    optional_inputs: Sequence[str] = ()

    @abstractmethod
    def with_targets(self, case: Case, targets: Mapping[str, str]) -> Case | None:
        """The case with its label or answer. None leaves the row out, and a ValueError says what is wrong with it."""

    def text_of(self, inputs: Mapping[str, str]) -> str:
        """What the model reads."""
        return "\n".join(filter(None, inputs.values()))

    def read_sources(self, paths: Sequence[Path], columns: Mapping[str, str], strict: bool = True) -> list[Source]:
        members: dict[tuple[str, str], dict[Path, Path]] = defaultdict(dict)
        for path in paths:
            files = [f for f in visible_files(path) if data_suffix(f) in DATA_SUFFIXES] if path.is_dir() else [path]
            if not files:
                raise InputError(f"{path}: {NO_FILE}")
            for file in files:
                members[identity(file)][file.resolve()] = file
        sources: dict[str, Source] = {}
        for (_, wanted), found in sorted(members.items()):
            source = Source(unused(wanted, sources), [], OWN_TERMS)
            gather(source, {f: self._labelled(f, columns, source.skipped) for _, f in sorted(found.items())}, strict)
            if strict and not source.cases:
                raise InputError(f"{min(found.values())}: no row has both an input and {', '.join(self.targets)}")
            sources[source.name] = source
        return list(sources.values())

    def read_table(
        self, path: Path, columns: Mapping[str, str]
    ) -> tuple[tuple[str, ...], Iterator[tuple[list[Any], Case | BadRow]]]:
        table = self._open(path, columns)
        read, keys = self._reader(table, columns, learning=False), [*map(column_key, table.headers)]
        results = ((row, read(row, ordinal)) for ordinal, row in enumerate(table.rows(), 1))
        return table.headers, (([*map(row.cells.get, keys)], result) for row, result in results if result)

    def read_row(self, cells: Mapping[str, Any]) -> Case | BadRow:
        read = self._reader(Table(Path("the row"), tuple(cells), lambda: iter(())), {}, learning=False, lenient=True)
        result = read(Row(1, {column_key(name): cell for name, cell in cells.items()}), 1)
        assert result
        return result

    def _headers(self, columns: Mapping[str, str]) -> dict[str, Sequence[str]]:
        headers = {**_ANY_TABLE, **self.other_columns, **self.inputs, **self.targets}
        for name in columns.keys() - headers.keys():
            raise InputError(f"the column map names {name!r}, which is not one of: {', '.join(headers)}")
        return headers | {name: (header,) for name, header in columns.items()}

    def _open(self, path: Path, columns: Mapping[str, str]) -> Table:
        return open_table(path, [header for headers in self._headers(columns).values() for header in headers])

    def _labelled(
        self, path: Path, columns: Mapping[str, str], left_out: list[BadRow]
    ) -> Iterator[tuple[Case | BadRow, int]]:
        table = self._open(path, columns)
        read = self._reader(table, columns, learning=True)
        for ordinal, row in enumerate(table.rows(), 1):
            if result := read(row, ordinal):
                yield result, row.number
            else:
                left_out.append(BadRow(str(ordinal), row.number, "no input, or no target that can be used"))

    def _keys(self, table: Table, columns: Mapping[str, str], learning: bool, lenient: bool) -> dict[str, str]:
        """The key under which this table has each column. A chat or a plain `text` may stand for the inputs."""
        headers, present = self._headers(columns), table.keys
        keys = {
            name: key
            for name, wanted in headers.items()
            if (key := next((key for key in map(column_key, wanted) if key in present), None))
        }
        given = keys.keys() & self.inputs.keys()
        whole = not given and any(
            n in keys and (n == MESSAGES or keys[n] not in map(keys.get, self.targets.keys())) for n in (TEXT, MESSAGES)
        )
        needed = [] if whole or (lenient and given) else [n for n in self.inputs if n not in self.optional_inputs]
        if learning:
            answered = MESSAGES in keys and len(self.targets) == 1
            needed += [*(() if answered else self.targets), *columns, *self.other_columns.keys() & {"group"}]
        for name in (name for name in needed if name not in keys):
            hint = "" if lenient else f" To read another, map {name}=HEADER (--column, or data.columns)."
            wanted = " or ".join(map(repr, headers[name]))
            raise InputError(f"{table.path}: there is no column {wanted}. Found {listed(table.headers)}.{hint}")
        return keys

    def _reader(
        self, table: Table, columns: Mapping[str, str], learning: bool, lenient: bool = False
    ) -> Callable[[Row, int], Case | BadRow | None]:
        """A `lenient` one takes a missing input for a blank one."""
        keys = self._keys(table, columns, learning, lenient)
        has_inputs = not keys.keys().isdisjoint(self.inputs)

        def read(row: Row, ordinal: int) -> Case | BadRow | None:
            cells = {name: row.cells[key] for name, key in keys.items() if not is_blank(row.cells.get(key))}
            case_id = str(ordinal)
            try:
                case_id = _texts(cells, ["id"], read_id)["id"] or case_id
                if row.problem:
                    raise ValueError(row.problem)
                with naming_cell(MESSAGES, cells.get(MESSAGES)):
                    cells[MESSAGES], answer = words_and_answer(cells.get(MESSAGES))
                inputs = _texts(
                    cells, self.inputs if has_inputs else [MESSAGES if cells[MESSAGES] else TEXT], prose_text
                )
                case = Case(case_id, self.text_of(inputs))
                if not (learning and case.text):
                    return None if learning else case
                targets = _texts(cells, self.targets, prose_text)
                targets |= {name: answer for name in targets if name == MESSAGES or name not in keys}
                return self.with_targets(self._placed(case, cells), targets)
            except ValueError as error:
                return BadRow(case_id, row.number, str(error))

        return read

    def _placed(self, case: Case, cells: Mapping[str, Any]) -> Case:
        """Rows with the same text stay on one side of a split, unless they have a group of their own."""
        spare = {name: cell for name, cell in cells.items() if name not in (*self.inputs, *self.targets)}
        group, split = _texts(spare, ["group", "split"], read_id).values()
        if split and column_key(split) not in ROLES:
            raise ValueError(f"split {split[:40]!r} is not train, validation or test")
        same_text = SAME_TEXT + sha256(" ".join(words(case.text) or [case.text]).encode()).hexdigest()[:16]
        return replace(case, group=OWN_PATIENT + group if group else same_text, split=ROLES.get(column_key(split)))


def words_and_answer(cell: Any) -> tuple[str, str]:
    """Of a `messages` cell: a chat, or the JSON of one, or else plain text."""
    chat = read_chat(turns) if (turns := as_chat(cell)) else {"words": cell_text(cell), "answer": ""}
    return chat["words"], chat["answer"]


def as_chat(cell: Any) -> list[Any] | None:
    is_json = isinstance(cell, str) and re.match(r"\s*\[\s*\{", cell)
    return json.loads(cell) if is_json else cell if isinstance(cell, list) else None


def _texts(cells: Mapping[str, Any], names: Iterable[str], read: Callable[[Any], str]) -> dict[str, str]:
    texts = {}
    for name in names:
        with naming_cell(name, cells.get(name)):
            texts[name] = read(cells.get(name))
    return texts


def prose_text(cell: Any) -> str:
    """A list is a text's sentences or paragraphs."""
    return " ".join(filter(None, map(cell_text, cell))) if isinstance(cell, list) else cell_text(cell)
