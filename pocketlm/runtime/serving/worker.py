"""The one thread that runs the models, and its bounded queue."""

import asyncio
import threading
from collections.abc import AsyncGenerator, Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, closing
from typing import Any

from pocketlm.core.errors import PocketlmError

_END = object()


class Busy(PocketlmError):
    """Every slot is taken."""


class Worker:
    """A model already uses every core, so jobs run in turn. None waits for a slow reader."""

    SLOTS = 64

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self.jobs = 0  # running or waiting

    async def stream[T](self, work: Callable[[], Generator[T]]) -> AsyncGenerator[T]:
        """What `work` yields. Closing or cancelling this frees the slot, and stops the job at its next step."""
        if self.jobs >= self.SLOTS:
            raise Busy(f"{self.SLOTS} requests are already waiting: try again in a moment")
        loop, abandoned = asyncio.get_running_loop(), threading.Event()
        results: asyncio.Queue[Any] = asyncio.Queue()

        def run() -> None:
            with closing(work()) as steps:
                for step in steps:
                    if abandoned.is_set():
                        return
                    loop.call_soon_threadsafe(results.put_nowait, step)

        def finished(_: object) -> None:
            self.jobs -= 1
            results.put_nowait(_END)

        self.jobs += 1
        job = loop.run_in_executor(self._thread, run)
        job.add_done_callback(finished)
        try:
            while (result := await results.get()) is not _END:
                yield result
            job.result()
        finally:
            abandoned.set()
            job.cancel()

    async def call[T](self, function: Callable[[], T]) -> T:
        async with aclosing(self.stream(lambda: (function() for _ in range(1)))) as results:
            return await anext(results)
