"""`pocketlm serve` or `pocketlm chat --web` on a free port of loopback."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx

from scripts.private_ollama import kill_with_children

_TENTHS_TO_START = 1800


@dataclass(frozen=True)
class Server:
    url: str
    pid: int
    folder: Path  # its working folder, which is also the one for its temporary files

    @property
    def log(self) -> str:
        return (self.folder / "log").read_text(encoding="utf-8", errors="replace")


@contextmanager
def private_server(
    *arguments: object, python: str = sys.executable, variables: Mapping[str, str] = {}
) -> Iterator[Server]:
    command = [python, "-m", "pocketlm", *map(str, arguments), "--port", "0"]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, Path(folder, "log").open("wb") as log:
        environment = {**os.environ, "TMPDIR": folder, **variables}
        with subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=log, stderr=log, cwd=folder, env=environment
        ) as process:
            try:
                yield _once_up(process, Path(folder))
            finally:
                kill_with_children(process.pid)


def _once_up(process: subprocess.Popen[bytes], folder: Path) -> Server:
    starting = Server("", process.pid, folder)
    for _ in range(_TENTHS_TO_START):
        if port := re.search(r"Listening on http://\S+:(\d+)", starting.log):
            server = Server(f"http://127.0.0.1:{port[1]}", process.pid, folder)
            httpx.get(f"{server.url}/health", trust_env=False, timeout=60)
            return server
        if process.poll() is not None:
            break
        time.sleep(0.1)
    raise RuntimeError(f"The server did not start:\n{starting.log}")
