import os
import shutil
import subprocess
import sys
import threading
from contextlib import ExitStack
from functools import cache
from http.server import ThreadingHTTPServer
from importlib.util import find_spec
from pathlib import Path

import pytest
from hypothesis import settings

from scripts.private_ollama import free_address, private_ollama

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A file's tests share a worker, as do all files that use the smoke bundle, so that each fixture is built once."""
    group_of = cache(lambda path: "smoke" if b"smoke_bundle" in path.read_bytes() else path.stem)
    for item in items if find_spec("xdist") else ():
        item.add_marker(pytest.mark.xdist_group(group_of(item.path)))


@pytest.fixture(scope="session", autouse=True)
def _apart_from_the_users_own(tmp_path_factory):
    """No test reads the user's stage cache, or talks to the user's Ollama."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("POCKETLM_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("OLLAMA_HOST", free_address())
        yield


@pytest.fixture(scope="session")
def program():
    """Finds a program that CI must have, and that anyone else may lack."""

    def find(name):
        return shutil.which(name) or (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")

    return find


@pytest.fixture(scope="session")
def _ollama_host(program):
    program("ollama")
    with private_ollama() as host:
        yield host


@pytest.fixture
def ollama(_ollama_host, monkeypatch):
    """A client of a real Ollama on loopback, which pocketlm and the `ollama` command also see."""
    from pocketlm.runtime.ollama_server import OllamaServer

    monkeypatch.setenv("OLLAMA_HOST", _ollama_host)
    return OllamaServer()


@pytest.fixture
def serving():
    """From a request handler to a server on loopback, which lasts as long as the test."""
    with ExitStack() as running:

        def serve(handler):
            server = running.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), handler))
            threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
            running.callback(server.shutdown)
            server.url = f"http://127.0.0.1:{server.server_port}"
            return server

        yield serve


@pytest.fixture(scope="session")
def stored_bundle():
    """Of format 1, on random weights."""
    return Path(__file__).parent / "formats" / "1" / "bundle"


@pytest.fixture(scope="session")
def run_pocketlm():
    def run(*arguments, status=0, **options):
        command = [sys.executable, "-m", "pocketlm", *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
        assert done.returncode == status, done.stdout[-2000:] + done.stderr[-3000:]
        assert "Traceback" not in done.stderr
        return done

    return run


@pytest.fixture(scope="session")
def smoke_bundle(tmp_path_factory, run_pocketlm):
    bundle = tmp_path_factory.mktemp("bundles") / "modèle à part"
    run_pocketlm("build", "smoke", "--out", bundle, "--format", "onnx", "--set", "export.ollama=false")
    return bundle


@pytest.fixture(scope="module")
def browser(program):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"))


@pytest.fixture(scope="session")
def base_of(tmp_path_factory):
    """From a family with an encoder to a small model's folder."""
    from tiny_encoders import save_encoder_base

    return cache(lambda family: save_encoder_base(family, tmp_path_factory.mktemp(family)))


@pytest.fixture(scope="session")
def small_bert(tmp_path_factory):
    from tiny_encoders import save_encoder_base

    shape = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 1}
    return save_encoder_base("bert", tmp_path_factory.mktemp("bert"), **shape)


@pytest.fixture(scope="session")
def easy_rows(tmp_path_factory):
    from tiny_models import write_easy_rows

    return write_easy_rows(tmp_path_factory.mktemp("rows") / "visits.jsonl")


@pytest.fixture(scope="session")
def small_llama(tmp_path_factory):
    from tiny_models import save_small_base

    return save_small_base("llama", tmp_path_factory.mktemp("llama"))
