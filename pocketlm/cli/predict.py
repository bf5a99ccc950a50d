"""`pocketlm predict`."""

import gc
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pocketlm.cli.options import Backend, Bundle, Columns, column_map, load_and_tell
from pocketlm.core.errors import InputError
from pocketlm.core.progress import say
from pocketlm.tasks.base import Case

if TYPE_CHECKING:
    from pocketlm.runtime.predictor import Prediction
    from pocketlm.tasks.task import Task


def predict(
    bundle: Bundle,
    file: Annotated[Path | None, typer.Argument(help="Cases as CSV, TSV, JSON Lines or xlsx.")] = None,
    text: Annotated[str | None, typer.Option(help="One case, in place of a file.")] = None,
    backend: Backend = None,
    explain: Annotated[bool, typer.Option("--explain", help="Also generate the reasoning.")] = False,
    columns: Columns = None,
) -> None:
    """Assess cases. When piped, prints one JSON object a row, in input order.

    Example: pocketlm predict models/triage-cpu --text "my dad has chest pain and is sweating" --explain
    """
    if (file is None) == (text is None):
        raise InputError("Give either a FILE or --text")
    gc.set_threshold(100_000)  # sweeps over freshly imported modules would be a tenth of the start
    predictor = load_and_tell(bundle, backend)
    task, for_a_person, bad_rows = predictor.task, sys.stdout.isatty(), 0
    rows = task.read_rows(file, {**predictor.columns, **column_map(columns)}) if file else [Case("1", text or "")]
    for prediction in predictor.predict_rows(rows, explain or (for_a_person and task.kind == "score")):
        bad_rows += prediction.error is not None
        if for_a_person:
            print(_in_words(prediction, task))
        else:
            print(json.dumps(prediction.as_json(explain, task.kind)))
    if for_a_person:
        say(task.notice)
    if bad_rows:
        raise InputError(f"{bad_rows} of the rows could not be assessed; each has its own error line")


def _in_words(prediction: Prediction, task: Task) -> str:
    from pocketlm.runtime.chat.card import Card, printable

    card = Card.of(prediction, task)
    details = filter(None, [card.shares, *card.details, *card.answer.split("\n")])
    heading = ". ".join(filter(None, [card.level, card.advice]))
    return "\n".join([f"{printable(prediction.id)}: {heading}", *(f"  {line}" for line in details)])
