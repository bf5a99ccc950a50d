"""A hub on loopback that is down, or keeps its model behind a licence."""

from http.server import BaseHTTPRequestHandler

import pytest

from scripts.private_ollama import free_address


class Gated(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(403)
        self.send_header("X-Error-Code", "GatedRepo")
        self.end_headers()

    do_HEAD = do_GET


@pytest.mark.parametrize("is_up", [True, False])
def test_a_model_that_cannot_be_had_is_explained_without_the_token(is_up, serving, run_pocketlm, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", serving(Gated).url if is_up else f"http://{free_address()}")
    monkeypatch.setenv("HF_TOKEN", "hf_not_to_be_shown")
    done = run_pocketlm("build", "smoke", "--set", "model.base=some/model", "--out", tmp_path / "out", status=2)
    assert "could not be downloaded" in done.stderr and "model.base=/path/to/folder" in done.stderr
    assert ("403" in done.stderr) == is_up and "not_to_be_shown" not in done.stderr + done.stdout
