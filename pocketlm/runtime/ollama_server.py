"""The Ollama server that OLLAMA_HOST names: finding and registering models, and raw completions."""

import json
import re
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx
import ollama

from pocketlm.core.errors import PocketlmError
from pocketlm.core.prompt import Prompt

# Versions word these differently: a prompt that does not fit, and a model that repeats one token.
_NO_MORE = re.compile("context (length|size)|token repeat limit")


def licences(notice: str, digest: str) -> list[str]:
    """Newer versions rewrite the file, so its SHA-256 is kept here for `find`."""
    return [notice, f"Made from the file with the SHA-256 {digest}."]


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
    except (ConnectionError, httpx.HTTPError, ollama.ResponseError, json.JSONDecodeError) as error:
        raise PocketlmError(f"Ollama failed: {error}") from error


class OllamaServer(ollama.Client):
    def __init__(self) -> None:
        # Ignoring the proxy variables keeps cases meant for this machine from leaving it.
        super().__init__(trust_env=False, timeout=httpx.Timeout(600, connect=2))

    def running(self) -> bool:
        try:
            self.list()
        except ConnectionError, httpx.HTTPError, ollama.ResponseError:
            return False
        return True

    def find(self, name: str, digest: str) -> str | None:
        """The tag of `name` that runs the file with this SHA-256."""
        with _plain_errors():
            tags = (entry.model for entry in self.list().models if entry.model and entry.model.startswith(f"{name}:"))
            return next((tag for tag in tags if digest in (self.show(tag).modelfile or "")), None)

    def register(self, name: str, gguf: Path, prompt: Prompt, notice: str) -> None:
        with _plain_errors():
            blob = self.create_blob(gguf)
            self.create(
                name,
                files={gguf.name: blob},
                template=prompt.chat.go(),
                system=prompt.chat.system,
                license=licences(notice, blob.removeprefix("sha256:")),
                parameters=ollama_parameters(prompt),
            )

    def memory(self, name: str) -> tuple[int, int]:
        """The bytes that a loaded model takes in RAM and on a GPU, as Ollama reckons them."""
        with _plain_errors():
            loaded = [entry for entry in self.ps().models if entry.model == name]
        total, on_gpu = (sum(getattr(entry, key) or 0 for entry in loaded) for key in ("size", "size_vram"))
        return total - on_gpu, on_gpu

    def unload(self, name: str) -> None:
        with _plain_errors():
            self.generate(name, keep_alive=0)

    def complete(self, name: str, text: str, options: dict[str, Any], **extra: Any) -> Generator[dict[str, Any]]:
        """A raw completion's parts, or none for a prompt that does not fit.

        The client's own call cannot forbid truncation.
        """
        body = {"model": name, "prompt": text, "raw": True, "truncate": False, "shift": False, "options": options}
        with _plain_errors(), self._client.stream("POST", "/api/generate", json=body | extra) as response:
            for part in map(json.loads, response.iter_lines()):
                if _NO_MORE.search(part.get("error", "")):
                    return
                if "error" in part:
                    raise ollama.ResponseError(part["error"], response.status_code)
                yield part
