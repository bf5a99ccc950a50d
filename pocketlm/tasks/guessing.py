"""Looking at a table, and working out which task it holds."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import ValidationError

from pocketlm.core.errors import InputError
from pocketlm.core.strict import explain
from pocketlm.core.task_info import MOST_LABELS, Aspect, Kind, OwnTask
from pocketlm.tasks.cells import listed, read_id, read_turns
from pocketlm.tasks.own import NO_NUMBER, label_key, read_number
from pocketlm.tasks.table_parts import Table, column_key
from pocketlm.tasks.table_task import MESSAGES, as_chat, prose_text, words_and_answer
from pocketlm.tasks.tables import open_table

# Usual names, as `column_key` spells them.
_SURELY_THE_TARGET = re.compile(r"target|y|(label|class)(s|id|index|name|text)?")
_OF_LABELS = re.compile(r"(label|class|category|intent|sentiment|emotion|topic|tag|department|type)(s|id|index|name)?")
_OF_SCORES = re.compile(r"\w*(score|rating|star|grade)s?")
_OF_ANSWERS = re.compile(r"output|answer|response|reply|completion|summary|highlights|translation")
_INPUTS = ("text", "input", "prompt", "instruction", "question", "message", "body", "description", "review", MESSAGES)
_BESIDE_INPUTS = ("subject", "title", "context")
_OTHER_HEADERS = ("id", "label", "target", "category", "rating", "score", "stars", "output", "answer", "comment")
_INTEGER = re.compile(r"[-+]?\d{1,18}")
_BOOKKEEPING = re.compile(
    r"(?i:^(split|index|unnamed.*|row|no\.?)$|(^|[\W_])(id|date|time|created|url)([\W_]|$))|[a-z]I[dD]$"
)
_ROWS_A_LABEL, _WORDS_A_LABEL = 4, 6  # on average: at least, and at most


@dataclass
class Column:
    """What is needed of a column's cells, in bounded memory."""

    filled: int = 0
    words: int = 0
    spellings: dict[str, Counter[str]] = field(default_factory=dict)  # by `label_key`, up to the limit on labels
    lists: int = 0  # cells that hold several values
    numbers: int = 0
    gaps: int = 0  # such as N/A
    low: float = math.inf
    high: float = -math.inf

    def add(self, text: str) -> None:
        self.filled, self.words = self.filled + 1, self.words + len(text.split())
        if len(self.spellings) <= MOST_LABELS:
            self.spellings.setdefault(label_key(text), Counter())[" ".join(read_id(text).split())] += 1
        self.gaps += text.casefold() in NO_NUMBER
        try:
            number = read_number(text)
        except ValueError:
            return
        self.numbers, self.low, self.high = self.numbers + 1, min(self.low, number), max(self.high, number)

    @property
    def mean_words(self) -> float:
        return self.words / self.filled

    @property
    def is_numeric(self) -> bool:
        """A few stray words are left for the reader to point out."""
        return self.numbers >= 0.95 * (self.filled - self.gaps) > 0

    @property
    def repeats(self) -> bool:
        few = 2 <= len(self.spellings) <= min(MOST_LABELS, self.filled / _ROWS_A_LABEL)
        return few and self.mean_words <= _WORDS_A_LABEL


@dataclass
class Guess:
    task: OwnTask
    system: str | None  # the system prompt that every chat has
    unread: list[str]


def guess_task(path: Path, kind: Kind | None, inputs: Sequence[str], targets: Sequence[str]) -> Guess:
    """Whatever is given is taken as it is."""
    table = open_table(path, (*inputs, *targets, *_INPUTS, *_OTHER_HEADERS))
    columns, systems = _columns(table)
    inputs, targets = (_as_spelled(table, columns, names) for names in (inputs, targets))
    if systems:
        inputs, targets = inputs or [MESSAGES], targets or [MESSAGES]
    was_named = bool(targets)
    targets = targets or _targets(table, {name: columns[name] for name in columns if name not in inputs}, kind)
    inputs = inputs or _inputs({name: columns[name] for name in columns if name not in targets})
    if not inputs:
        raise InputError(f"{path}: no column is left to read. Found {listed(table.headers)}: name one with --input")
    first = columns[targets[0]]
    kind = kind or _kind(targets[0], first)
    if first.repeats and label_key(targets[0]) in first.spellings and not was_named:
        raise InputError(
            f"{path}: {targets[0]!r} is a header and also a value. The first row must name the columns. "
            "If it does, name this one with --target."
        )
    if kind == "classify" and first.lists:
        raise InputError(f"{path}: {targets[0]} holds lists, and a row can have one label only")
    if kind != "score" and len(targets) > 1:
        raise InputError("Only a task that scores can have more than one --target")
    if kind == "classify" and len(first.spellings) > MOST_LABELS:
        raise InputError(f"{path}: {targets[0]} has more than {MOST_LABELS} values, which is too many labels")
    for name in (name for name in targets if kind == "score" and not columns[name].is_numeric):
        raise InputError(f"{path}: {name} does not hold numbers, so it cannot be scored")
    labels = sorted(spelled.most_common(1)[0][0] for spelled in first.spellings.values())
    if all(map(_INTEGER.fullmatch, labels)):  # an imported model's outputs are taken in this order
        labels.sort(key=int)
    try:
        task = OwnTask(
            kind=kind,
            inputs=inputs,
            target=None if kind == "score" else targets[0],
            labels=labels if kind == "classify" else [],
            scores={name: _scale(columns[name]) for name in targets if kind == "score"},
        )
    except ValidationError as error:
        raise InputError(f"{path}: cannot make a task of {listed(targets)}:\n{explain(error)}") from error
    unread = [name for name in columns if name not in (*inputs, *targets) and not _is_bookkeeping(name)]
    return Guess(task, systems.pop() if len(systems) == 1 else None, unread)


