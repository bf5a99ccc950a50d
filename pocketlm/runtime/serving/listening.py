"""Where a server listens, and running it there."""

import socket
from collections.abc import Sequence
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from pocketlm.core.errors import InputError
from pocketlm.core.progress import say
from pocketlm.runtime.serving.guard import Guard, is_loopback

_SHORTEST_TOKEN = 16


class Listener:
    """It takes the port at once, so that a bad address is refused before any model is loaded."""

    def __init__(self, host: str, port: int, token: str | None, names: Sequence[str]) -> None:
        if (names or not is_loopback(host)) and len(token or "") < _SHORTEST_TOKEN:
            raise InputError(
                "Other machines could reach this server: "
                f"set POCKETLM_TOKEN to a secret of {_SHORTEST_TOKEN} characters or more"
            )
        self._host, self._token, self._names = host, token, names
        try:
            self._socket = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
        except OSError as error:
            raise InputError(
                f"Cannot listen on {host}, port {port}: {error.strerror}. See --host and --port."
            ) from error
        # Connections inherit this. Without it a reply's body waits 40 ms for its headers to be acknowledged.
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def serve(self, app: ASGIApp, most_bytes: int) -> None:
        host = f"[{self._host}]" if ":" in self._host else self._host
        say(f"Listening on http://{host}:{self._socket.getsockname()[1]} until Ctrl+C.")
        guarded = Guard(app, self._host, self._token, self._names, most_bytes)
        quiet = uvicorn.Config(guarded, log_level="warning", access_log=False, ws="none", timeout_graceful_shutdown=2)
        with suppress(KeyboardInterrupt):
            uvicorn.Server(quiet).run([self._socket])
