"""A teacher behind an OpenAI-compatible chat API, which Ollama also offers."""

import os
from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any
from unittest.mock import patch

import numpy as np
import openai

from pocketlm.build.settings import Server
from pocketlm.core.errors import InputError, PocketlmError
from pocketlm.core.hardware import Device
from pocketlm.runtime.backend import Backend, Generation
from pocketlm.tasks.task import Task

_LEVEL_TOKENS = 24


class ServerTeacher(Backend):
    name = "server"
    device: Device = "cpu"

    def __init__(self, settings: Server, task: Task, max_answer_tokens: int) -> None:
        self._settings, self._task, self._limit = settings, task, max_answer_tokens
        key = os.environ.get(settings.key_variable) if settings.key_variable else "none"
        if not key:
            raise InputError(f"teacher.server.key_variable: {settings.key_variable} is not set")
        # The client would send the keys and headers in OPENAI_* to whatever server this is.
        with patch.dict(os.environ, {k: v for k, v in os.environ.items() if not k.startswith("OPENAI_")}, clear=True):
            self._client = openai.OpenAI(
                base_url=str(settings.url), api_key=key, timeout=settings.timeout, max_retries=settings.retries
            )

    def score(self, texts: Sequence[str]) -> list[np.ndarray | None]:
        """Not every server gives probabilities, so this is the level that it writes."""
        labels = self._task.labels
        answers = self._ask_all([(text, "") for text in texts], _LEVEL_TOKENS)
        called = (self._task.parse(answer.text).label or labels.abstain for answer in answers)
        return [np.eye(len(labels.outcomes))[labels.outcomes.index(label)] for label in called]

    def stream(self, text: str, start: str = "") -> Generator[Generation]:
        yield self._ask(text, start, self._limit)

    def write(self, primed: Sequence[tuple[str, str]]) -> list[Generation]:
        return self._ask_all(primed, self._limit)

    def _ask_all(self, primed: Sequence[tuple[str, str]], limit: int) -> list[Generation]:
        with ThreadPoolExecutor(self._settings.parallel) as pool:
            return list(pool.map(lambda pair: self._ask(pair[0], pair[1], limit), primed))

    def _ask(self, text: str, start: str, limit: int) -> Generation:
        # Some servers continue an unfinished reply and others begin again, so its start is also asked for.
        system = self._task.instructions + (f"\nThe first line of this answer is: {start}" if start else "")
        turns = {"system": system, "user": text} | ({"assistant": start} if start else {})
        messages: Any = [{"role": role, "content": content} for role, content in turns.items()]
        try:
            reply = self._client.chat.completions.create(
                model=self._settings.model, messages=messages, temperature=0, max_tokens=limit
            )
        except openai.APIError as error:  # its message may repeat the key or the case
            cause = f"status {error.status_code}" if isinstance(error, openai.APIStatusError) else error.message
            raise PocketlmError(
                f"The teacher {self._settings.model} at {self._settings.url} failed: {cause.rstrip('.')}. "
                "What it has written is kept, and a rerun goes on from there."
            ) from None
        if not getattr(reply, "choices", None):
            return Generation(start, stopped=True, tokens=0)
        content = (reply.choices[0].message.content or "").strip()
        began_again = not start or self._task.parse(content).label
        text = content if began_again else f"{start}\n{content}"
        return Generation(text, reply.choices[0].finish_reason != "length", len(content.split()))
