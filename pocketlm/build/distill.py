"""Mixing a teacher's predictions into a student's targets, once, before training (Hinton et al., 2015).

The two may cut an answer into tokens differently. The label is taught class by class; any other
token is taught from the teacher's top choices wherever both cut the text at the same place.
"""

from collections.abc import Iterator, Sequence

import numpy as np
import torch
from tokenizers import Tokenizer

from pocketlm.build.batches import pack
from pocketlm.build.examples import Example, Lesson, encode
from pocketlm.core.checkpoints import Checkpoint
from pocketlm.core.devices import training_precision
from pocketlm.core.progress import track

_EXAMPLES_AT_ONCE = 64
_TOKENS_PER_PASS = 2048


def distill(
    teacher: Checkpoint,
    lessons: Sequence[Lesson],
    examples: Sequence[Example],
    student: Tokenizer,
    share: float,
    labels: bool = True,
    top_tokens: int = 16,
) -> None:
    """Move `share` of each target's weight to the teacher's distribution; the label's only with `labels`."""
    student_ids = np.full(teacher.model.config.vocab_size, -1)
    vocabulary = student.get_vocab()
    for token, index in teacher.tokenizer.get_vocab().items():
        student_ids[index] = vocabulary.get(token, -1)
    views = encode(lessons, teacher.tokenizer, teacher.prompt, answer_weight=1)
    # A teacher would go on with a slip, where the lesson is to leave it.
    pairs = [(v, example) for v, example, lesson in zip(views, examples, lessons, strict=True) if v and not lesson.slip]
    starts = range(0, len(pairs), _EXAMPLES_AT_ONCE)
    for start in track(starts, "teacher", len(starts)):
        chunk = pairs[start : start + _EXAMPLES_AT_ONCE]
        for index, probabilities in _predictions(teacher, [view for view, _ in chunk]):
            view, example = chunk[index]
            top = probabilities.topk(top_tokens)
            ids = student_ids[top.indices.cpu().numpy()]
            beliefs = probabilities[view.label_at, teacher.prompt.label_ids].cpu().numpy() * labels
            _mix(example, view, np.maximum(ids, 0), top.values.cpu().numpy() * (ids >= 0), beliefs, share)


@torch.no_grad()
def _predictions(teacher: Checkpoint, views: Sequence[Example]) -> Iterator[tuple[int, torch.Tensor]]:
    for batch in pack(views, _TOKENS_PER_PASS):
        with training_precision(teacher.model.device):
            probabilities = batch.logits(teacher.model).softmax(dim=-1)
        yield from zip(
            batch.members, probabilities.split([len(views[index].ids) for index in batch.members]), strict=True
        )


def _mix(example: Example, view: Example, ids: np.ndarray, top: np.ndarray, labels: np.ndarray, share: float) -> None:
    taught_ids = np.zeros((len(example.ids), ids.shape[1]), dtype=example.ids.dtype)
    taught = np.zeros(taught_ids.shape, dtype=np.float32)
    teacher_rows = {span: row for row, span in enumerate(view.spans)}
    for row, span in enumerate(example.spans):
        if row == example.label_at:
            taught_ids[row, : len(labels)], taught[row, : len(labels)] = example.ids[row], labels
        elif span in teacher_rows:
            taught_ids[row], taught[row] = ids[teacher_rows[span]], top[teacher_rows[span]]
    mass = taught.sum(axis=1, keepdims=True)
    moved = share * (mass > 0)
    taught *= moved * example.weights.sum(axis=1, keepdims=True) / np.maximum(mass, 1e-30)
    example.ids = np.hstack([example.ids, taught_ids])
    example.weights = np.hstack([example.weights * (1 - moved), taught]).astype(np.float32)
