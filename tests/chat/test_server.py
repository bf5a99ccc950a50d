import asyncio
import json
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import httpx
import openai
import psutil
import pytest
import uvicorn
from tiny_models import TASK, cases

import pocketlm
from pocketlm.runtime.serving.api import api_app
from pocketlm.runtime.serving.guard import Guard
from pocketlm.runtime.serving.worker import Worker
from scripts.private_server import private_server

ARREST, TOKEN = "Zebulon is not breathing", "a-secret-of-some-length"


@pytest.fixture(scope="module")
def server(smoke_bundle):
    with private_server("serve", smoke_bundle) as running:
        yield running
        assert "Zebulon" not in running.log and "Traceback" not in running.log


@pytest.fixture
def http(server):
    return httpx.Client(base_url=server.url, trust_env=False)


def client_of(server, key="unused"):
    return openai.OpenAI(
        base_url=f"{server.url}/v1", api_key=key, max_retries=0, http_client=openai.DefaultHttpxClient(trust_env=False)
    )


def said(*texts):
    return [{"role": ("user", "assistant")[turn % 2], "content": text} for turn, text in enumerate(texts)]


def test_the_openai_client_gets_the_predictors_answer_whole_and_streamed(server, smoke_bundle):
    client, expected = client_of(server), pocketlm.load(smoke_bundle).predict(ARREST, explain=True)
    [model] = client.models.list()
    whole = client.chat.completions.create(model=model.id, messages=said(ARREST), temperature=1)
    assert (
        whole.choices[0].message.content == expected.answer
        and whole.pocketlm["probabilities"] == expected.probabilities
    )
    chunks = [
        chunk.choices[0] for chunk in client.chat.completions.create(model="smoke", messages=said(ARREST), stream=True)
    ]
    assert chunks[0].delta.content == "TRIAGE LEVEL: EMERGENCY" and chunks[-1].finish_reason == "stop"
    assert "".join(chunk.delta.content or "" for chunk in chunks) == expected.answer


def test_an_answer_that_reaches_its_limit_finishes_with_length(stored_bundle):
    with private_server("serve", stored_bundle) as running:  # random weights never stop
        ask = partial(client_of(running).chat.completions.create, model="recipe", messages=said(ARREST))
        assert ask().choices[0].finish_reason == [*ask(stream=True)][-1].choices[0].finish_reason == "length"


def test_earlier_messages_are_part_of_the_case(server):
    def flags(*texts):
        reply = client_of(server).chat.completions.create(model="smoke", messages=said(*texts))
        return reply.pocketlm.get("red_flags", [])

    assert "cardiac chest pain" in flags("chest pain", "noted", [{"type": "text", "text": "he is also sweating"}])
    assert flags("chest pain", "noted", "new patient: he is sweating") == []


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize(
    ("changes", "error", "words"),
    [
        ({"model": "other"}, openai.NotFoundError, "smoke"),
        ({"messages": []}, openai.BadRequestError, "messages"),
        ({"messages": said(ARREST, "so")}, openai.BadRequestError, "last message"),
        ({"messages": said("Zebulon itches " * 900)}, openai.BadRequestError, "too long"),
        ({"messages": said("Zebulon itches " * 2000, "so", "a cough")}, openai.BadRequestError, "too long"),
        ({"n": 2}, openai.BadRequestError, "n:"),
    ],
)
def test_errors_have_the_shape_that_the_client_expects(server, changes, error, words, stream):
    with pytest.raises(error) as caught:
        client_of(server).chat.completions.create(
            **{"model": "smoke", "messages": said(ARREST), "stream": stream} | changes
        )
    assert words in caught.value.body["message"] and caught.value.type == "invalid_request_error"


def test_predict_takes_a_text_or_a_rows_fields(http):
    row = http.post(
        "/predict", json={"id": "A", "complaint": "cough", "age": "3 weeks", "temp": "101.3 F", "explain": True}
    ).json()
    assert (row["id"], row["label"]) == ("A", "EMERGENCY") and row["answer"].startswith("TRIAGE LEVEL: EMERGENCY")
    for body in (b"{", b"[]", b"{}", b'{"txet": "Zebulon"}', b'{"text": {"a": 1}}', b"\xff", b'{"text": "\\ud83d"}'):
        refused = http.post("/predict", content=body)
        assert refused.status_code == 400 and refused.json()["error"]["message"]
    assert http.post("/predict", json={"text": "x" * 600_000}).status_code == 413
    assert http.post("/predict", content=iter([b"{}"])).status_code == 411
    assert [http.get(path).status_code for path in ("/health", "/docs", "/predict")] == [200, 404, 405]


