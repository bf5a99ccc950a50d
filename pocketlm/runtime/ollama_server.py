"""The Ollama server that OLLAMA_HOST names: finding and registering models, and raw completions."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx
import ollama

from pocketlm.core.errors import PocketlmError
from pocketlm.core.prompt import Prompt


def ollama_parameters(prompt: Prompt) -> dict[str, Any]:
    """Plain greedy decoding. Ollama's default repeat penalty would punish copying symptoms from the case."""
    return {
        "temperature": 0,
        "repeat_penalty": 1,
        "num_ctx": prompt.context,
        "num_predict": prompt.max_answer_tokens,
        "stop": [prompt.chat.stop],
    }


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except (ConnectionError, httpx.HTTPError, ollama.ResponseError) as error:
        raise PocketlmError(f"Ollama failed: {error}") from error


class OllamaServer(ollama.Client):
    def __init__(self) -> None:
        # Ignoring the proxy variables keeps cases meant for this machine from leaving it.
        super().__init__(trust_env=False, timeout=httpx.Timeout(600, connect=2))

    def running(self) -> bool:
        try:
            self.list()
        except (ConnectionError, httpx.HTTPError, ollama.ResponseError):
            return False
        return True

    def find(self, name: str, digest: str) -> str | None:
        """The tag of `name` that runs the file with this SHA-256."""
        with _plain_errors():
            tags = (entry.model for entry in self.list().models if entry.model and entry.model.startswith(f"{name}:"))
            return next((tag for tag in tags if digest in (self.show(tag).modelfile or "")), None)

    def register(self, name: str, gguf: Path, prompt: Prompt, notice: str) -> None:
        with _plain_errors():
            self.create(
                name,
                files={gguf.name: self.create_blob(gguf)},
                template=prompt.chat.go(),
                system=prompt.chat.system,
                license=notice,
                parameters=ollama_parameters(prompt),
            )

    def complete(self, name: str, text: str, options: dict[str, Any], **extra: Any) -> dict[str, Any] | None:
        """A raw completion, or None for a prompt that does not fit. The client's own call cannot forbid truncation."""
        body = {"model": name, "prompt": text, "raw": True, "stream": False, "truncate": False, "shift": False}
        with _plain_errors():
            response = self._client.post("/api/generate", json={**body, "options": options, **extra})
            if response.is_error and "context length" in response.text:
                return None
            if response.is_error:
                raise ollama.ResponseError(response.text, response.status_code)
        reply: dict[str, Any] = response.json()
        # Ollama breaks off, with no reason given, when a model repeats one token. That is still the model's answer.
        if not reply.get("done") and not reply.get("response"):
            raise PocketlmError("Ollama stopped in the middle of an answer")
        return reply
