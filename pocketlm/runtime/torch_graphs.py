"""The families with an encoder as plain functions of tensors, which the torch backend runs and the export traces."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch

from pocketlm.core.checkpoints import Checkpoint
from pocketlm.core.onnx_layout import READ, STEP
from pocketlm.runtime.graph_backends import Graph, GraphBackend, graph_backend


class _Part(torch.nn.Module):
    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model = model


class _Outputs(_Part):
    def forward(self, input_ids: torch.Tensor) -> list[torch.Tensor]:
        return [self.model(input_ids=input_ids).logits]


class _T5Read(_Part):
    def forward(self, input_ids: torch.Tensor) -> list[torch.Tensor]:
        """For each decoder layer, the text's keys [heads, width, tokens] and values [heads, tokens, width]."""
        states, config, memory = self.model.encoder(input_ids=input_ids).last_hidden_state[0], self.model.config, []
        for block in self.model.decoder.block:
            attention = block.layer[1].EncDecAttention
            keys, values = (each(states).view(-1, config.num_heads, config.d_kv) for each in (attention.k, attention.v))
            memory += [keys.permute(1, 2, 0), values.transpose(0, 1)]
        return memory


class _T5Step(_Part):
    """transformers' own step would copy the text's keys and values for every beam, and this shares them."""

    def __init__(self, model: Any, limit: int) -> None:
        super().__init__(model)
        bias = model.decoder.block[0].layer[0].SelfAttention.compute_bias(limit, limit)
        self.bias_by_distance = torch.nn.Buffer(bias[0, :, -1].flip(1).detach().clone())

    def forward(self, latest: torch.Tensor, *caches: torch.Tensor) -> list[torch.Tensor]:
        """`caches` are the answers' keys and values [beams, heads, tokens, width], and then the text's."""
        decoder, config, present = self.model.decoder, self.model.config, []
        past, memory, done = caches[: len(caches) // 2], caches[len(caches) // 2 :], caches[0].shape[2]
        distances = done - torch.arange(done + 1, device=latest.device)
        bias = self.bias_by_distance[:, distances][:, None]
        states = decoder.embed_tokens(torch.where(distances[:1] == 0, config.decoder_start_token_id, latest))
        by_head = (-1, config.num_heads, 1, config.d_kv)
        for number, (own, cross, ffn) in enumerate(block.layer for block in decoder.block):
            attention, normed = own.SelfAttention, own.layer_norm(states)
            keys = torch.cat([past[2 * number], attention.k(normed).view(by_head)], dim=2)
            values = torch.cat([past[2 * number + 1], attention.v(normed).view(by_head)], dim=2)
            weights = (attention.q(normed).view(by_head) @ keys.transpose(2, 3) + bias).softmax(dim=-1)
            states = states + attention.o((weights @ values).flatten(1))
            attention = cross.EncDecAttention
            queries = attention.q(cross.layer_norm(states)).view(-1, config.num_heads, config.d_kv).transpose(0, 1)
            found = (queries @ memory[2 * number]).softmax(dim=-1) @ memory[2 * number + 1]
            states = ffn(states + attention.o(found.transpose(0, 1).flatten(1)))
            present += [keys, values]
        scale = config.d_model**-0.5 if config.scale_decoder_outputs else 1.0
        return [self.model.lm_head(decoder.final_layer_norm(states) * scale).log_softmax(dim=-1), *present]


def parts_of(checkpoint: Checkpoint) -> dict[str, torch.nn.Module]:
    model, prompt = checkpoint.model.eval(), checkpoint.prompt
    if prompt.layout == "encoder":
        return {READ: _Outputs(model).eval()}
    return {READ: _T5Read(model).eval(), STEP: _T5Step(model, prompt.max_answer_tokens).eval()}


def torch_graphs(checkpoint: Checkpoint) -> GraphBackend:
    device = checkpoint.model.device

    def graph(part: torch.nn.Module) -> Graph:
        @torch.no_grad()
        def run(inputs: Sequence[np.ndarray]) -> list[np.ndarray]:
            return [each.float().cpu().numpy() for each in part(*(torch.from_numpy(x).to(device) for x in inputs))]

        return run

    graphs = {name: graph(part) for name, part in parts_of(checkpoint).items()}
    return graph_backend(
        "torch", "cpu" if device.type == "cpu" else "gpu", graphs, checkpoint.tokenizer, checkpoint.prompt
    )