def test_eight_clients_get_what_one_does_in_flat_memory(server):
    def ask(texts):
        with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:
            return [client.post("/predict", json={"text": text}).raise_for_status().json() for text in texts]

    texts = [case.text for case in cases()[:125]]
    alone, before = ask(texts), psutil.Process(server.pid).memory_info().rss
    with ThreadPoolExecutor(8) as clients:
        together = [*clients.map(ask, (texts[shift:] + texts[:shift] for shift in range(8)))]
    assert together == [alone[shift:] + alone[:shift] for shift in range(8)]
    assert psutil.Process(server.pid).memory_info().rss - before < 5e6


@pytest.mark.parametrize(
    "header",
    [
        {"Host": "clinic.example"},
        {"Origin": "https://clinic.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
    ],
)
def test_a_foreign_host_or_origin_is_refused(http, server, header):
    assert http.post("/predict", json={"text": "cough"}, headers=header).status_code == 403
    assert http.post("/predict", json={"text": "cough"}, headers={"Origin": server.url}).status_code == 200


def test_only_loopback_is_listened_on_unless_there_is_a_token(server, smoke_bundle, run_pocketlm):
    connections = psutil.Process(server.pid).net_connections()
    assert {connection.laddr.ip for connection in connections} == {"127.0.0.1"}
    for command in (("serve",), ("chat", "--web")):
        assert "POCKETLM_TOKEN" in run_pocketlm(*command, smoke_bundle, "--host", "0.0.0.0", status=2).stderr
    assert (
        "Cannot listen" in run_pocketlm("serve", smoke_bundle, "--port", server.url.rpartition(":")[2], status=2).stderr
    )


def test_a_token_is_asked_of_programs_and_of_browsers(smoke_bundle):
    with private_server("serve", smoke_bundle, variables={"POCKETLM_TOKEN": TOKEN}) as guarded:
        with pytest.raises(openai.AuthenticationError):
            client_of(guarded, "wrong").models.list()
        assert client_of(guarded, TOKEN).models.retrieve("smoke").id == "smoke"
        assert httpx.get(f"{guarded.url}/health", auth=("anyone", TOKEN), trust_env=False).status_code == 200


@pytest.mark.parametrize(("host", "status"), [("192.0.2.7:8000", 200), ("ward.example", 200), ("other.example", 403)])
def test_a_server_on_every_address_knows_its_own_names(smoke_bundle, host, status):
    guard = Guard(api_app(pocketlm.load(smoke_bundle), "smoke"), "0.0.0.0", TOKEN, ["ward.example"], 100)
    in_process = httpx.AsyncClient(transport=httpx.ASGITransport(guard), base_url=f"http://{host}")
    with ThreadPoolExecutor(1) as thread:
        reply = thread.submit(asyncio.run, in_process.get("/health", headers={"Authorization": f"Bearer {TOKEN}"}))
    assert reply.result().status_code == status


@pytest.mark.parametrize("stream", [False, True])
def test_the_queue_is_bounded_and_a_client_that_hangs_up_frees_its_slot(smoke_bundle, monkeypatch, stream):
    monkeypatch.setattr(Worker, "SLOTS", 3)
    predictor, may_go_on, read = pocketlm.load(smoke_bundle), threading.Event(), []
    score = predictor.backend.score

    def held(texts):
        read.extend(texts)
        if "held" in texts:
            may_go_on.wait(30)
        return score(texts)

    monkeypatch.setattr(predictor.backend, "score", held)
    listening = socket.create_server(("127.0.0.1", 0))
    running = uvicorn.Server(uvicorn.Config(api_app(predictor, "smoke"), log_level="error"))
    threading.Thread(target=running.run, args=([listening],), daemon=True).start()
    http = httpx.Client(base_url="http://{}:{}".format(*listening.getsockname()), trust_env=False)

    def send(text, queued):
        body = json.dumps({"model": "smoke", "messages": said(text), "stream": stream})
        connection = socket.create_connection(listening.getsockname())
        connection.sendall(
            f"POST /v1/chat/completions HTTP/1.1\r\nHost: x\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        wait_for(queued)
        return connection

    def wait_for(queued):
        assert any(http.get("/health").json()["queued"] == queued or time.sleep(0.02) for _ in range(500))

    try:
        with send("held", 1), send("left early", 2), send("left too", 3):
            assert http.post("/predict", json={"text": "cough"}).status_code == 429
        wait_for(0)
        may_go_on.set()
        assert http.post("/predict", json={"text": ARREST}).json()["label"] == TASK.labels.critical
        assert not any("left" in text for text in read if text not in TASK.dialogue.examples)
    finally:
        may_go_on.set()
        running.should_exit = True
