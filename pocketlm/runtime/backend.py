"""The one interface behind which every runtime answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np


@dataclass(frozen=True)
class Generation:
    text: str
    stopped: bool  # by its own stop token, and not by the limit
    tokens: int
    drafted: int = 0
    accepted: int = 0


class Backend(Protocol):
    name: str

    def score(self, texts: Sequence[str]) -> list[np.ndarray | None]:
        """For each case, a logit for each outcome; None where the case does not fit the context."""

    def generate(self, text: str, start: str = "") -> Generation:
        """The greedy answer that begins with `start`."""
