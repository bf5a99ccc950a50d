"""Cells that mean the same in any task's files. A ValueError says what is wrong with one."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from pocketlm.tasks.base import Split
from pocketlm.tasks.tables import cell_text

ROLES: dict[str, Split] = {
    "train": "train",
    "training": "train",
    "val": "validation",
    "valid": "validation",
    "validation": "validation",
    "dev": "validation",
    "test": "test",
}


@contextmanager
def naming_cell(column: str, cell: Any) -> Iterator[None]:
    """Puts the column and the start of the cell in front of a complaint about it."""
    try:
        yield
    except ValueError as error:
        shown = str(cell).strip()
        raise ValueError(f"{column} {shown[:40] + '...' * (len(shown) > 40)!r} {error}") from error


def listed(headers: Sequence[str]) -> str:
    return ", ".join(repr(header[:40]) for header in headers[:30]) + ", ..." * (len(headers) > 30)


def read_id(cell: Any) -> str:
    """pandas writes 17 as 17.0 in a column that has a gap."""
    return re.sub(r"^(\d+)\.0$", r"\1", cell_text(cell))


def read_turns(messages: Any) -> list[tuple[str, str]]:
    """Each message's role and text."""
    try:
        turns = [(message["role"].lower(), message["content"]) for message in messages]
        return [
            (role, cell_text([part["text"] for part in content] if isinstance(content, list) else content))
            for role, content in turns
        ]
    except TypeError, KeyError, AttributeError:
        raise ValueError("is not a list of objects with a role and a text content") from None


def read_chat(messages: Any) -> dict[str, str]:
    """The words are all that the user said before the assistant's last turn, which is the answer."""
    said = read_turns(messages)
    answer = said.pop()[1] if said and said[-1][0] == "assistant" else ""
    return {"words": "\n".join(text for role, text in said if role == "user"), "answer": answer}
