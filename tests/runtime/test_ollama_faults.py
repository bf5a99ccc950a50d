"""An Ollama on loopback that is stopped, too old, or dies."""

import json
from http.server import BaseHTTPRequestHandler

import pytest
from tiny_models import tiny_checkpoint

from pocketlm.core.errors import PocketlmError
from pocketlm.runtime.availability import BackendUnavailable, require
from pocketlm.runtime.ollama_backend import OllamaBackend
from pocketlm.runtime.ollama_server import OllamaServer


@pytest.fixture
def replying(serving, monkeypatch):
    """From the lines of a reply, and how many promised bytes never come, to a backend that gets that reply."""
    reply = {}

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response(200)
            self.send_header("Content-Length", len(reply["body"]) + reply["missing"])
            self.end_headers()
            self.wfile.write(reply["body"])

    def backend(*lines, missing=0):
        reply.update(body="".join(json.dumps(line) + "\n" for line in lines).encode(), missing=missing)
        return OllamaBackend(OllamaServer(), "model", tiny_checkpoint("llama", num_hidden_layers=1).prompt)

    monkeypatch.setenv("OLLAMA_HOST", serving(Handler).url)
    return backend


@pytest.mark.parametrize(("last", "missing"), [({"response": " LEVEL"}, 100), ({"error": "runner has stopped"}, 0)])
def test_half_an_answer_is_an_error(replying, last, missing):
    with pytest.raises(PocketlmError, match="Ollama failed"):
        replying({"response": "TRIAGE"}, last, missing=missing).generate("a cough")


@pytest.mark.parametrize("words", ["the input length exceeds the context length", "exceeds the available context size"])
def test_a_case_that_is_too_long_costs_only_itself(replying, words):
    assert replying({"error": words}).score(["a cough"]) == [None]


def test_an_answer_that_is_broken_off_for_repeating_is_kept_as_unfinished(replying):
    answer = replying({"response": "a a a"}, {"error": "prediction aborted, token repeat limit reached"}).generate("a")
    assert (answer.text, answer.stopped) == ("a a a", False)


def test_one_without_log_probabilities_is_too_old(replying):
    with pytest.raises(PocketlmError, match="or later"):
        replying({"response": " URGENT", "done": True, "done_reason": "length"}).score(["a cough"])


@pytest.mark.parametrize(("found", "message"), [("ollama", "Run: ollama serve"), (None, "not installed")])
def test_a_stopped_one_is_told_from_a_missing_one(monkeypatch, found, message):
    monkeypatch.setattr("shutil.which", lambda _: found)
    with pytest.raises(BackendUnavailable, match=message):
        require("ollama")
