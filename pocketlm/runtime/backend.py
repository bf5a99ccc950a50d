"""The one interface behind which every runtime answers."""

from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from pocketlm.core.errors import InputError
from pocketlm.core.hardware import Device


@dataclass(frozen=True)
class Generation:
    text: str
    stopped: bool  # by its own stop token, and not by the limit
    tokens: int
    drafted: int = 0
    accepted: int = 0


class TooLong(InputError):
    def __init__(self, context: int) -> None:
        super().__init__(f"The text is longer than the model's context of {context} tokens")


class Backend:
    name: str
    writes: bool = True

    @property
    def device(self) -> Device:
        """Where it really computes, which for Ollama is known once it has answered."""
        raise NotImplementedError

    def score(self, texts: Sequence[str]) -> list[np.ndarray | None]:
        """For each case, a logit for each outcome or a score for each aspect; None where it is too long."""
        raise NotImplementedError(f"{self.name} only writes answers")

    def stream(self, text: str, start: str = "") -> Generator[Generation]:
        """The answer that begins with `start`, each time that it has grown."""
        raise NotImplementedError(f"{self.name} writes no answers")

    def cuts(self, text: str) -> bool:
        """Whether it reads only the start of this text."""
        return False

    def generate(self, text: str, start: str = "") -> Generation:
        return deque(self.stream(text, start), maxlen=1)[0]

    def search(self, text: str, may_start: Callable[[str], bool]) -> Iterator[Generation]:
        """Answers all of whose beginnings pass the test, the best first. Without a search, there is just one."""
        yield self.generate(text)

    def served_memory(self) -> tuple[int, int] | None:
        """The bytes of RAM and of VRAM that the model takes, where another process runs it."""
        return None

    def unload(self) -> None:
        """Have that process drop the model, until it is next asked."""
