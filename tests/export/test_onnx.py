import json
import shutil

import gguf
import numpy as np
import onnx
import pytest
import torch
from tiny_models import cases, tiny_checkpoint, token_ids

import pocketlm
from benchmarks import optimum_env
from pocketlm.export.gguf_writer import tensor_names, write_gguf
from pocketlm.export.onnx_writer import write_onnx
from pocketlm.runtime.loading import file_backend
from pocketlm.runtime.onnx_decoder import OnnxDecoder

LLAMA3 = {"rope_type": "llama3", "rope_theta": 5e4, "factor": 8.0, "low_freq_factor": 1.0, "high_freq_factor": 4.0}
SHAPES = [
    ("llama", {}),
    ("llama", {"tie_word_embeddings": False, "rope_parameters": LLAMA3 | {"original_max_position_embeddings": 64}}),
    ("qwen2", {}),
    ("qwen3", {"num_attention_heads": 4, "num_key_value_heads": 2}),  # as pruned: 4 × 32 is not its width
]


def exported(checkpoint, folder, precision="F16"):
    checkpoint.save(folder)
    write_gguf(checkpoint, folder / "model.gguf", "tiny", precision)
    write_onnx(folder / "model.gguf", folder, folder / "onnx")
    return folder / "onnx"


def in_steps(decoder, ids):
    """A prompt, single steps, a wrong turn that is taken back, and several tokens at once."""
    parts = [decoder.extend(ids[:500], 500), *(decoder.extend([token], 1) for token in ids[500:504])]
    decoder.extend([7, 8, 9], 0)
    decoder.rewind(504)
    return np.concatenate([*parts, decoder.extend(ids[504:], len(ids) - 504)])


@pytest.mark.parametrize(("family", "changes"), SHAPES)
def test_float_logits_match_transformers_over_a_prompt_and_cached_steps(family, changes, tmp_path):
    checkpoint, ids = tiny_checkpoint(family, **changes), token_ids(520, 1)
    with torch.no_grad():
        for weight in checkpoint.model.parameters():
            weight.copy_(weight.half())  # as it is stored
        expected = checkpoint.model(ids).logits[0]
    found = in_steps(OnnxDecoder(exported(checkpoint, tmp_path), 640), ids[0].tolist())
    np.testing.assert_allclose(found, expected, atol=2e-3)


@pytest.mark.parametrize("precision", ["Q4_0", "Q8_0"])
def test_the_ggufs_very_blocks_are_carried_over_and_stored_once(precision, tmp_path):
    checkpoint, ids = tiny_checkpoint("qwen3"), token_ids(520, 1)
    folder, names = exported(checkpoint, tmp_path, precision), tensor_names(checkpoint.model.config)
    stored = {tensor.name: tensor for tensor in gguf.GGUFReader(tmp_path / "model.gguf").tensors}
    with torch.no_grad():
        for name, weight in checkpoint.model.named_parameters():
            weight.copy_(torch.tensor(gguf.dequantize(stored[names[name]].data, stored[names[name]].tensor_type)))
        expected = checkpoint.model(ids).logits[0].numpy()
    # What is left is the rounding of activations to 8 bits. Other 4-bit blocks would be several times further off.
    assert np.abs(in_steps(OnnxDecoder(folder, 640), ids[0].tolist()) - expected).mean() < 0.05 * expected.std()
    assert (folder / "model.onnx_data").stat().st_size <= sum(tensor.n_bytes for tensor in stored.values()) + 4096
    products = [node for node in onnx.load(folder / "model.onnx").graph.node if node.op_type.startswith("MatMul")]
    assert {onnx.helper.get_node_attr_value(node, "accuracy_level") for node in products} == {4}


def test_the_fp16_graph_for_cuda_reads_the_same_weights(tmp_path):
    folder, ids = exported(tiny_checkpoint("qwen3"), tmp_path, "Q4_0"), token_ids(520, 1)[0].tolist()
    expected = in_steps(OnnxDecoder(folder, 640), ids)
    shutil.copyfile(folder / "cuda.onnx", folder / "model.onnx")  # so that the CPU runs it
    assert 0 < np.abs(in_steps(OnnxDecoder(folder, 640), ids) - expected).mean() < 0.08 * expected.std()


def test_optimum_generates_from_our_folder_and_from_its_own_export(smoke_bundle, program, tmp_path):
    program(optimum_env.PYTHON)
    texts = [case.text for case in cases() if case.split == "test"][:6]
    exports = {"onnx": smoke_bundle / "onnx", "torch": optimum_env.optimum_export(smoke_bundle / "hf", tmp_path)}
    for name, folder in exports.items():
        ours = pocketlm.load(smoke_bundle, name).backend
        theirs = optimum_env.optimum_answers(folder, texts)["answers"]
        assert sum(answer == ours.generate(text).text for answer, text in zip(theirs, texts, strict=True)) >= 5


def test_optimum_runs_a_qwen3_whose_heads_do_not_fill_its_width(program, tmp_path):
    program(optimum_env.PYTHON)
    checkpoint = tiny_checkpoint("qwen3", num_attention_heads=4, num_key_value_heads=2)
    checkpoint.prompt.max_answer_tokens = 12
    folder = exported(checkpoint, tmp_path)
    assert json.loads((folder / "config.json").read_bytes())["hidden_size"] == 4 * 32  # so it needs no help
    expected = file_backend(folder, checkpoint.prompt).generate("a dry cough").text
    assert optimum_env.optimum_answers(folder, ["a dry cough"])["answers"] == [expected]
