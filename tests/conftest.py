import os
import shutil
import socket
import subprocess
import sys
import time

import httpx
import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def _free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@pytest.fixture(scope="session", autouse=True)
def _apart_from_the_users_own(tmp_path_factory):
    """No test reads the user's stage cache, or talks to the user's Ollama."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("POCKETLM_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("OLLAMA_HOST", f"127.0.0.1:{_free_port()}")
        yield


@pytest.fixture(scope="session")
def _ollama_host(tmp_path_factory):
    if not shutil.which("ollama"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Ollama is not installed")
    home, host = tmp_path_factory.mktemp("ollama"), f"127.0.0.1:{_free_port()}"
    variables = {"HOME": str(home), "OLLAMA_MODELS": str(home), "OLLAMA_HOST": host, "OLLAMA_NO_CLOUD": "1"}
    with (home / "log").open("wb") as log:
        server = subprocess.Popen(["ollama", "serve"], env=os.environ | variables, stdout=log, stderr=log)
    try:
        for _ in range(300):
            try:
                httpx.get(f"http://{host}", trust_env=False)
                break
            except httpx.TransportError:
                time.sleep(0.1)
        yield host
    finally:
        server.terminate()
        server.wait()


@pytest.fixture
def ollama(_ollama_host, monkeypatch):
    """A client of a real Ollama on loopback, which pocketlm and the `ollama` command also see."""
    from pocketlm.runtime.ollama_server import OllamaServer

    monkeypatch.setenv("OLLAMA_HOST", _ollama_host)
    return OllamaServer()


@pytest.fixture(scope="session")
def run_pocketlm():
    def run(*arguments, status=0):
        command = [sys.executable, "-m", "pocketlm", *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8")
        assert done.returncode == status, done.stdout[-2000:] + done.stderr[-3000:]
        assert "Traceback" not in done.stderr
        return done

    return run


@pytest.fixture(scope="session")
def smoke_bundle(tmp_path_factory, run_pocketlm):
    bundle = tmp_path_factory.mktemp("bundles") / "modèle à part"
    run_pocketlm("build", "smoke", "--out", bundle, "--set", "export.ollama=false")
    return bundle
