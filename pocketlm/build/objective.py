"""What the training loop minimises."""

from collections.abc import Iterator, Sequence
from typing import Any

import torch

from pocketlm.build.batches import Batch, pack
from pocketlm.build.examples import Example
from pocketlm.build.head_loss import head_loss
from pocketlm.build.settings import Training
from pocketlm.build.teacher_losses import TeacherLosses
from pocketlm.core.checkpoints import Checkpoint


class Objective(torch.nn.Module):
    """A model with its loss. Calling it on one pass gives the loss summed over that pass's examples."""

    model: Any

    @property
    def layers(self) -> Sequence[Any]:
        """Those that may be compiled, sharded or whitened."""
        return ()

    def passes(self, examples: Sequence[Any]) -> Iterator[Any]:
        raise NotImplementedError


class AnswerObjective(Objective):
    """A decoder's cross-entropy on its examples' targets, and the further losses that the settings ask for."""

    def __init__(self, student: Checkpoint, settings: Training, teacher: TeacherLosses | None = None) -> None:
        super().__init__()
        self.model, self._teacher = student.model, teacher
        self._settings, self._outcomes = settings, len(student.prompt.label_ids)
        # The rows of ordinary words stay as they are, or they would learn that words unseen in answers never come.
        others = sorted(set(student.tokenizer.get_added_tokens_decoder()) - set(student.prompt.label_ids))
        self._rows = torch.tensor([*student.prompt.label_ids, *others], device=student.model.device)

    @property
    def layers(self) -> Sequence[Any]:
        return self.model.get_decoder().layers

    def passes(self, examples: Sequence[Example]) -> Iterator[Batch]:
        return pack(examples, self._settings.tokens_per_pass, self._settings.row_tokens)

    def forward(self, batch: Batch, held_out: bool = False) -> torch.Tensor:
        if held_out:
            return batch.loss(self.model)
        states, head = batch.states(self.model), self.model.get_output_embeddings().weight
        # A sparse gradient is far cheaper, and the optimizer never sees it where the input's dense one is added.
        rows = torch.nn.functional.embedding(self._rows, head, sparse=head is self.model.get_input_embeddings().weight)
        loss = head_loss(states[batch.targets], head, batch.ids, batch.weights, (self._rows, rows))
        if weight := self._settings.early_label_weight:
            loss = loss + weight * self._early_label_loss(batch, states, rows[: self._outcomes])
        if self._teacher:
            loss = loss + self._teacher(states[batch.targets[batch.labels]], rows[: self._outcomes], batch.opinions)
        return loss

    def _early_label_loss(self, batch: Batch, states: torch.Tensor, label_rows: torch.Tensor) -> torch.Tensor:
        """The label, asked for at every token before it, the later ones counting more.

        A word then learns what it means at once, without waiting for attention to carry it to the end.
        """
        ends = batch.targets[batch.labels]
        lengths = batch.positions.flatten()[ends]
        owners, places = (torch.arange(batch.inputs.shape[1]) < lengths[:, None]).nonzero(as_tuple=True)
        shares = (places + 1) / (lengths * (lengths + 1) / 2)[owners]
        left = torch.tensor([1 - opinion.share if opinion else 1.0 for opinion in batch.opinions])  # by a teacher
        wanted = (batch.weights[batch.labels, : self._outcomes] / left[:, None])[owners] * shares[:, None]
        logits = states[(ends - lengths)[owners] + places + 1] @ label_rows.T
        return -(logits.float().log_softmax(dim=-1) * wanted.to(states.device)).sum()
