"""The HTTP API."""

import asyncio
import json
import time
import uuid
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable
from contextlib import aclosing, asynccontextmanager
from functools import partial
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse, StreamingResponse
from pydantic import BaseModel, ConfigDict, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from pocketlm.core.errors import InputError, PocketlmError
from pocketlm.core.strict import explain
from pocketlm.runtime.chat.conversation import Chat
from pocketlm.runtime.predictor import Prediction, Predictor
from pocketlm.runtime.serving.completions import CompletionRequest, complete
from pocketlm.runtime.serving.guard import PRIVATE_APP, error_response
from pocketlm.runtime.serving.worker import Busy, Worker

REQUEST_BYTES = 500_000


class PredictRequest(BaseModel):
    """Every other key is a column of the row."""

    model_config = ConfigDict(extra="allow")
    explain: bool = False


def api_app(predictor: Predictor, name: str) -> FastAPI:
    worker, chat = Worker(), Chat(predictor)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        await worker.call(chat.warm_up)
        yield

    app = FastAPI(lifespan=lifespan, **PRIVATE_APP)
    for kind in (PocketlmError, ValidationError, HTTPException, ClientDisconnect):
        app.add_exception_handler(kind, _handle)
    listed = {"id": name, "object": "model", "created": int(time.time()), "owned_by": "pocketlm"}

    @app.post("/predict")
    async def predict(request: Request) -> Response:
        asked = PredictRequest.model_validate_json(await request.body())

        def assess() -> Prediction:
            return next(predictor.predict_rows([predictor.task.read_row(asked.model_extra or {})], asked.explain))

        prediction = await _while_connected(request, worker.call(assess))
        if prediction.error and not prediction.label:
            raise InputError(prediction.error)
        return JSONResponse(prediction.as_json(asked.explain, predictor.task.kind))

    @app.post("/v1/chat/completions")
    async def chat_completions(request: Request) -> Response:
        asked = CompletionRequest.model_validate_json(await request.body())
        if asked.model != name:
            return error_response(404, f"The model here is {name}", "model", "model_not_found")
        replies = worker.stream(partial(complete, chat, asked))
        head = {"id": f"chatcmpl-{uuid.uuid4().hex}", "created": int(time.time()), "model": name}
        if asked.stream:  # the first step comes before the headers, so that an error still has its status
            first = await _while_connected(request, anext(replies))
            return StreamingResponse(_events(head, first, replies), media_type="text/event-stream")
        text, prediction = await _while_connected(request, _last(replies))
        choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": _finish(prediction)}
        return JSONResponse({**head, "object": "chat.completion", "choices": [choice], **_decision(prediction)})

    @app.get("/v1/models")
    async def models() -> Response:
        return JSONResponse({"object": "list", "data": [listed]})

    @app.get("/v1/models/{model}")
    async def model(model: str) -> Response:
        return JSONResponse(listed) if model == name else error_response(404, f"The model here is {name}", "model")

    @app.get("/health")
    async def health() -> Response:
        return JSONResponse({"status": "ok", "model": name, "backend": predictor.backend.name, "queued": worker.jobs})

    return app


def _decision(prediction: Prediction) -> dict[str, Any]:
    return {"pocketlm": {key: value for key, value in prediction.as_json(False).items() if key not in ("id", "answer")}}


def _finish(prediction: Prediction) -> str:
    return "length" if prediction.cut_off else "stop"


async def _last[T](items: AsyncGenerator[T]) -> T:
    return [item async for item in items][-1]


async def _events(
    head: dict[str, Any], first: tuple[str, Prediction], rest: AsyncGenerator[tuple[str, Prediction]]
) -> AsyncIterator[str]:
    def event(delta: dict[str, str], finish: str | None = None, **extra: Any) -> str:
        choices = [{"index": 0, "delta": delta, "finish_reason": finish}]
        return f"data: {json.dumps({**head, 'object': 'chat.completion.chunk', 'choices': choices, **extra})}\n\n"

    sent, prediction = first
    async with aclosing(rest):
        yield event({"role": "assistant", "content": sent}, **_decision(prediction))
        try:
            async for grown in rest:
                text, prediction = grown
                if text != sent:
                    yield event({"content": text[len(sent) :]})
                sent = text
        except PocketlmError as error:
            yield f"data: {bytes(error_response(503, str(error)).body).decode()}\n\n"
            return
    yield event({}, _finish(prediction)) + "data: [DONE]\n\n"


async def _while_connected[T](request: Request, work: Awaitable[T]) -> T:
    """Once its body is read, all that a request can receive is the news that its client has gone."""
    task, hang_up = asyncio.ensure_future(work), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait((task, hang_up), return_when=asyncio.FIRST_COMPLETED)
        if not task.done():
            raise ClientDisconnect
        return task.result()
    finally:
        task.cancel()
        hang_up.cancel()


async def _handle(_: Request, error: Exception) -> Response:
    """Nothing is logged: a message may quote its case."""
    if isinstance(error, ValidationError):
        return error_response(400, explain(error).strip(), ".".join(map(str, error.errors()[0]["loc"])) or None)
    if isinstance(error, HTTPException):
        return error_response(error.status_code, error.detail)
    status = 429 if isinstance(error, Busy) else 400 if isinstance(error, InputError | ClientDisconnect) else 503
    return error_response(status, str(error))
