"""The chat in a browser."""

import os
import tempfile
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any

from fastapi import FastAPI

from pocketlm.core.errors import PocketlmError
from pocketlm.runtime.chat import replies
from pocketlm.runtime.chat.conversation import Chat
from pocketlm.runtime.chat.replies import Visit, html
from pocketlm.runtime.chat.uploads import Uploads
from pocketlm.runtime.predictor import Prediction, Predictor
from pocketlm.runtime.serving.guard import PRIVATE_APP, error_response
from pocketlm.runtime.serving.worker import Worker

# Gradio reads these on import, and some would put the page or its files elsewhere.
for _name in [name for name in os.environ if name.startswith("GRADIO_")]:
    del os.environ[_name]
os.environ |= {"GRADIO_ANALYTICS_ENABLED": "False", "HF_HUB_DISABLE_TELEMETRY": "1"}

import gradio as gr  # noqa: E402

UPLOAD_BYTES = 20_000_000
_ROWS_A_STEP = 64  # others' messages are answered between steps
_PRIVATE: dict[str, Any] = {"api_visibility": "private", "show_progress": "hidden"}


def web_app(predictors: Mapping[str, Predictor], results: str) -> FastAPI:
    """The first predictor chats and reads files. `results` is the HTML of what the builds measured."""
    uploads = Uploads()
    os.environ["GRADIO_TEMP_DIR"] = tempfile.tempdir = str(uploads.folder)  # openpyxl saves through a temporary file
    worker, first = Worker(), next(iter(predictors.values()))
    with gr.Blocks(title=f"pocketlm {first.task.name}", analytics_enabled=False) as page:
        gr.HTML(f"<h1>pocketlm {first.task.name}</h1>{html.note(first.task.notice)}")
        with gr.Tab("Chat"):
            _chat_tab(worker, Chat(first))
        if len(predictors) > 1:
            with gr.Tab("Compare"):
                _compare_tab(worker, predictors)
        with gr.Tab("File"):
            _file_tab(worker, first, uploads)
        with gr.Tab("Results"):
            gr.HTML(results, elem_id="results")

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        for predictor in predictors.values():
            await worker.call(Chat(predictor).warm_up)
        async with uploads.swept():
            yield

    app = FastAPI(lifespan=lifespan, **PRIVATE_APP)
    for unused in ("deep_link", "file=", "file/", "proxy="):  # they would store a visit, or serve files and other sites
        app.add_route(f"/gradio_api/{unused}{{rest:path}}", lambda _: error_response(404, "Not Found"))
    return gr.mount_gradio_app(
        app,
        page.queue(max_size=Worker.SLOTS, default_concurrency_limit=8),
        "/",
        theme=gr.themes.Base(font=["system-ui", "sans-serif"], font_mono=["monospace"], neutral_hue="slate"),
        css_paths=Path(__file__).with_name("page.css"),
        app_kwargs=dict(PRIVATE_APP),
        footer_links=[],
        run_history=False,
        max_file_size=UPLOAD_BYTES,
        ssr_mode=False,
        enable_monitoring=False,
        show_error=False,
    )


def _chat_tab(worker: Worker, chat: Chat) -> None:
    dialogue, state = chat.dialogue, gr.State(Visit())
    message = gr.Textbox(label=dialogue.welcome, submit_btn="Send", autofocus=True, elem_id="message")
    with gr.Row():
        examples = [gr.Button(text, size="sm", elem_classes="example") for text in dialogue.examples]
        restart = gr.Button(dialogue.restart.capitalize(), size="sm", variant="primary", scale=0, min_width=120)
    with gr.Accordion("Optional fields", open=False, visible=bool(dialogue.fields)), gr.Row():
        fields = [gr.Textbox(label=caption, max_length=40, min_width=190) for caption in dialogue.fields.values()]
    transcript = gr.HTML(html.note(dialogue.help), elem_id="transcript")

    async def send(visit: Visit, text: str, *values: str) -> AsyncIterator[dict[Any, Any]]:
        cleared = False
        work = partial(replies.converse, chat, visit, text or "", dict(zip(dialogue.fields, values, strict=True)))
        try:
            async for grown, restarted in worker.stream(work):
                emptied = [] if cleared else fields * restarted
                yield {state: grown, transcript: "".join(grown.exchanges), **dict.fromkeys(emptied, "")}
                cleared = True
        except PocketlmError as error:
            yield {state: visit, transcript: str(html.problem(str(error))) + "".join(visit.exchanges), message: text}

    async def start_again(text: str) -> AsyncIterator[dict[Any, Any]]:
        async for update in send(Visit(), text or dialogue.restart, *[""] * len(fields)):
            yield update | dict.fromkeys(fields, "")

    outputs, submits = [state, transcript, message, *fields], [box.submit for box in (message, *fields)]
    # One queue for them all: a reply that is still streaming must not bring a cleared case back.
    in_turn: dict[str, Any] = _PRIVATE | {"concurrency_id": "chat", "concurrency_limit": 1, "trigger_mode": "multiple"}
    gr.on(submits, send, [state, message, *fields], outputs, **in_turn)
    gr.on(submits, None, None, message, js="() => ''")  # at once, so that nothing typed next is wiped
    restart.click(start_again, gr.State(""), outputs, **in_turn)
    for example in examples:
        example.click(start_again, example, outputs, **in_turn)


def _compare_tab(worker: Worker, predictors: Mapping[str, Predictor]) -> None:
    case = gr.Textbox(label="One case, for each of them", submit_btn="Compare", elem_id="compared-case")
    columns = gr.HTML(html.note(", ".join(predictors)), elem_id="columns")

    async def compare(text: str) -> AsyncIterator[str]:
        try:
            async for shown in worker.stream(partial(replies.compare, predictors, text or "")):
                yield shown
        except PocketlmError as error:
            yield html.problem(str(error))

    case.submit(compare, case, columns, **_PRIVATE)


def _file_tab(worker: Worker, predictor: Predictor, uploads: Uploads) -> None:
    limits = f"up to {replies.MOST_ROWS:,} rows and {UPLOAD_BYTES // 10**6} MB"
    outcome = "sorted by urgency" if predictor.task.labels.by_severity else "with each row's answer"
    about = f"A CSV or xlsx file with a case in each row, {limits}, comes back {outcome}. It is not kept."
    file = gr.File(show_label=False, height=170)
    result = gr.HTML(html.note(about), elem_id="sorted")

    async def assess(path: str) -> AsyncIterator[tuple[None, str]]:
        predictions: list[Prediction] = []
        try:
            with uploads.taken(path) as saved:
                upload = await worker.call(partial(replies.read_upload, predictor, saved))
            for start in range(0, len(upload.rows), _ROWS_A_STEP):
                yield None, html.progress(start, len(upload.rows))
                predictions += await worker.call(
                    partial(list, predictor.predict_rows(upload.rows[start:][:_ROWS_A_STEP]))
                )
            yield None, await worker.call(partial(replies.sorted_file, predictor, upload, predictions))
        except PocketlmError as error:
            yield None, html.problem(str(error))

    file.upload(assess, file, [file, result], **_PRIVATE)
