"""Guesses at an answer's next tokens, from the model's usual phrases and from the case itself."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

DraftTable = dict[tuple[int, ...], int]

DRAFTS = "drafts.json"
_CONTEXTS = (3, 2, 1)
_LONGEST_DRAFT = 12
_LONGEST_COPY = 3  # a phrase copied from the case usually ends within a few tokens
_MIN_COUNT, _MIN_SHARE = 3, 0.5


def learn_drafts(answers: Iterable[Sequence[int]]) -> DraftTable:
    """The token that usually follows each short context. A longer context is kept only where it changes the guess."""
    followers: dict[tuple[int, ...], Counter[int]] = defaultdict(Counter)
    for answer in answers:
        for size in _CONTEXTS:
            for end in range(size, len(answer)):
                followers[tuple(answer[end - size : end])][answer[end]] += 1
    table: DraftTable = {}
    for context in sorted(followers, key=len):
        token, count = followers[context].most_common(1)[0]
        if count >= max(_MIN_COUNT, _MIN_SHARE * followers[context].total()) and _usual(table, context) != token:
            table[context] = token
    return table


def write_drafts(table: DraftTable, path: Path) -> None:
    path.write_text(json.dumps([[*context, token] for context, token in table.items()]), encoding="utf-8")


def read_drafts(path: Path) -> DraftTable:
    return {tuple(row[:-1]): row[-1] for row in json.loads(path.read_bytes())}


def _usual(table: DraftTable, tokens: Sequence[int]) -> int | None:
    return next((table[key] for size in _CONTEXTS if (key := tuple(tokens[-size:])) in table), None)


class Drafter:
    def __init__(self, table: DraftTable, prompt: Sequence[int]) -> None:
        self._table = table
        self._copies = {token: prompt[at : at + _LONGEST_COPY] for at, token in enumerate(prompt, 1)}

    def propose(self, answer: Sequence[int], room: int) -> list[int]:
        recent = list(answer[-_CONTEXTS[0] :])
        draft: list[int] = []
        while len(draft) < _LONGEST_DRAFT and (token := _usual(self._table, recent + draft)) is not None:
            draft.append(token)
        if len(draft) < 2 and recent and recent[-1] in self._copies:
            draft = list(self._copies[recent[-1]])
        return draft[:room]
