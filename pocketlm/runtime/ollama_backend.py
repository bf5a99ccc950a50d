"""Ollama as a backend. It decodes for itself, from the same prompt text as the local ones."""

from collections.abc import Generator, Sequence

import numpy as np

from pocketlm.core.errors import InputError, PocketlmError
from pocketlm.core.hardware import Device, gpu_hidden
from pocketlm.core.prompt import Prompt
from pocketlm.runtime.backend import Backend, Generation, TooLong
from pocketlm.runtime.label_paths import Fork, forks_of, outcome_logits
from pocketlm.runtime.ollama_server import OllamaServer, ollama_parameters

_TOP_TOKENS = 20  # the most that Ollama reports
_UNLIKELY = -10.0


class OllamaBackend(Backend):
    name = "ollama"

    def __init__(self, server: OllamaServer, model: str, prompt: Prompt) -> None:
        self.server, self.model, self._prompt = server, model, prompt
        self._forks = forks_of(prompt)
        self._options = ollama_parameters(prompt) | ({"num_gpu": 0} if gpu_hidden() else {})

    @property
    def device(self) -> Device:
        return "gpu" if self.served_memory()[1] else "cpu"

    def served_memory(self) -> tuple[int, int]:
        return self.server.memory(self.model)

    def unload(self) -> None:
        self.server.unload(self.model)

    def score(self, texts: Sequence[str]) -> list[np.ndarray | None]:
        return [self._score(text) for text in texts]

    def stream(self, text: str, start: str = "") -> Generator[Generation]:
        # Ollama breaks off, with no last part, when a model repeats one token. That is still the model's answer.
        parts = 0
        for parts, part in enumerate(
            self.server.complete(self.model, self._prompt.render(text) + start, self._options), 1
        ):
            start += part["response"]
            yield Generation(start, part.get("done_reason") == "stop", part.get("eval_count", parts))
        if not parts:
            raise TooLong(self._prompt.context)

    def _score(self, text: str) -> np.ndarray | None:
        rows = []
        for fork in self._forks:
            if (row := self._options_at(text, fork)) is None:
                return None
            rows.append(row)
        return outcome_logits(self._forks, rows)

    def _options_at(self, text: str, fork: Fork) -> np.ndarray | None:
        prompt, options = self._prompt, {**self._options, "num_predict": 1}
        if any("\ufffd" in token.text for token in fork.options):
            raise InputError("Two labels differ within a character, which Ollama cannot report: use another backend")
        start = prompt.render(text) + prompt.primer + "".join(token.text for token in fork.before)
        asked = {"stream": False, "logprobs": True, "top_logprobs": _TOP_TOKENS}
        [reply] = [*self.server.complete(self.model, start, options, **asked)] or [{}]
        if not reply or reply.get("prompt_eval_count", 0) - len(fork.before) > prompt.room:
            return None
        top = {
            entry["token"] or prompt.chat.stop: entry["logprob"]
            for step in reply.get("logprobs", [])[:1]
            for entry in step["top_logprobs"]
        }
        if not top and reply.get("done_reason") == "stop":  # it reports nothing where it ends
            top = {prompt.chat.stop: 0, "": _UNLIKELY}
        if not (fork.before or any(token.text in top for token in fork.options)) or not top:
            raise PocketlmError("Ollama gave no log-probability for any label; it needs version 0.12.11 or later")
        # An outcome that is not listed is at most as likely as the last one that is.
        return np.array([top.get(token.text, min(top.values())) for token in fork.options], dtype=float)
