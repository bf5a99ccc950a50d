"""A GGUF file's model as an ONNX graph, on the operators that onnxruntime has fast kernels for."""

from typing import Any

import gguf
import numpy as np
from gguf import GGMLQuantizationType as Type
from onnx import ModelProto, TensorProto, helper, numpy_helper

from pocketlm.core.families import FAMILIES
from pocketlm.core.onnx_layout import FIRST_LOGIT, cache_names

_CONTRIB = "com.microsoft"
_BLOCK = 32
_BITS = {Type.Q4_0: 4, Type.Q8_0: 8}
_IN_INT8 = 4  # MatMulNBits' accuracy level; any other computes in floats


def _blocks(tensor: gguf.ReaderTensor) -> tuple[np.ndarray, np.ndarray]:
    """The same levels [rows, blocks, bytes] and scales [rows, blocks], as MatMulNBits lays them out."""
    blocks = tensor.data.reshape(len(tensor.data), -1, gguf.GGML_QUANT_SIZES[tensor.tensor_type][1])
    scales, levels = blocks[:, :, :2].copy().view(np.float16)[:, :, 0], blocks[:, :, 2:]
    if tensor.tensor_type == Type.Q8_0:
        return levels ^ 0x80, scales
    in_order = np.concatenate([levels & 0x0F, levels >> 4], axis=2)
    return in_order[:, :, 0::2] | in_order[:, :, 1::2] << 4, scales


