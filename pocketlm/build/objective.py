"""What the training loop minimises on one batch."""

import torch

from pocketlm.build.batches import Batch
from pocketlm.build.head_loss import head_loss
from pocketlm.build.settings import Training
from pocketlm.core.checkpoints import Checkpoint


class Objective:
    def __init__(self, student: Checkpoint, settings: Training) -> None:
        self._model, self._outcomes = student.model, len(student.prompt.label_ids)
        self._early_label_weight = settings.early_label_weight
        # The rows of ordinary words stay as they are, or they would learn that words unseen in answers never come.
        others = sorted(set(student.tokenizer.get_added_tokens_decoder()) - set(student.prompt.label_ids))
        self._rows = torch.tensor([*student.prompt.label_ids, *others], device=student.model.device)

    def loss(self, batch: Batch) -> torch.Tensor:
        states, head = batch.states(self._model), self._model.get_output_embeddings().weight
        # A sparse gradient is far cheaper, and the optimizer never sees it where the input's dense one is added.
        rows = torch.nn.functional.embedding(self._rows, head, sparse=head is self._model.get_input_embeddings().weight)
        loss = head_loss(states[batch.targets], head, batch.ids, batch.weights, (self._rows, rows))
        if self._early_label_weight:
            loss = loss + self._early_label_weight * self._early_label_loss(batch, states, rows[: self._outcomes])
        return loss

    def _early_label_loss(self, batch: Batch, states: torch.Tensor, label_rows: torch.Tensor) -> torch.Tensor:
        """The label, asked for at every token before it, the later ones counting more.

        A word then learns what it means at once, without waiting for attention to carry it to the end.
        """
        ends = batch.targets[batch.labels]
        lengths = batch.positions.flatten()[ends]
        owners, places = (torch.arange(batch.inputs.shape[1]) < lengths[:, None]).nonzero(as_tuple=True)
        shares = (places + 1) / (lengths * (lengths + 1) / 2)[owners]
        wanted = batch.weights[batch.labels, : self._outcomes][owners] * shares[:, None]
        logits = states[(ends - lengths)[owners] + places + 1] @ label_rows.T
        return -(logits.float().log_softmax(dim=-1) * wanted.to(states.device)).sum()
