"""Ollama as a backend. It decodes for itself, from the same prompt text as the local ones."""

from collections.abc import Generator, Sequence

import numpy as np

from pocketlm.core.errors import InputError, PocketlmError
from pocketlm.core.hardware import Device, gpu_hidden
from pocketlm.core.prompt import Prompt
from pocketlm.runtime.backend import Backend, Generation
from pocketlm.runtime.ollama_server import OllamaServer, ollama_parameters

_TOP_TOKENS = 20  # the most that Ollama reports


class OllamaBackend(Backend):
    name = "ollama"

    def __init__(self, server: OllamaServer, model: str, prompt: Prompt) -> None:
        self.server, self.model, self._prompt = server, model, prompt
        self._options = ollama_parameters(prompt) | ({"num_gpu": 0} if gpu_hidden() else {})

    @property
    def device(self) -> Device:
        return "gpu" if self.server.memory(self.model)[1] else "cpu"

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
            raise InputError(f"The text is longer than the model's context of {self._prompt.context} tokens")

    def _score(self, text: str) -> np.ndarray | None:
        prompt = self._prompt
        options = {**self._options, "num_predict": 1}
        asked = {"stream": False, "logprobs": True, "top_logprobs": _TOP_TOKENS}
        [reply] = [*self.server.complete(self.model, prompt.render(text) + prompt.primer, options, **asked)] or [{}]
        if not reply or reply.get("prompt_eval_count", 0) > prompt.context - prompt.max_answer_tokens:
            return None
        top = {
            entry["token"]: entry["logprob"] for step in reply.get("logprobs", [])[:1] for entry in step["top_logprobs"]
        }
        if not any(token.text in top for token in prompt.label_tokens.values()):
            raise PocketlmError("Ollama gave no log-probability for any label; it needs version 0.12.11 or later")
        # An outcome that is not listed is at most as likely as the last one that is.
        return np.array([top.get(token.text, min(top.values())) for token in prompt.label_tokens.values()])
