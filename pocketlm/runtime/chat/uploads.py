"""The folder through which uploads pass, and in which none stays."""

import asyncio
import shutil
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

from pocketlm.core.errors import InputError

_SECONDS_KEPT = 30


class Uploads:
    def __init__(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="pocketlm-")).resolve()  # only its owner can read it

    @contextmanager
    def taken(self, name: str) -> Iterator[Path]:
        """The file, which is deleted afterwards. Its name comes from the browser."""
        path = Path(name).resolve()
        if not path.is_relative_to(self.folder):
            raise InputError("That is not an uploaded file")
        try:
            yield path
        finally:
            with suppress(OSError):  # the sweep tries again
                path.unlink()

    @asynccontextmanager
    async def swept(self) -> AsyncIterator[None]:
        """For uploads whose tab was closed before they were read."""
        sweeping = asyncio.create_task(self._sweep())
        try:
            yield
        finally:
            sweeping.cancel()
            shutil.rmtree(self.folder, ignore_errors=True)

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(_SECONDS_KEPT)
            for path in self.folder.rglob("*"):
                with suppress(OSError):
                    if path.is_file() and time.time() - path.stat().st_mtime > _SECONDS_KEPT:
                        path.unlink()
