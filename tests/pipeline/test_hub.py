"""A hub on loopback that is down, or keeps its model behind a licence."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest


class Gated(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(403)
        self.send_header("X-Error-Code", "GatedRepo")
        self.end_headers()

    do_HEAD = do_GET


@pytest.mark.parametrize("is_up", [True, False])
def test_a_model_that_cannot_be_had_is_explained_without_the_token(is_up, run_pocketlm, tmp_path, monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Gated) as hub:
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{hub.server_port}")
        monkeypatch.setenv("HF_TOKEN", "hf_not_to_be_shown")
        if is_up:
            threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        else:
            hub.server_close()
        done = run_pocketlm("build", "smoke", "--set", "model.base=some/model", "--out", tmp_path / "out", status=2)
        if is_up:
            hub.shutdown()
    assert "could not be downloaded" in done.stderr and "model.base=/path/to/folder" in done.stderr
    assert ("403" in done.stderr) == is_up and "not_to_be_shown" not in done.stderr + done.stdout
