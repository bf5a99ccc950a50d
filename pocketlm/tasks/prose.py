"""Words and sentences."""

import re
from collections import Counter

_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\bvs\.)(?<!\bal\.)(?<!\be\.g\.)(?<!\bi\.e\.) +(?=[A-Z0-9(\"“])|\s*\n\s*")


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def numerals(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\d+(?:[.,]\d+)*", text))


def sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(text.strip())


def word_overlap(first: str, second: str) -> float:
    """The F1 of their words."""
    one, other = Counter(words(first)), Counter(words(second))
    return 2 * (one & other).total() / max(one.total() + other.total(), 1)
