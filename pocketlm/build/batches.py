"""Packing examples side by side into short rows, so that next to nothing is spent on padding."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch

from pocketlm.build.examples import Example, Opinion
from pocketlm.build.head_loss import head_loss

_SHORTEST_ROW = 128
_WIDTH_STEP = 32  # few distinct widths let the CPU's matrix kernels be reused


@dataclass
class Batch:
    inputs: torch.Tensor  # [rows, length]
    positions: torch.Tensor  # [rows, length], from 0 in each example
    targets: torch.Tensor  # [targets], places in the flattened rows
    ids: torch.Tensor  # [targets, choices]
    weights: torch.Tensor  # [targets, choices]
    members: list[int]  # the examples, in the order of their targets
    labels: torch.Tensor  # which of the targets are labels
    opinions: list[Opinion | None]  # the teacher's, on each label

    def states(self, model: Any) -> torch.Tensor:
        """[rows * length, hidden]: what the output head sees."""
        positions = self.positions.to(model.device)
        example = (positions == 0).cumsum(dim=1)
        visible = (example[:, :, None] == example[:, None, :]).tril()
        mask = torch.where(visible, 0.0, -torch.inf)[:, None]
        hidden = model.get_decoder()(
            self.inputs.to(model.device), attention_mask=mask, position_ids=positions, use_cache=False
        ).last_hidden_state
        return hidden.flatten(0, 1)

    def logits(self, model: Any) -> torch.Tensor:
        """[targets, vocabulary]: the output head runs only where there is a loss."""
        return model.get_output_embeddings()(self.states(model)[self.targets]).float()

    def loss(self, model: Any) -> torch.Tensor:
        return head_loss(self.states(model)[self.targets], model.get_output_embeddings().weight, self.ids, self.weights)


def pack(examples: Sequence[Example], tokens_per_pass: int, row_tokens: int = _SHORTEST_ROW) -> Iterator[Batch]:
    """In rows of the width, up to `row_tokens`, that leaves the least padding. An example attends to itself only."""
    lengths = [len(example.inputs) for example in examples]
    narrowest = -(-max(_SHORTEST_ROW, *lengths) // _WIDTH_STEP) * _WIDTH_STEP
    widths = range(narrowest, max(narrowest, row_tokens) + 1, _WIDTH_STEP)
    width, rows = min(((each, _first_fit(lengths, each)) for each in widths), key=lambda fit: fit[0] * len(fit[1]))
    step = max(1, tokens_per_pass // width)
    for start in range(0, len(rows), step):
        yield _batch(examples, rows[start : start + step], width)


def _first_fit(lengths: Sequence[int], width: int) -> list[list[int]]:
    """Each row's examples, placed longest first."""
    rows: list[list[int]] = []
    free: list[int] = []
    for index in sorted(range(len(lengths)), key=lambda index: -lengths[index]):
        row = next((row for row, room in enumerate(free) if room >= lengths[index]), len(rows))
        if row == len(rows):
            rows.append([])
            free.append(width)
        rows[row].append(index)
        free[row] -= lengths[index]
    return rows


def _batch(examples: Sequence[Example], rows: list[list[int]], width: int) -> Batch:
    inputs, positions = np.zeros((2, len(rows), width), dtype=np.int64)
    targets: list[int] = []
    labels: list[int] = []
    for row, members in enumerate(rows):
        end = 0
        for example in (examples[index] for index in members):
            start, end = end, end + len(example.inputs)
            inputs[row, start:end], positions[row, start:end] = example.inputs, range(end - start)
            if example.label_at is not None:
                labels.append(len(targets) + example.label_at)
            targets += range(row * width + end - len(example.ids), row * width + end)
    order = [index for members in rows for index in members]
    choices = max(examples[index].ids.shape[1] for index in order)

    def stacked(arrays: Iterator[np.ndarray]) -> torch.Tensor:
        return torch.from_numpy(np.concatenate([np.pad(a, ((0, 0), (0, choices - a.shape[1]))) for a in arrays]))

    return Batch(
        torch.from_numpy(inputs),
        torch.from_numpy(positions),
        torch.tensor(targets),
        stacked(examples[index].ids for index in order).long(),
        stacked(examples[index].weights for index in order),
        order,
        torch.tensor(labels, dtype=torch.long),
        [examples[index].opinion for index in order if examples[index].label_at is not None],
    )
