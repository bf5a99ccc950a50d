"""What stands before both servers: who may ask, how much, and what a page may load."""

import base64
import hmac
import socket
from collections.abc import Collection
from contextlib import suppress
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# FastAPI's documentation pages load scripts from the internet, and its telemetry records requests.
PRIVATE_APP: dict[str, Any] = {
    "openapi_url": None,
    "telemetry": dict.fromkeys(("tracing", "metrics", "logs", "operation_spans", "auto_configure"), False),
}
_PRIVATE_HEADERS = {
    "Content-Security-Policy": "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_ERROR_TYPES = {401: "authentication_error", 403: "permission_error", 429: "rate_limit_error"}


def error_response(status: int, message: str, param: str | None = None, code: str | None = None) -> JSONResponse:
    """In the shape that OpenAI's clients expect."""
    kind = _ERROR_TYPES.get(status, "server_error" if status >= 500 else "invalid_request_error")
    headers = {401: {"WWW-Authenticate": 'Basic realm="pocketlm"'}, 429: {"Retry-After": "1"}}.get(status)
    return JSONResponse({"error": {"message": message, "type": kind, "param": param, "code": code}}, status, headers)


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"


class Guard:
    def __init__(self, app: ASGIApp, host: str, token: str | None, names: Collection[str], most_bytes: int) -> None:
        self._app, self._token, self._most_bytes = app, token, most_bytes
        self._public = not is_loopback(host)
        self._names = {name.lower() for name in (host, *names, *[socket.gethostname()] * self._public)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_privately(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_PRIVATE_HEADERS)
                if "/assets/" not in scope["path"]:
                    headers["Cache-Control"] = "no-store"
            await send(message)

        refusal = self._refusal(Headers(scope=scope)) if scope["type"] == "http" else None
        await (refusal or self._app)(scope, receive, send_privately)

    def _refusal(self, headers: Headers) -> JSONResponse | None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._is_ours(host):
            return error_response(403, "This Host is not this server's: see --allow-host")
        if origin is not None and origin not in (f"http://{host}", f"https://{host}"):
            return error_response(403, "Requests from another Origin are refused")
        if self._token and not hmac.compare_digest(_credential(headers), self._token.encode()):
            return error_response(401, "Give the token as the API key, or as the password", code="invalid_api_key")
        if "transfer-encoding" in headers:
            return error_response(411, "A request has to state its Content-Length")
        if int(headers.get("content-length", 0)) > self._most_bytes:
            return error_response(413, f"A request may have {self._most_bytes:,} bytes at most")
        return None

    def _is_ours(self, host: str) -> bool:
        """A foreign page can point a name of its own at this machine, but not an address."""
        with suppress(ValueError):
            name = urlsplit(f"//{host}").hostname or ""
            return is_loopback(name) or name in self._names or (self._public and bool(ip_address(name)))
        return False


def _credential(headers: Headers) -> bytes:
    scheme, _, value = headers.get("authorization", "").partition(" ")
    if scheme.lower() == "basic":  # a browser asks its user for this
        with suppress(ValueError):
            return base64.b64decode(value).partition(b":")[2]
    return value.encode()
