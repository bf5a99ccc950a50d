"""A transformers model as a decoder: the float reference for every export."""

from collections.abc import Sequence
from copy import deepcopy

import numpy as np
import torch
from transformers import DynamicCache

from pocketlm.core.checkpoints import Checkpoint
from pocketlm.core.hardware import Device
from pocketlm.runtime.backend import Backend
from pocketlm.runtime.decoding import LocalBackend
from pocketlm.runtime.drafts import DraftTable
from pocketlm.runtime.tokenizer_text import TokenizerText
from pocketlm.runtime.torch_graphs import torch_graphs

_BRANCHES = 16


class TorchDecoder(TokenizerText):
    def __init__(self, checkpoint: Checkpoint) -> None:
        super().__init__(checkpoint.tokenizer)
        self._model = checkpoint.model.eval()
        self.device: Device = "cpu" if self._model.device.type == "cpu" else "gpu"
        self._tokens: list[int] = []
        self._cache = DynamicCache()

    @torch.no_grad()
    def extend(self, tokens: Sequence[int], wanted: int) -> np.ndarray:
        if not tokens:
            return np.empty((0, self._model.config.vocab_size))
        ids = torch.tensor([tokens], device=self._model.device)
        logits = self._model(ids, use_cache=True, logits_to_keep=max(wanted, 1), cache=self._cache).logits[0]
        self._tokens += tokens
        return logits[len(logits) - wanted :].float().cpu().numpy()

    def rewind(self, length: int) -> None:
        if length == 0:
            self._cache = DynamicCache()
        elif length < len(self._tokens):
            self._cache.crop(length - len(self._tokens))
        del self._tokens[length:]

    def fork(self, branches: Sequence[Sequence[int]], columns: Sequence[int]) -> np.ndarray:
        states = self.last_states(branches)
        return states @ self._model.get_output_embeddings().weight[list(columns)].detach().float().cpu().numpy().T

    @torch.no_grad()
    def last_states(self, sequences: Sequence[Sequence[int]]) -> np.ndarray:
        """What the output head sees after each continuation of the cached sequence: [sequences, hidden]."""
        states = np.empty((len(sequences), self._model.config.hidden_size), dtype=np.float32)
        by_length = np.argsort([len(sequence) for sequence in sequences]).tolist()
        for start in range(0, len(sequences), _BRANCHES):
            rows = by_length[start : start + _BRANCHES]
            # Padding follows the tokens, so causal attention never sees it.
            ids = torch.nn.utils.rnn.pad_sequence([torch.tensor(sequences[row]) for row in rows], batch_first=True)
            cache = deepcopy(self._cache)
            cache.batch_repeat_interleave(len(rows))
            hidden = self._model.get_decoder()(ids.to(self._model.device), cache=cache).last_hidden_state
            states[rows] = hidden[range(len(rows)), [len(sequences[row]) - 1 for row in rows]].float().cpu().numpy()
        return states


def torch_backend(checkpoint: Checkpoint, drafts: DraftTable | None = None) -> LocalBackend:
    return LocalBackend("torch", TorchDecoder(checkpoint), checkpoint.prompt, drafts)


def float_backend(checkpoint: Checkpoint, drafts: DraftTable | None = None) -> Backend:
    """For a model of any layout."""
    return torch_backend(checkpoint, drafts) if checkpoint.prompt.layout == "decoder" else torch_graphs(checkpoint)
