"""Lessons, which are text, and examples, which are one tokenizer's view of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from pocketlm.core.prompt import Prompt


@dataclass(frozen=True, slots=True)
class Lesson:
    text: str
    answer: str  # whole, or cut after its label
    whole: bool
    outcomes: tuple[float, ...]  # the target at the label, by outcome. Its sum is the label's weight.
    breaks: tuple[int, ...] = ()  # places in the answer where a token must start
    slip: range = range(0)  # a part of the answer that is read but not taught
    neighbours: str = ""  # similar cases, shown before the text


class Opinion(NamedTuple):
    row: int  # among the teacher's cached outputs
    weight: float  # of its KL
    share: float = 0  # of the label's weight, what it has taken


@dataclass(slots=True)
class Example:
    """Each of the last `len(ids)` inputs is to be followed by the tokens `ids`, in proportion to `weights`."""

    inputs: list[int]
    ids: np.ndarray  # [targets, choices]
    weights: np.ndarray  # [targets, choices]
    label_at: int | None  # which target is the label
    spans: list[tuple[int, int]]  # where each target stands in the answer's text
    opinion: Opinion | None = None


def encode(
    lessons: Sequence[Lesson], tokenizer: Tokenizer, prompt: Prompt, answer_weight: float
) -> Iterator[Example | None]:
    """An example for each lesson, with loss on the answer only; None where it would have to be cut to fit."""
    primer = len(tokenizer.encode(prompt.primer, add_special_tokens=False).ids)
    label_ids, paths = prompt.label_ids, {tuple(token.id for token in path) for path in prompt.label_paths}
    depths = sorted({len(path) for path in paths})
    for lesson in lessons:
        question = tokenizer.encode(prompt.render(lesson.neighbours + lesson.text), add_special_tokens=False).ids
        answer, spans = _tokens(tokenizer, lesson.answer + prompt.chat.stop, lesson.breaks)
        depth = next((depth for depth in depths if tuple(answer[primer : primer + depth]) in paths), 1)
        first, end = (0, len(answer)) if lesson.whole or not label_ids else (primer, primer + depth)
        if len(question) + end > prompt.context or end > prompt.max_answer_tokens:
            yield None
            continue
        ids = np.zeros((end - first, len(label_ids) or 1), dtype=np.int32)
        weights = np.zeros(ids.shape, dtype=np.float32)
        ids[:, 0], weights[:, 0] = answer[first:end], answer_weight
        if lesson.slip:
            weights[[start in lesson.slip for start, _ in spans[first:end]]] = 0
        label_at = primer - first if label_ids else None
        if label_at is not None:
            ids[label_at], weights[label_at] = label_ids, lesson.outcomes
            weights[label_at + 1 : label_at + depth, 0] = sum(lesson.outcomes)  # these tokens too decide the label
        yield Example(question + answer[: end - 1], ids, weights, label_at, spans[first:end])


def _tokens(tokenizer: Tokenizer, text: str, breaks: Sequence[int]) -> tuple[list[int], list[tuple[int, int]]]:
    ids, spans = [], []
    for start, end in pairwise((0, *breaks, len(text))):
        piece = tokenizer.encode(text[start:end], add_special_tokens=False)
        ids += piece.ids
        spans += [(start + left, start + right) for left, right in piece.offsets]
    return ids, spans
