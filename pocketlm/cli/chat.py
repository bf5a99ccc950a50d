"""`pocketlm chat` and `pocketlm serve`."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pocketlm.cli.options import Backend, Bundle, load_and_tell
from pocketlm.core.errors import InputError

if TYPE_CHECKING:
    from pocketlm.runtime.predictor import Predictor
    from pocketlm.runtime.serving.listening import Listener

Host = Annotated[str, typer.Option(help="The address to listen on. Any but loopback needs POCKETLM_TOKEN.")]
Port = Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")]
Names = Annotated[
    list[str] | None, typer.Option("--allow-host", help="A further name by which this server is reached.")
]
_LOOPBACK = "127.0.0.1"


def chat(
    bundles: Annotated[list[Path], typer.Argument(help="The first one chats. With --web, all are compared.")],
    web: Annotated[bool, typer.Option("--web", help="In a browser, in place of the terminal.")] = False,
    backends: Annotated[list[str] | None, typer.Option("--backend", help="With --web, may be repeated.")] = None,
    host: Host = _LOOPBACK,
    port: Port = 7860,
    names: Names = None,
) -> None:
    """Talk a case through, with nothing leaving this machine.

    Example: pocketlm chat models/triage-cpu --web
    """
    if not web:
        if len(bundles) > 1 or len(backends or ()) > 1:
            raise InputError("The terminal chats with one bundle on one backend: add --web to compare several")
        from pocketlm.runtime.chat.conversation import Chat
        from pocketlm.runtime.chat.terminal import run_terminal

        run_terminal(Chat(load_and_tell(bundles[0], backends[0] if backends else None)))
        return
    listener, predictors = _listener(host, port, names), _compared(bundles, backends or [])
    from pocketlm.bench.report import built_results
    from pocketlm.runtime.chat.web import UPLOAD_BYTES, web_app

    results = "".join(table.html() for bundle in bundles for table in built_results(bundle))
    listener.serve(web_app(predictors, results), UPLOAD_BYTES + 100_000)


def serve(
    bundle: Bundle, backend: Backend = None, host: Host = _LOOPBACK, port: Port = 8000, names: Names = None
) -> None:
    """Answer over HTTP: OpenAI's chat completions, /predict and /health.

    Example: pocketlm serve models/triage-cpu --port 8000
    """
    listener = _listener(host, port, names)
    from pocketlm.core.manifest import read_manifest
    from pocketlm.runtime.serving.api import REQUEST_BYTES, api_app

    listener.serve(api_app(load_and_tell(bundle, backend), read_manifest(bundle).name), REQUEST_BYTES)


def _listener(host: str, port: int, names: Sequence[str] | None) -> Listener:
    from pocketlm.runtime.availability import require

    require("chat")
    from pocketlm.runtime.serving.listening import Listener

    return Listener(host, port, os.environ.get("POCKETLM_TOKEN"), names or [])


def _compared(bundles: Sequence[Path], backends: Sequence[str]) -> dict[str, Predictor]:
    """With no backend named: each bundle's usual one, and its ONNX beside its GGUF."""
    import pocketlm

    predictors: dict[str, Predictor] = {}
    for bundle in bundles:
        opened = [pocketlm.load(bundle, backend) for backend in backends] or [load_and_tell(bundle, None)]
        if not backends and opened[0].backend.name == "gguf":
            with suppress(InputError):
                opened.append(pocketlm.load(bundle, "onnx"))
        predictors |= {f"{bundle}, {predictor.backend.name}": predictor for predictor in opened}
    return predictors