class DecoderGraph:
    """`compute` is the type of the activations and the cache. The stored weights do not depend on it."""

    def __init__(self, file: gguf.GGUFReader, compute: int = TensorProto.FLOAT) -> None:
        self._file, self._compute = file, compute
        self._tensors = {tensor.name: tensor for tensor in file.tensors}
        self._family = FAMILIES[file.fields["general.architecture"].contents()]
        self._heads, self._kv_heads = self._setting("attention.head_count"), self._setting("attention.head_count_kv")
        self._head_dim = self._setting("attention.key_length")
        self._nodes: list[Any] = []
        self._weights: dict[str, TensorProto] = {}

    def model(self) -> ModelProto:
        layers, info = self._setting("block_count"), helper.make_tensor_value_info
        states, positions = self._embedding(), self._positions()
        for layer in range(layers):
            states = self._op("Add", states, self._attention(layer, states, positions))
            states = self._op("Add", states, self._feed_forward(f"blk.{layer}", states))
        wanted = self._op("Slice", states, self._stored(FIRST_LOGIT, np.array([0])), self._ints(2**31), self._ints(1))
        head = "output" if "output.weight" in self._tensors else "token_embd"
        logits = self._linear(head, self._norm("output_norm", wanted))
        self._op("Cast", logits, to=TensorProto.FLOAT, outputs=["logits"])

        def cache(name: str, length: str) -> Any:
            return info(name, self._compute, ["batch_size", self._kv_heads, length, self._head_dim])

        caches = [pair for layer in range(layers) for pair in cache_names(layer)]
        inputs = [
            info("input_ids", TensorProto.INT64, ["batch_size", "sequence_length"]),
            info("attention_mask", TensorProto.INT64, ["batch_size", "total_sequence_length"]),
            *(cache(past, "past_sequence_length") for past, _ in caches),
            info(FIRST_LOGIT, TensorProto.INT64, [1]),  # it has a stored default, which makes it optional
        ]
        outputs = [
            info("logits", TensorProto.FLOAT, ["batch_size", "logits_length", self._setting("vocab_size")]),
            *(cache(present, "present_sequence_length") for _, present in caches),
        ]
        graph = helper.make_graph(self._nodes, self._family.name, inputs, outputs, [*self._weights.values()])
        operators = [helper.make_opsetid("", 17), helper.make_opsetid(_CONTRIB, 1)]
        return helper.make_model(graph, producer_name="pocketlm", opset_imports=operators, ir_version=8)

    def _embedding(self) -> str:
        """Rows are looked up in the output head's own blocks, so a tied table is stored once."""
        table = self._tensors["token_embd.weight"]
        if table.tensor_type != Type.Q8_0:
            return self._cast(self._op("Gather", self._stored(table.name, table.data), "input_ids"))
        levels, scales = (self._cast(self._op("Gather", part, "input_ids")) for part in self._stored_blocks(table))
        centred = self._op("Sub", levels, self._cast(self._ints(128)))
        rows = self._op("Mul", centred, self._op("Unsqueeze", scales, self._ints(-1)))
        return self._op("Reshape", rows, self._ints(0, 0, -1))

    def _positions(self) -> list[str]:
        """Each row's last position, the total length, and the rotary tables, which are worked out on loading."""
        lengths = self._op("ReduceSum", "attention_mask", self._ints(1), keepdims=0)
        total = self._op("Squeeze", self._op("Shape", "attention_mask", start=1))
        rates = self._setting("rope.freq_base") ** -(np.arange(0, self._head_dim, 2) / self._head_dim)
        if "rope_freqs.weight" in self._tensors:
            rates /= self._tensors["rope_freqs.weight"].data
        places = np.arange(self._setting("context_length"), dtype=np.float32)[:, None]
        angles = self._op("Mul", self._stored("places", places), self._stored("rates", rates.astype(np.float32)))
        counts = (self._op("Sub", lengths, self._ints(1)), total)
        return [
            *(self._op("Cast", count, to=TensorProto.INT32) for count in counts),
            *(self._cast(self._op(wave, angles)) for wave in ("Cos", "Sin")),
        ]

    def _attention(self, layer: int, states: str, positions: list[str]) -> str:
        block = f"blk.{layer}"
        normed = self._norm(f"{block}.attn_norm", states)
        projections = [self._by_head(f"{block}.attn_{part}", normed) for part in "qkv"]
        pasts, presents = zip(*cache_names(layer), strict=True)
        mixed = self._op(
            "GroupQueryAttention",
            *projections,
            *pasts,
            *positions,
            outputs=[f"{block}.attention", *presents],
            domain=_CONTRIB,
            num_heads=self._heads,
            kv_num_heads=self._kv_heads,
            do_rotary=1,
            rotary_interleaved=int(self._family.interleaved_rope),
        )
        return self._linear(f"{block}.attn_output", mixed)

    def _by_head(self, name: str, states: str) -> str:
        projected = self._linear(name, states)
        if f"{name}_norm.weight" not in self._tensors:
            return projected
        heads = self._op("Reshape", projected, self._ints(0, 0, -1, self._head_dim))
        return self._op("Reshape", self._norm(f"{name}_norm", heads), self._ints(0, 0, -1))

    def _feed_forward(self, block: str, states: str) -> str:
        normed = self._norm(f"{block}.ffn_norm", states)
        gate, up = (self._linear(f"{block}.ffn_{part}", normed) for part in ("gate", "up"))
        return self._linear(f"{block}.ffn_down", self._op("Mul", self._op("Mul", gate, self._op("Sigmoid", gate)), up))

    def _linear(self, name: str, states: str) -> str:
        tensor = self._tensors[f"{name}.weight"]
        if bits := _BITS.get(tensor.tensor_type):
            levels, scales = self._stored_blocks(tensor)
            columns, rows = map(int, tensor.shape)
            sizes: dict[str, Any] = {
                "K": columns,
                "N": rows,
                "bits": bits,
                "block_size": _BLOCK,
                "accuracy_level": _IN_INT8,
            }
            product = self._op("MatMulNBits", states, levels, self._cast(scales), domain=_CONTRIB, **sizes)
        else:
            product = self._op("MatMul", states, self._op("Transpose", self._floats(tensor.name)))
        return self._op("Add", product, self._floats(f"{name}.bias")) if f"{name}.bias" in self._tensors else product

    def _norm(self, name: str, states: str) -> str:
        weight, epsilon = self._floats(f"{name}.weight"), self._setting("attention.layer_norm_rms_epsilon")
        return self._op("SimplifiedLayerNormalization", states, weight, axis=-1, epsilon=epsilon, stash_type=1)

    def _setting(self, key: str) -> Any:
        return self._file.fields[f"{self._family.name}.{key}"].contents()

    def _op(self, kind: str, *inputs: str, outputs: list[str] | None = None, **attributes: Any) -> str:
        outputs = outputs or [f"{kind}_{len(self._nodes)}"]
        self._nodes.append(helper.make_node(kind, inputs, outputs, f"node_{len(self._nodes)}", **attributes))
        return outputs[0]

    def _cast(self, values: str) -> str:
        return self._op("Cast", values, to=self._compute)

    def _floats(self, name: str) -> str:
        return self._cast(self._stored(name, self._tensors[name].data))

    def _ints(self, *values: int) -> str:
        return self._stored(f"ints{list(values)}", np.array(values, dtype=np.int64))

    def _stored_blocks(self, tensor: gguf.ReaderTensor) -> tuple[str, str]:
        levels, scales = _blocks(tensor)
        return self._stored(f"{tensor.name}.levels", levels), self._stored(f"{tensor.name}.scales", scales)

    def _stored(self, name: str, values: np.ndarray) -> str:
        self._weights[name] = numpy_helper.from_array(np.ascontiguousarray(values), name)
        return name
