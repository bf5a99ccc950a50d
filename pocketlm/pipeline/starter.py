"""The recipe that `pocketlm init` writes: sized to the file's rows, and for a CPU."""

import json
import math
import re
from pathlib import Path
from statistics import fmean

from jinja2 import Environment, PackageLoader

from pocketlm.core.errors import InputError
from pocketlm.tasks.catalog import get_task
from pocketlm.tasks.guessing import Guess

_FEWEST_ROWS = 30
_BYTES_A_TOKEN = 3  # fewer than in English prose, to be safe
_TOKENS = {"classify": 150_000, "generate": 150_000, "score": 600_000}  # in all, for about ten minutes on two cores
_EXAMPLES, _MOST_EPOCHS = 2000, 12  # a small file is repeated towards this many


def starter_recipe(guess: Guess, data: Path, name: str) -> str:
    task = guess.task
    [source] = get_task(task).read_sources([data], {})
    cases = [case for case in source.cases if case.target]
    if len(cases) < _FEWEST_ROWS:
        raise InputError(
            f"{data} has {len(cases)} usable rows. It takes {_FEWEST_ROWS} to train and test, and hundreds to do well."
        )
    if all(case.split in ("validation", "test") for case in cases):
        raise InputError(f"{data}: its name or its split column keeps every row out of training. Rename that.")
    epochs = min(max(math.ceil(_EXAMPLES / len(cases)), 2), _MOST_EPOCHS)
    texts, answers = (
        [_tokens(text) for text in side] for side in zip(*((c.text, c.answer or c.label) for c in cases), strict=True)
    )
    answer_tokens = min(_rounded_up(max(answers) + 8), 2048)
    affordable = max(int(_TOKENS[task.kind] / (fmean(texts) + fmean(answers))) // 100 * 100, 500)
    templates = Environment(loader=PackageLoader("pocketlm", "recipes"), trim_blocks=True, keep_trailing_newline=True)
    templates.filters["yaml"] = _quoted
    return templates.get_template("starter.yaml.jinja").render(
        name=re.sub(r"[^a-z0-9_.-]+", "-", name.lower()).strip("_.-")[:64] or "my-task",
        task=task,
        guess=guess,
        data=str(data.resolve()),
        rows=len(cases),
        answer_tokens=answer_tokens,
        context=min(max(_rounded_up(2 * max(texts) + _tokens(guess.system or "") + answer_tokens), 1024), 8192),
        epochs=epochs,
        examples=min(affordable, epochs * len(cases)),
    )


def _tokens(text: str) -> int:
    return math.ceil(len(text.encode()) / _BYTES_A_TOKEN)


def _rounded_up(tokens: int) -> int:
    return math.ceil(tokens / 32) * 32


def _quoted(value: object) -> str:
    """On one line, and as text whatever YAML would make of it."""
    text = json.dumps(value, ensure_ascii=False)
    return "".join(each if each.isprintable() else f"\\U{ord(each):08x}" for each in text)
