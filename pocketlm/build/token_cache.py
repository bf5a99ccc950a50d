"""A teacher's top tokens for whole answers, as a file."""

import hashlib
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save_file

from pocketlm.build.distill import Prediction
from pocketlm.build.examples import Lesson

_PARTS = {"spans": np.int32, "ids": np.int32, "top": np.float16}


def lesson_key(lesson: Lesson) -> bytes:
    """The same for lessons that a teacher reads alike."""
    return hashlib.sha256(ascii((lesson.text, lesson.answer, lesson.breaks)).encode()).digest()


def write_tokens(path: Path, lessons: Sequence[Lesson], predictions: Iterable[tuple[int, Prediction]]) -> None:
    keys, parts = [], {name: list[np.ndarray]() for name in _PARTS}
    for place, prediction in predictions:
        keys.append(list(lesson_key(lessons[place])))
        for name, kind in _PARTS.items():
            parts[name].append(np.array(getattr(prediction, name), dtype=kind))
    arrays = {name: np.concatenate(rows or [np.empty((0, 2))]) for name, rows in parts.items()}
    ends = np.cumsum([len(rows) for rows in parts["ids"]], dtype=np.int64)
    save_file(arrays | {"keys": np.array(keys, dtype=np.uint8), "ends": ends}, path)


def read_tokens(path: Path) -> dict[bytes, Prediction]:
    stored = load_file(path)
    rows = zip(stored["keys"], *(np.split(stored[name], stored["ends"]) for name in _PARTS), strict=False)
    return {
        key.tobytes(): Prediction([(start, end) for start, end in spans.tolist()], ids, top, np.empty(0))
        for key, spans, ids, top in rows
    }
