import os
import shutil
import subprocess
import sys

import pytest
from hypothesis import settings

from scripts.private_ollama import free_address, private_ollama

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _apart_from_the_users_own(tmp_path_factory):
    """No test reads the user's stage cache, or talks to the user's Ollama."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("POCKETLM_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("OLLAMA_HOST", free_address())
        yield


@pytest.fixture(scope="session")
def _ollama_host():
    if not shutil.which("ollama"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Ollama is not installed")
    with private_ollama() as host:
        yield host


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
