"""The work behind each tab of the web chat. Each function yields the HTML to show as it goes."""

import base64
import time
from collections import Counter
from collections.abc import Generator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader

from pocketlm.core.errors import InputError
from pocketlm.runtime.chat.card import Card, cost
from pocketlm.runtime.chat.conversation import Chat, Conversation, filled
from pocketlm.runtime.chat.sorted_sheet import NOT_ASSESSED, by_urgency, outcome, why, workbook
from pocketlm.runtime.predictor import Prediction, Predictor
from pocketlm.tasks.base import BadRow, Case

MOST_ROWS = 20_000
_EXCHANGES_SHOWN, _PREVIEW_ROWS = 20, 25

html: Any = (
    Environment(loader=PackageLoader("pocketlm.runtime.chat", ""), autoescape=True)
    .get_template("fragments.html")
    .module
)


@dataclass(frozen=True)
class Visit:
    """One browser tab's conversation."""

    conversation: Conversation = field(default_factory=Conversation)
    exchanges: tuple[str, ...] = ()  # the newest first


def converse(chat: Chat, visit: Visit, message: str, fields: Mapping[str, str]) -> Generator[tuple[Visit, bool]]:
    """The visit as it grows, and whether it has started again."""
    started = time.perf_counter()
    turn = chat.turn(visit.conversation, message, fields)
    level_seconds, earlier = time.perf_counter() - started, () if turn.restarted else visit.exchanges[:_EXCHANGES_SHOWN]

    given = [f"{name} {value}" for name, value in filled(fields).items() if not turn.restarted]
    case = turn.conversation.text + f" (from the fields: {', '.join(given)})" * bool(given)

    def with_reply(card: Card | None, footer: str = "") -> tuple[Visit, bool]:
        exchange = html.exchange(message[:2000], card, turn.remark, case, footer)
        return Visit(turn.conversation, (exchange, *earlier)), turn.restarted

    card = None
    for prediction in chat.replies(turn):
        card = Card.of(prediction, chat.predictor.task)
        yield with_reply(card)
    footer = cost(chat.predictor.task, level_seconds, time.perf_counter() - started) if card and card.answer else ""
    yield with_reply(card, footer)


def compare(predictors: Mapping[str, Predictor], text: str) -> Generator[str]:
    """Each takes a step in turn, and is charged for its own steps only."""
    streams = {name: predictor.stream(Case("1", text)) for name, predictor in predictors.items()}
    seconds: dict[str, list[float]] = {name: [] for name in predictors}
    shown: dict[str, tuple[Card, str]] = {}
    while streams:
        for name, stream in [*streams.items()]:
            started = time.perf_counter()
            prediction = next(stream, None)
            seconds[name].append(time.perf_counter() - started)
            if prediction:
                shown[name] = Card.of(prediction, predictors[name].task), ""
            else:
                shown[name] = shown[name][0], cost(predictors[name].task, seconds[name][0], sum(seconds[name]))
                del streams[name]
        yield html.columns(shown)


@dataclass(frozen=True)
class Upload:
    name: str
    headers: tuple[str, ...]
    cells: list[list[Any]]
    rows: list[Case | BadRow]


def read_upload(predictor: Predictor, path: Path) -> Upload:
    try:
        headers, found = predictor.task.read_table(path, predictor.columns)
        pairs = list(islice(found, MOST_ROWS + 1))
    except InputError as error:
        raise InputError(str(error).replace(str(path), path.name)) from None
    del found  # closes a file that was not read to its end, which Windows could not delete
    if not 0 < len(pairs) <= MOST_ROWS:
        raise InputError(f"{path.name} must have from 1 to {MOST_ROWS:,} rows. `pocketlm predict` takes any number.")
    return Upload(path.stem, headers, [cells for cells, _ in pairs], [row for _, row in pairs])


def sorted_file(predictor: Predictor, upload: Upload, predictions: list[Prediction]) -> str:
    labels = predictor.task.labels
    order = by_urgency(predictions, labels)
    preview = [
        [
            outcome(predictions[at]),
            predictions[at].id,
            getattr(upload.rows[at], "text", ""),
            why(predictions[at]),
        ]
        for at in order[:_PREVIEW_ROWS]
    ]
    counts = Counter(
        predictions[at].label or ("answered" if predictions[at].decided_by else NOT_ASSESSED) for at in order
    )
    content = base64.b64encode(workbook(upload.headers, upload.cells, predictions, labels)).decode()
    name = f"{upload.name} {'sorted' if labels.by_severity else 'answered'}.xlsx"
    return str(html.sorted_file(name, counts, preview, content, labels.by_severity))
