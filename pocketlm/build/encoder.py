"""The objectives of the families with an encoder, for the one training loop."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch

from pocketlm.build.objective import Objective
from pocketlm.core.families import FAMILIES

_TEXTS_AT_ONCE = 16
_NO_TARGET = -100


@dataclass
class Pair:
    inputs: list[int]
    targets: Sequence[float] = ()  # an answer's tokens, each aspect's score, or each label's weight


@dataclass(frozen=True)
class Parent:
    """The unpruned model. In here it is no submodule, so it stays in eval mode."""

    model: Any
    share: float  # of each target


class EncoderObjective(Objective):
    def __init__(self, model: Any, tokens_per_pass: int, smoothing: float = 0, parent: Parent | None = None) -> None:
        super().__init__()
        self.model, self._tokens_per_pass, self._smoothing, self._parent = model, tokens_per_pass, smoothing, parent

    @property
    def layers(self) -> Sequence[Any]:
        family = FAMILIES.get(self.model.config.model_type)
        stacks, plain = family.stacks if family else (), getattr(self.model, "get_base_model", lambda: self.model)()
        return [layer for stack in stacks for layer in plain.base_model.get_submodule(stack.path)]

    def passes(self, examples: Sequence[Pair]) -> Iterator[Sequence[Pair]]:
        """Texts of like length go together."""
        batch: list[Pair] = []
        for example in sorted(examples, key=lambda example: len(example.inputs)):
            if batch and (
                len(batch) == _TEXTS_AT_ONCE or (len(batch) + 1) * len(example.inputs) > self._tokens_per_pass
            ):
                yield batch
                batch = []
            batch.append(example)
        yield batch

    def _padded(self, rows: Sequence[Sequence[float]], filler: int) -> torch.Tensor:
        return torch.nn.utils.rnn.pad_sequence([*map(torch.tensor, rows)], True, filler).to(self.model.device)

    def _inputs(self, batch: Sequence[Pair]) -> dict[str, torch.Tensor]:
        ids = self._padded([example.inputs for example in batch], -1)
        return {
            "input_ids": ids.where(ids >= 0, self.model.config.pad_token_id or 0),
            "attention_mask": (ids >= 0).long(),
        }

    def _outputs(self, inputs: dict[str, torch.Tensor], held_out: bool) -> tuple[torch.Tensor, torch.Tensor | None]:
        """The model's, and any parent's."""
        with torch.no_grad():
            parents = self._parent.model(**inputs).logits.float() if self._parent and not held_out else None
        return self.model(**inputs).logits.float(), parents

    def _mixed(self, own: torch.Tensor, parents: torch.Tensor) -> torch.Tensor:
        assert self._parent
        return own.lerp(parents, self._parent.share)


class LabelObjective(EncoderObjective):
    def forward(self, batch: Sequence[Pair], held_out: bool = False) -> torch.Tensor:
        logits, parents = self._outputs(self._inputs(batch), held_out)
        targets = logits.new_tensor([example.targets for example in batch])
        if parents is not None:
            targets = self._mixed(targets, parents.softmax(dim=1) * targets.sum(dim=1, keepdim=True))
        return torch.nn.functional.cross_entropy(logits, targets, reduction="sum", label_smoothing=self._smoothing)

    @torch.no_grad()
    def logits(self, examples: Sequence[Pair]) -> np.ndarray:
        """[examples, outputs]"""
        by_length = torch.cat([self._outputs(self._inputs(batch), True)[0] for batch in self.passes(examples)])
        return by_length.cpu().numpy()[np.argsort([len(each.inputs) for each in examples], kind="stable").argsort()]


class ScoreObjective(EncoderObjective):
    """Squared error, with a weight for each aspect."""

    def __init__(self, weights: Sequence[float], *arguments: Any) -> None:
        super().__init__(*arguments)
        self._weights = weights

    def forward(self, batch: Sequence[Pair], held_out: bool = False) -> torch.Tensor:
        outputs, parents = self._outputs(self._inputs(batch), held_out)
        targets, weights = outputs.new_tensor([example.targets for example in batch]), outputs.new_tensor(self._weights)
        targets = targets if parents is None else self._mixed(targets, parents)
        return ((outputs - targets) ** 2 * weights / weights.sum()).sum()


class TextObjective(EncoderObjective):
    """Cross-entropy on every token of an encoder-decoder's answer, its end token included."""

    def forward(self, batch: Sequence[Pair], held_out: bool = False) -> torch.Tensor:
        targets = self._padded([example.targets for example in batch], _NO_TARGET)
        shifted = self.model.prepare_decoder_input_ids_from_labels(targets)
        inputs: dict[str, Any] = self._inputs(batch) | {"decoder_input_ids": shifted, "use_cache": False}
        (logits, parents), taught = self._outputs(inputs, held_out), targets != _NO_TARGET
        loss = torch.nn.functional.cross_entropy(
            logits[taught], targets[taught], reduction="sum", label_smoothing=0 if held_out else self._smoothing
        )
        if parents is None:
            return loss
        soft = torch.nn.functional.cross_entropy(logits[taught], parents[taught].softmax(dim=1), reduction="sum")
        return self._mixed(loss, soft)
