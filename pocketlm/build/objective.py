"""What the training loop minimises on one batch."""

import torch

from pocketlm.build.batches import Batch
from pocketlm.build.settings import Training
from pocketlm.core.checkpoints import Checkpoint


class Objective:
    def __init__(self, student: Checkpoint, settings: Training) -> None:
        self._model, self._label_ids = student.model, student.prompt.label_ids
        self._early_label_weight = settings.early_label_weight
        self._added_ids = sorted(student.tokenizer.get_added_tokens_decoder())

    def loss(self, batch: Batch) -> torch.Tensor:
        states = batch.states(self._model)
        loss = batch.cross_entropy(self._logits(states[batch.targets]))
        if self._early_label_weight:
            loss = loss + self._early_label_weight * self._early_label_loss(batch, states)
        return loss

    def _logits(self, states: torch.Tensor) -> torch.Tensor:
        """Only the added tokens' output rows learn. The others would learn that words unseen in answers never come."""
        head = self._model.get_output_embeddings().weight
        logits = states @ head.detach().T
        if head.requires_grad:
            logits[:, self._added_ids] = states @ head[self._added_ids].T
        return logits.float()

    def _early_label_loss(self, batch: Batch, states: torch.Tensor) -> torch.Tensor:
        """The label, asked for at every token before it, the later ones counting more.

        A word then learns what it means at once, without waiting for attention to carry it to the end.
        """
        ends = batch.targets[batch.labels]
        lengths = batch.positions.flatten()[ends]
        owners, places = (torch.arange(batch.inputs.shape[1]) < lengths[:, None]).nonzero(as_tuple=True)
        shares = (places + 1) / (lengths * (lengths + 1) / 2)[owners]
        wanted = batch.weights[batch.labels, : len(self._label_ids)][owners] * shares[:, None]
        head = self._model.get_output_embeddings().weight[self._label_ids]
        logits = states[(ends - lengths)[owners] + places + 1] @ head.T
        return -(logits.float().log_softmax(dim=-1) * wanted.to(states.device)).sum()
