"""`serve` against the Python API, and under load: python -m benchmarks.server models/triage-cpu"""

import http.client
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import psutil
import typer

import pocketlm
from benchmarks.timing import Comparison, level_times, unseen_cases
from pocketlm.bench.report import Table
from pocketlm.core.manifest import read_manifest
from scripts.private_server import private_server

_CASES, _CLIENTS, _ROUNDS = 1000, 8, 7


class _Client:
    """The standard library's, on one kept connection, so that the time is the server's."""

    def __init__(self, url: str, model: str) -> None:
        self._connection, self._model = http.client.HTTPConnection(url.removeprefix("http://")), model

    def level(self, text: str) -> Any:
        return self._post("/predict", {"text": text})["label"]

    def answer(self, text: str) -> Any:
        return self._post(
            "/v1/chat/completions", {"model": self._model, "messages": [{"role": "user", "content": text}]}
        )

    def _post(self, path: str, body: dict[str, Any]) -> Any:
        self._connection.request("POST", path, json.dumps(body).encode())
        response = self._connection.getresponse()
        if response.status != 200:
            raise RuntimeError(f"{path}: status {response.status}")
        return json.loads(response.read())


def main(bundle: Path) -> None:
    manifest, local = read_manifest(bundle), pocketlm.load(bundle)
    texts = [case.text for case in unseen_cases(local.task, _CASES, manifest.recipe["seed"])]
    with private_server("serve", bundle.resolve()) as server:
        client, process = _Client(server.url, manifest.name), psutil.Process(server.pid)
        times = [
            level_times("time to the level", [local.predict, client.level], texts, _ROUNDS),
            level_times(
                "time to the whole answer",
                [lambda text: local.predict(text, explain=True), client.answer],
                texts[:200],
                _ROUNDS,
            ),
        ]
        alone, rows = [*map(client.level, texts)], []

        def share(first: int) -> list[Any]:
            return [*map(_Client(server.url, manifest.name).level, texts[first::_CLIENTS])]

        for burst in range(1, 4):
            with ThreadPoolExecutor(_CLIENTS) as clients:
                shares = [*clients.map(share, range(_CLIENTS))]
            same = sum(shares[at % _CLIENTS][at // _CLIENTS] == level for at, level in enumerate(alone))
            rows.append([f"{burst * _CASES:,}", f"{same:,} of {_CASES:,}", f"{process.memory_info().rss / 1e6:.1f}"])
    Table("The server", ["measure", "Python", "HTTP", *Comparison.HEADER[3:]], [each.row() for each in times]).show()
    Table(f"{_CLIENTS} clients", ["requests so far", "levels as for one client", "the server's MB"], rows).show()


if __name__ == "__main__":
    typer.run(main)
