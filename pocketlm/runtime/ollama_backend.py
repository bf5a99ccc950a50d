"""Ollama as a backend. It decodes for itself, from the same prompt text as the local ones."""

from collections.abc import Sequence

import numpy as np

from pocketlm.core.errors import InputError, PocketlmError
from pocketlm.core.prompt import Prompt
from pocketlm.runtime.backend import Generation
from pocketlm.runtime.ollama_server import OllamaServer, ollama_parameters

_TOP_TOKENS = 20  # the most that Ollama reports


class OllamaBackend:
    name = "ollama"

    def __init__(self, server: OllamaServer, model: str, prompt: Prompt) -> None:
        self._server, self._model, self._prompt = server, model, prompt
        self._options = ollama_parameters(prompt)

    def score(self, texts: Sequence[str]) -> list[np.ndarray | None]:
        return [self._score(text) for text in texts]

    def generate(self, text: str, start: str = "") -> Generation:
        reply = self._server.complete(self._model, self._prompt.render(text) + start, self._options)
        if reply is None:
            raise InputError(f"The text is longer than the model's context of {self._prompt.context} tokens")
        return Generation(start + reply["response"], reply.get("done_reason") == "stop", reply.get("eval_count", 0))

    def _score(self, text: str) -> np.ndarray | None:
        prompt = self._prompt
        options = {**self._options, "num_predict": 1}
        reply = self._server.complete(
            self._model, prompt.render(text) + prompt.primer, options, logprobs=True, top_logprobs=_TOP_TOKENS
        )
        if reply is None or reply["prompt_eval_count"] > prompt.context - prompt.max_answer_tokens:
            return None
        top = {
            entry["token"]: entry["logprob"] for step in reply.get("logprobs", [])[:1] for entry in step["top_logprobs"]
        }
        if not any(token.text in top for token in prompt.label_tokens.values()):
            raise PocketlmError("Ollama gave no log-probability for any label; it needs version 0.12.11 or later")
        # An outcome that is not listed is at most as likely as the last one that is.
        return np.array([top.get(token.text, min(top.values())) for token in prompt.label_tokens.values()])
