"""A teacher behind a real Ollama, and behind a server on loopback that misbehaves."""

import json
import os
import time
from http.server import BaseHTTPRequestHandler

import pytest
from tiny_models import EASY, TASK, UNGATED

from pocketlm.build.server_teacher import ServerTeacher
from pocketlm.build.settings import Server
from pocketlm.core.errors import PocketlmError
from pocketlm.core.manifest import read_manifest
from pocketlm.pipeline.cache import StageCache
from pocketlm.pipeline.recipe_files import load_recipe
from pocketlm.pipeline.stages import Stages
from pocketlm.runtime.loading import open_bundle
from pocketlm.tasks.triage.answer import write_answer

GOOD = write_answer("URGENT", ["cut"], "Seen.", "It matters.")
PRIMED = [("a cut", "TRIAGE LEVEL: URGENT")]


@pytest.fixture
def server(serving):
    """Replies with each item of its `script` in turn, and then as a teacher that knows the easy cases."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            served.requests.append((dict(self.headers), body))
            case = body["messages"][1]["content"]
            known = (write_answer(label, [text], "Served.", "So.") for label, text in EASY.items() if text in case)
            step = served.script.pop(0) if served.script else next(known)
            if isinstance(step, float):
                return time.sleep(step)
            status, content = (
                (step, f"bad key {self.headers['Authorization']}") if isinstance(step, int) else (200, step)
            )
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Retry-After-Ms", "1")
            self.end_headers()
            choices = [] if step is None else [{"message": {"content": content}, "finish_reason": "stop"}]
            return self.wfile.write(json.dumps({"choices": choices}).encode())

        def log_message(self, *_):
            pass

    served = serving(Handler)
    served.script, served.requests, served.url = [], [], f"{served.url}/v1"
    return served


def teacher(server, *script, **settings):
    server.script += script
    return ServerTeacher(Server(url=server.url, model="m", **settings), TASK, 128)


@pytest.mark.parametrize("reply", [GOOD, GOOD.removeprefix("TRIAGE LEVEL: URGENT")])
def test_a_server_may_continue_the_answer_or_begin_again(server, reply):
    assert teacher(server, 429, 503, reply).write(PRIMED)[0].text == GOOD
    assert server.requests[-1][1]["messages"][-1] == {"role": "assistant", "content": PRIMED[0][1]}


@pytest.mark.parametrize("nothing", ["", None])
def test_a_reply_with_nothing_in_it_is_an_empty_answer(server, nothing):
    assert teacher(server, nothing).write(PRIMED)[0].text.strip() == PRIMED[0][1]


@pytest.mark.parametrize(("fault", "cause"), [(401, "status 401"), (429, "status 429"), (0.5, "timed out")])
def test_a_failure_names_its_cause_and_never_the_key(server, monkeypatch, fault, cause):
    monkeypatch.setenv("TEACHER_KEY", "sesame")
    with pytest.raises(PocketlmError, match=cause) as raised:
        teacher(server, fault, key_variable="TEACHER_KEY", retries=0, timeout=0.2).write(PRIMED)
    assert "sesame" not in str(raised.value) and "Bearer sesame" in server.requests[0][0].values()


def test_no_key_is_sent_that_the_recipe_does_not_name(server, monkeypatch):
    for variable in ("OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(variable, "sesame")
    teacher(server, GOOD).write(PRIMED)
    assert "sesame" not in str(server.requests)


def test_a_server_is_examined_and_then_writes_for_training_rows_only(server, small_llama, easy_rows, monkeypatch):
    monkeypatch.setenv("TEACHER_KEY", "open-sesame")
    settings = [
        f"model.base={small_llama}",
        "data={synthetic: 0}",
        f"teacher={{server: {{url: '{server.url}', model: m, key_variable: TEACHER_KEY}}, reasoning: {{cases: 9}}}}",
        "train={max_examples: 8, validation_examples: 2, from_teacher: {reasoning: true}}",
    ]
    trained = Stages.of(load_recipe("triage-kd", [*settings, *UNGATED], [easy_rows]), StageCache()).train()
    assert trained.taught["teacher.examine"].info["scores"]["metrics"]["accuracy"][0] == 1
    assert trained.taught["teacher.reasoning"].info["kept"] == 9
    kept = trained.job.recipe.model_dump_json() + str([stage.info for stage in trained.taught.values()])
    assert "open-sesame" in str(server.requests) and "open-sesame" not in kept
    sent = {body["messages"][1]["content"] for _, body in server.requests}
    assert not sent & {case.text for case in trained.job.data.split("test")["visits"]}


def test_ollama_continues_the_primed_answer(ollama, smoke_bundle):
    manifest, local = read_manifest(smoke_bundle), open_bundle(smoke_bundle, "gguf").backend
    ollama.register("teacher", smoke_bundle / "model.gguf", manifest.artifacts["gguf"].prompt, "")
    remote = ServerTeacher(Server(url=f"http://{os.environ['OLLAMA_HOST']}/v1", model="teacher"), TASK, 8)
    for label in TASK.labels.names:
        [answer] = remote.write([("a deep cut", TASK.opening(label))])
        assert answer.text.split()[:5] == local.generate("a deep cut", TASK.opening(label)).text.split()[:5]
