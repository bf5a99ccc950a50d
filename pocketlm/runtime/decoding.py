"""Scoring and greedy decoding, written once for every local runtime."""

from collections.abc import Generator, Sequence
from itertools import takewhile
from typing import Protocol

import numpy as np

from pocketlm.core.hardware import Device
from pocketlm.core.prompt import Prompt
from pocketlm.core.sequences import shared_length
from pocketlm.runtime.backend import Backend, Generation, TooLong
from pocketlm.runtime.drafts import Drafter, DraftTable
from pocketlm.runtime.label_paths import forks_of, outcome_logits


class Decoder(Protocol):
    """A model with one cached sequence."""

    device: Device

    def encode(self, text: str) -> list[int]: ...

    def decode(self, tokens: Sequence[int]) -> str: ...

    def extend(self, tokens: Sequence[int], wanted: int) -> np.ndarray:
        """Append tokens. Returns logits [wanted, vocabulary] for the last of them, valid until the next call."""

    def rewind(self, length: int) -> None: ...

    def fork(self, branches: Sequence[Sequence[int]], columns: Sequence[int]) -> np.ndarray:
        """Logits [branches, columns] after each continuation of the cached sequence, which stays as it is."""


class LocalBackend(Backend):
    def __init__(self, name: str, decoder: Decoder, prompt: Prompt, drafts: DraftTable | None = None) -> None:
        self.name, self.decoder, self.prompt, self.drafts = name, decoder, prompt, drafts
        self._stop = decoder.encode(prompt.chat.stop)[0]
        self._prefix_length = len(decoder.encode(prompt.chat.prefix)[:-1])  # its last token may merge with the case
        self._cached: list[int] = []
        self._forks = forks_of(prompt)

    @property
    def device(self) -> Device:
        return self.decoder.device

    def score(self, texts: Sequence[str]) -> list[np.ndarray | None]:
        room = self.prompt.room
        encoded = [self.decoder.encode(self.prompt.render(text) + self.prompt.primer) for text in texts]
        fitting = [tokens for tokens in encoded if len(tokens) <= room]
        rows = iter(self._label_logits(fitting) if fitting else ())
        return [next(rows) if len(tokens) <= room else None for tokens in encoded]

    def stream(self, text: str, start: str = "") -> Generator[Generation]:
        """Drafted tokens are checked in one pass and kept only where they are the greedy choice."""
        prompt, answer = self.decoder.encode(self.prompt.render(text)), self.decoder.encode(start)
        drafter = None if self.drafts is None else Drafter(self.drafts, prompt)
        limit = min(self.prompt.max_answer_tokens, self.prompt.context - len(prompt))
        if limit <= 0:
            raise TooLong(self.prompt.context)
        drafted = accepted = 0
        while True:
            stopped = self._stop in answer[-1:]
            yield Generation(
                self.decoder.decode(answer[:-1] if stopped else answer), stopped, len(answer), drafted, accepted
            )
            if stopped or len(answer) >= limit:
                return
            guess = drafter.propose(answer, limit - len(answer) - 1) if drafter else []
            draft = list(takewhile(self._stop.__ne__, guess))
            choices = self.logits(prompt + answer + draft, len(draft) + 1).argmax(axis=1).tolist()
            agreed = shared_length([draft, choices])
            answer += choices[: agreed + 1]
            drafted, accepted = drafted + len(draft), accepted + agreed

    def logits(self, tokens: list[int], wanted: int) -> np.ndarray:
        """Logits at the last `wanted` positions, computing only what the cache lacks."""
        kept = min(shared_length([self._cached, tokens]), len(tokens) - wanted)
        self.decoder.rewind(kept)
        self._cached = tokens[:kept]
        logits = self.decoder.extend(tokens[kept:], wanted)
        self._cached = tokens
        return logits

    def _label_logits(self, prompts: list[list[int]]) -> np.ndarray:
        if len(prompts) == 1 or len(self._forks) > 1:
            return np.array([self._one_case(tokens) for tokens in prompts])
        shared = min(shared_length(prompts), min(map(len, prompts)) - 1)
        self.logits(prompts[0][:shared], 0)
        return self.decoder.fork([tokens[shared:] for tokens in prompts], self.prompt.label_ids)

    def _one_case(self, tokens: list[int]) -> np.ndarray:
        """It stays cached, for the explanation that may follow."""
        # Reusing more than the prefix would let the case before this one change its rounding.
        self.logits(tokens[: self._prefix_length], 0)
        first, *later = ([option.id for option in fork.options] for fork in self._forks)
        rows = [self.logits(tokens, 1)[0, first]]
        if later:
            columns = sorted({token for options in later for token in options})
            found = self.decoder.fork([[token.id for token in fork.before] for fork in self._forks[1:]], columns)
            rows += [row[np.searchsorted(columns, options)] for row, options in zip(found, later, strict=True)]
        return outcome_logits(self._forks, rows)
