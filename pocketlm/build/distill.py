"""Mixing a teacher's predictions into a student's targets, once, before training (Hinton et al., 2015).

The two may cut an answer into tokens differently. The label is taught class by class; any other
token is taught from the teacher's top choices wherever both cut the text at the same place.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from tokenizers import Tokenizer

from pocketlm.build.batches import Batch, pack
from pocketlm.build.examples import Example, Lesson, encode
from pocketlm.core.checkpoints import Checkpoint
from pocketlm.core.devices import training_precision
from pocketlm.core.progress import track

_EXAMPLES_AT_ONCE = 64
_TOKENS_PER_PASS = 2048


class Prediction(NamedTuple):
    """A teacher's view of one lesson's answer."""

    spans: Sequence[tuple[int, int]]  # where each target stands in the answer's text
    ids: np.ndarray  # [targets, top tokens], in the teacher's vocabulary
    top: np.ndarray  # their probabilities
    labels: np.ndarray  # by outcome; empty leaves the label alone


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
    student_ids = translation(teacher.tokenizer, student)
    for place, prediction in predictions(teacher, lessons, top_tokens):
        mix(examples[place], prediction._replace(labels=prediction.labels * labels), student_ids, share)


def translation(teacher: Tokenizer, student: Tokenizer) -> np.ndarray:
    """The student's id for each of the teacher's tokens, or -1."""
    ours, theirs = student.get_vocab(), teacher.get_vocab()
    student_ids = np.full(max(theirs.values()) + 2, -1)  # the last stands for the padding rows of a model's head
    student_ids[list(theirs.values())] = [ours.get(token, -1) for token in theirs]
    return student_ids


@torch.no_grad()
def predictions(teacher: Checkpoint, lessons: Sequence[Lesson], top_tokens: int) -> Iterator[tuple[int, Prediction]]:
    """Each with its lesson's place."""
    for batch, members in _batches(teacher, lessons):
        with training_precision(teacher.model.device):
            everything = batch.logits(teacher.model).softmax(dim=-1)
        for (place, view), rows in zip(members, everything.split([len(v.ids) for _, v in members]), strict=True):
            top, labels = rows.topk(top_tokens), rows[view.label_at or 0, teacher.prompt.label_ids]
            yield place, Prediction(view.spans, *(part.cpu().numpy() for part in (top.indices, top.values, labels)))


@torch.no_grad()
def opinions(teacher: Checkpoint, lessons: Sequence[Lesson]) -> tuple[list[str], torch.Tensor, torch.Tensor]:
    """The texts of the label-only lessons that fit, with the teacher's logits by outcome and its last states."""
    texts, states = [], []
    for batch, members in _batches(teacher, lessons):
        with training_precision(teacher.model.device):
            states.append(batch.states(teacher.model)[batch.targets].float().cpu())
        texts += [lessons[place].text for place, _ in members]
    label_rows = teacher.model.get_output_embeddings().weight[teacher.prompt.label_ids].float().cpu()
    return texts, torch.cat(states) @ label_rows.T, torch.cat(states)


def _batches(teacher: Checkpoint, lessons: Sequence[Lesson]) -> Iterator[tuple[Batch, list[tuple[int, Example]]]]:
    views = enumerate(encode(lessons, teacher.tokenizer, teacher.prompt, answer_weight=1))
    # A teacher would go on with a slip, where the lesson is to leave it.
    pairs = [(place, view) for place, view in views if view and not lessons[place].slip]
    starts = range(0, len(pairs), _EXAMPLES_AT_ONCE)
    for start in track(starts, "teacher", len(starts)):
        chunk = pairs[start : start + _EXAMPLES_AT_ONCE]
        for batch in pack([view for _, view in chunk], _TOKENS_PER_PASS):
            yield batch, [chunk[index] for index in batch.members]


def mix(example: Example, prediction: Prediction, student_ids: np.ndarray, share: float) -> None:
    ids, labels = student_ids.take(prediction.ids, mode="clip"), prediction.labels
    ids, top = np.maximum(ids, 0), prediction.top * (ids >= 0)
    taught_ids = np.zeros((len(example.ids), ids.shape[1]), dtype=example.ids.dtype)
    taught = np.zeros(taught_ids.shape, dtype=np.float32)
    teacher_rows = {span: row for row, span in enumerate(prediction.spans)}
    for row, span in enumerate(example.spans):
        if row == example.label_at:
            taught_ids[row, : len(labels)], taught[row, : len(labels)] = example.ids[row, : len(labels)], labels
        elif span in teacher_rows:
            taught_ids[row], taught[row] = ids[teacher_rows[span]], top[teacher_rows[span]]
    mass = taught.sum(axis=1, keepdims=True)
    moved = share * (mass > 0)
    taught *= moved * example.weights.sum(axis=1, keepdims=True) / np.maximum(mass, 1e-30)
    example.ids = np.hstack([example.ids, taught_ids])
    example.weights = np.hstack([example.weights * (1 - moved), taught]).astype(np.float32)
