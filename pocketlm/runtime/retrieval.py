"""Finding the training cases that are most like a new one."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from pocketlm.core.strict import Strict
from pocketlm.tasks.base import Case

_LONGEST = 300  # characters of a case that may be shown
_SIMILARITIES_AT_ONCE = 2**23


class _Stored(Strict):
    count: int
    cases: list[tuple[str, str]]  # text and label


class CaseIndex:
    def __init__(self, cases: Sequence[Case], count: int) -> None:
        self._cases, self._count = [case for case in cases if len(case.text) <= _LONGEST], count

    @classmethod
    def read(cls, path: Path) -> Self:
        stored = _Stored.read(path)
        return cls([Case("", text, label) for text, label in stored.cases], stored.count)

    def write(self, path: Path) -> None:
        _Stored(count=self._count, cases=[(case.text, str(case.label)) for case in self._cases]).write(path)

    def neighbours(self, texts: Sequence[str], origins: Sequence[Case] = ()) -> list[str]:
        """For each text, the lines to show before it, with the nearest case last.

        In training, `origins` are the texts' own cases. Neither such a case nor its group is shown with it.
        """
        if not self._cases:
            return [""] * len(texts)
        vectorizer, vectors = self._vectors
        shown, step = [], max(1, _SIMILARITIES_AT_ONCE // len(self._cases))
        for start in range(0, len(texts), step):
            similarities = (vectorizer.transform(texts[start : start + step]) @ vectors).toarray()
            for row, origin in zip(similarities, origins[start : start + step], strict=False):
                row[[place for key in _keys(origin) for place in self._places.get(key, ())]] = 0
            shown += ["".join(map(self._line, self._nearest(row))) for row in similarities]
        return shown

    def _nearest(self, similarities: np.ndarray) -> list[int]:
        count = min(self._count, len(similarities))
        nearest = np.flatnonzero((similarities > 0) & (similarities >= np.partition(similarities, -count)[-count]))
        return sorted(nearest.tolist(), key=lambda place: similarities[place])[-count:]

    def _line(self, place: int) -> str:
        return f"{' '.join(self._cases[place].text.split())} -> {self._cases[place].label}\n"

    @cached_property
    def _vectors(self) -> tuple[Any, Any]:
        vectorizer = TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True, token_pattern=r"\w+|\S", dtype=np.float32)
        return vectorizer, vectorizer.fit_transform([case.text for case in self._cases]).T.tocsr()

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        places: dict[str, list[int]] = {}
        for place, case in enumerate(self._cases):
            for key in _keys(case):
                places.setdefault(key, []).append(place)
        return places


def _keys(case: Case) -> list[str]:
    return [case.text, case.group] if case.group else [case.text]
