"""An Ollama server of one's own, on loopback and in a temporary folder."""

import os
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import httpx
import psutil


def free_address() -> str:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return f"127.0.0.1:{probe.getsockname()[1]}"


def kill_with_children(pid: int) -> None:
    with suppress(psutil.NoSuchProcess):
        for process in [*psutil.Process(pid).children(recursive=True), psutil.Process(pid)]:
            with suppress(psutil.NoSuchProcess):
                process.kill()


@contextmanager
def private_ollama() -> Iterator[str]:
    """Yields the value for OLLAMA_HOST."""
    host = free_address()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        variables = os.environ | {
            "HOME": home,
            "USERPROFILE": home,
            "OLLAMA_MODELS": home,
            "OLLAMA_HOST": host,
            "OLLAMA_NO_CLOUD": "1",
        }
        quiet = subprocess.DEVNULL
        with subprocess.Popen(["ollama", "serve"], env=variables, stdout=quiet, stderr=quiet) as server:
            try:
                for _ in range(300):
                    with suppress(httpx.TransportError):
                        httpx.get(f"http://{host}", trust_env=False)
                        break
                    time.sleep(0.1)
                yield host
            finally:
                kill_with_children(server.pid)
