"""The one interface behind which every runtime answers."""

from collections import deque
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from pocketlm.core.hardware import Device


@dataclass(frozen=True)
class Generation:
    text: str
    stopped: bool  # by its own stop token, and not by the limit
    tokens: int
    drafted: int = 0
    accepted: int = 0


class Backend(Protocol):
    name: str

    @property
    def device(self) -> Device:
        """Where it really computes, which for Ollama is known once it has answered."""

    def score(self, texts: Sequence[str]) -> list[np.ndarray | None]:
        """For each case, a logit for each outcome; None where the case does not fit the context."""

    def stream(self, text: str, start: str = "") -> Generator[Generation]:
        """The greedy answer that begins with `start`, each time that it has grown."""

    def generate(self, text: str, start: str = "") -> Generation:
        return deque(self.stream(text, start), maxlen=1)[0]