def _columns(table: Table) -> tuple[dict[str, Column], set[str | None]]:
    """The columns that hold anything. A chat's is that of its answers."""
    columns, systems = {name: Column() for name in table.headers if column_key(name)}, set[str | None]()
    for row in table.rows():
        for name, text in _cells(columns, row.cells if not row.problem else {}):
            columns[name].add(text)
            cell = row.cells[column_key(name)]
            columns[name].lists += isinstance(cell, list) and len(cell) > 1 and isinstance(cell[0], str | int)
        with suppress(ValueError):
            if len(systems) < 2 and (chat := as_chat(row.cells.get(MESSAGES))):
                systems.add(next((text for role, text in read_turns(chat) if role == "system"), None))
    if not any(column.filled for column in columns.values()):
        raise InputError(f"{table.path}: no row holds text, a number or chat `messages`")
    return {MESSAGES if column_key(n) == MESSAGES else n: c for n, c in columns.items() if c.filled}, systems


def _cells(columns: Mapping[str, Column], cells: Mapping[str, object]) -> Iterator[tuple[str, str]]:
    for name in columns:
        cell = cells.get(column_key(name))
        with suppress(ValueError):  # the reader will name the row, if that column is used
            said, answer = words_and_answer(cell) if column_key(name) == MESSAGES else (prose_text(cell), "")
            if text := answer or said:
                yield name, text


def _as_spelled(table: Table, columns: Mapping[str, Column], names: Sequence[str]) -> list[str]:
    spelled = {column_key(name): name for name in columns}
    for name in (name for name in names if column_key(name) not in spelled):
        raise InputError(f"{table.path}: there is no column {name!r} with anything in it, only {listed([*columns])}")
    return [spelled[column_key(name)] for name in names]


def _is_named(name: str, *patterns: re.Pattern[str]) -> bool:
    return any(pattern.fullmatch(column_key(name)) for pattern in patterns)


def _is_bookkeeping(name: str) -> bool:
    return bool(_BOOKKEEPING.search(name)) and not _is_named(name, _OF_LABELS)


def _targets(table: Table, columns: Mapping[str, Column], kind: Kind | None) -> list[str]:
    """By a usual name, or else the only column that looks like one. Anything else is the user's to say."""
    left = {name: column for name, column in columns.items() if not _is_bookkeeping(name)}
    names = {"classify": [_OF_LABELS], "score": [_OF_SCORES], "generate": [_OF_ANSWERS]}
    usual = names[kind] if kind else [_OF_LABELS, _OF_SCORES, _OF_ANSWERS]
    for candidates in (
        [name for name in left if _is_named(name, _SURELY_THE_TARGET)],
        [name for name in left if _is_named(name, *usual)],
        [name for name, column in left.items() if column.is_numeric and kind == "score"],
        [name for name, column in left.items() if (column.repeats or column.is_numeric) and kind != "generate"],
        [name for name in left if column_key(name) == "title"],
        [name for name in [*left][1:] if len(left) == 2 and column_key(name) not in _INPUTS],
    ):
        if len(candidates) == 1 or (candidates and kind == "score"):
            return candidates
        if candidates:
            break
    raise InputError(f"{table.path}: which column is to be predicted? Name it with --target: {listed([*left])}")


def _inputs(columns: Mapping[str, Column]) -> list[str]:
    """By usual names, since another column may be written from the answer. Failing those, the wordiest."""
    left = {name: column for name, column in columns.items() if not _is_bookkeeping(name)}
    chosen = [name for name in left if column_key(name) in _INPUTS]
    chosen = chosen or sorted(left, key=lambda name: left[name].mean_words)[-1:]
    return [name for name in left if name in chosen or column_key(name) in _BESIDE_INPUTS]


def _kind(name: str, column: Column) -> Kind:
    if not column.is_numeric:
        return "classify" if column.repeats or _is_named(name, _OF_LABELS) else "generate"
    if _is_named(name, _OF_SCORES) or not (column.repeats and all(map(_INTEGER.fullmatch, column.spellings))):
        return "score"
    if len(column.spellings) == 2 or _is_named(name, _OF_LABELS, _SURELY_THE_TARGET):
        return "classify"
    raise InputError(f"Are the numbers in {name} labels, or a scale? Add --kind classify, or --kind score")


def _scale(column: Column) -> Aspect:
    return Aspect(low=math.floor(column.low), high=math.ceil(column.high))
