"""What a reader says about one file layout."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from pocketlm.tasks.base import Case
from pocketlm.tasks.table_parts import Table

Cells = Mapping[str, Any]
# From a row's cells and its ordinal to a case. A ValueError says why the row is unreadable.
RowReader = Callable[[Cells, str], Case]


@dataclass(frozen=True, slots=True)
class Layout:
    """A public data set."""

    name: str
    terms: str
    signature: tuple[str, ...]  # the column keys that it is recognised by
    other_columns: tuple[str, ...]  # the other keys that it reads
    reader: Callable[[Table], RowReader]
    shares: tuple[float, float, float] = (0.8, 0.1, 0.1)
    studies_only: bool = False
    test_only: bool = False
    # Names a row's year or country. Of several, the one that sorts last is the test split.
    stratum: Callable[[Table, Cells], str] | None = None
    shares_beside_test: tuple[float, float, float] = (0.9, 0.1, 0.0)
