import gguf
import numpy as np
import pytest
import torch
from hypothesis import example, given, settings
from hypothesis import strategies as st
from tiny_models import (
    FAMILIES,
    PHRASES,
    cases,
    language_losses,
    logits_of,
    parent_tokenizer,
    tiny_checkpoint,
    token_ids,
)
from transformers import AutoTokenizer

from pocketlm.compress.q4_0 import Q4Blocks
from pocketlm.compress.quantize import as_q4_0, fit_q4_0, importance_matrix
from pocketlm.core.prompt import normalized
from pocketlm.export.gguf_files import OutputRow, bits_per_weight, pack_gguf
from pocketlm.export.gguf_writer import tensor_names, write_gguf
from pocketlm.runtime.llama_decoder import LlamaDecoder

LLAMA3_ROPE = {
    "rope_type": "llama3",
    "rope_theta": 500000.0,
    "factor": 32.0,
    "low_freq_factor": 1.0,
    "high_freq_factor": 4.0,
    "original_max_position_embeddings": 128,
}
WIDE = {
    "hidden_size": 256,
    "intermediate_size": 256,
    "num_attention_heads": 8,
    "num_key_value_heads": 4,
    "initializer_range": 0.04,
}


def error(found, expected):
    return np.linalg.norm(found - expected, axis=-1) / np.linalg.norm(expected, axis=-1)


@pytest.mark.parametrize(
    ("family", "changes"),
    [
        *((family, {}) for family in FAMILIES),
        ("qwen2", {"num_attention_heads": 4, "num_key_value_heads": 2}),
        ("llama", {"tie_word_embeddings": False}),
        ("llama", {"rope_parameters": LLAMA3_ROPE}),
    ],
)
def test_f16_logits_match_transformers_at_512_tokens(family, changes, tmp_path):
    checkpoint = tiny_checkpoint(family, **changes)
    write_gguf(checkpoint, tmp_path / "f16.gguf", "tiny")
    expected = checkpoint.model(token_ids(512)[:1]).logits[0].detach().numpy()
    assert error(logits_of(tmp_path / "f16.gguf", 512), expected).max() < 0.02
    names = {tensor.name for tensor in gguf.GGUFReader(tmp_path / "f16.gguf").tensors}
    assert ("output.weight" in names) != checkpoint.model.config.tie_word_embeddings


@pytest.mark.parametrize(
    ("precision", "bits", "tolerance"),
    [("Q8_0", 8.5, 0.05), ("Q4_0", 5.5, 0.35), ("IQ4_NL", 5.3, 0.3), ("Q4_K_M", 5.5, 0.3)],
)
def test_each_type_has_its_size_and_stays_close(precision, bits, tolerance, tmp_path):
    checkpoint, path = tiny_checkpoint("qwen3", **WIDE), tmp_path / "model.gguf"
    if precision in ("Q8_0", "Q4_0"):
        write_gguf(checkpoint, path, "tiny", precision)
    else:
        write_gguf(checkpoint, tmp_path / "f16.gguf", "tiny")
        names = tensor_names(checkpoint.model.config)
        importance = {names[name]: row for name, row in importance_matrix(checkpoint.model, language_losses).items()}
        pack_gguf(tmp_path / "f16.gguf", path, precision, importance)
        pack_gguf(tmp_path / "f16.gguf", tmp_path / "blind.gguf", precision, {})
        assert path.read_bytes()[-9999:] != (tmp_path / "blind.gguf").read_bytes()[-9999:]
    assert bits_per_weight(path) == pytest.approx(bits, abs=0.3)
    assert error(logits_of(path), checkpoint.model(token_ids()[:1]).logits[0].detach().numpy()).mean() < tolerance


@given(st.integers(0, 1000), st.sampled_from([0, 1e-6, 0.02, 30]))
def test_training_sees_the_very_values_that_are_packed(seed, scale):
    torch.manual_seed(seed)
    inputs = torch.randn(20, 64)
    blocks = Q4Blocks.fitted(torch.randn(8, 64) * scale, inputs.T @ inputs)
    blocks.growth.data.normal_(std=0.1)
    assert np.array_equal(blocks().detach(), gguf.dequantize(blocks.packed().numpy(), gguf.GGMLQuantizationType.Q4_0))


def test_fitted_blocks_beat_plain_rounding_on_new_inputs_of_the_same_kind():
    torch.manual_seed(0)
    weight, kind = torch.randn(32, 128), gguf.GGMLQuantizationType.Q4_0
    seen, new = (torch.randn(1000, 24) @ torch.randn(24, 128) + 0.3 * torch.randn(1000, 128)).chunk(2)
    plain = torch.tensor(gguf.dequantize(gguf.quantize(weight.numpy(), kind), kind))
    fitted = Q4Blocks.fitted(weight, seen.T @ seen)()
    assert (new @ (fitted - weight).T).square().sum() < (new @ (plain - weight).T).square().sum() / 4


def test_fitting_in_several_passes_gives_the_same_blocks(monkeypatch):
    model = tiny_checkpoint("qwen3").model
    at_once = fit_q4_0(model, language_losses)
    monkeypatch.setattr("pocketlm.compress.quantize._COVARIANCE_NUMBERS", 150_000)
    in_parts = fit_q4_0(model, language_losses)
    assert at_once.keys() == in_parts.keys() and all(torch.equal(at_once[name](), in_parts[name]()) for name in at_once)


def test_only_a_matrix_that_is_worth_it_stays_at_8_bits(tmp_path):
    checkpoint = tiny_checkpoint("llama")
    assert "model.layers.2.self_attn.v_proj.weight" in fit_q4_0(checkpoint.model, language_losses)
    checkpoint.model.model.layers[2].self_attn.v_proj.weight.data[:, ::32] *= 50  # coarsens every block of it
    checkpoint.model.model.layers[2].input_layernorm.weight.data[::32] /= 50
    blocks = fit_q4_0(checkpoint.model, language_losses)
    write_gguf(checkpoint, tmp_path / "model.gguf", "tiny", "Q4_0", {name: b.packed() for name, b in blocks.items()})
    finer = [t.name for t in gguf.GGUFReader(tmp_path / "model.gguf").tensors if t.tensor_type.name == "Q8_0"]
    assert {"token_embd.weight", "blk.2.attn_v.weight"} <= set(finer) and len(finer) < 5


@pytest.mark.parametrize("family", FAMILIES)
def test_the_q4_0_file_computes_what_training_computed(family, tmp_path):
    checkpoint = tiny_checkpoint(family, **WIDE)
    model, ids = checkpoint.model, token_ids()[:1]
    blocks = fit_q4_0(model, language_losses)
    with as_q4_0(model, blocks):
        model(ids).logits.sum().backward()
        torch.optim.Adam([matrix.growth for matrix in blocks.values()], 0.05).step()
        trained = model(ids).logits[0].detach().numpy()
    write_gguf(checkpoint, tmp_path / "model.gguf", "tiny", "Q4_0", {name: b.packed() for name, b in blocks.items()})
    found, floats = logits_of(tmp_path / "model.gguf"), tiny_checkpoint(family, **WIDE).model(ids).logits[0].detach()
    assert error(found, trained).mean() < error(found, floats.numpy()).mean() / 4


def test_shifting_a_row_moves_that_logit_alone(tmp_path):
    path = tmp_path / "model.gguf"
    write_gguf(tiny_checkpoint("llama", tie_word_embeddings=False), path, "tiny", "Q4_0")
    before = logits_of(path)
    OutputRow(path, 5).shift(np.full(96, 0.1))
    assert np.flatnonzero((logits_of(path) != before).any(axis=0)).tolist() == [5]


@pytest.fixture(
    scope="module", params=[(family, phrases) for family in ("llama", "qwen3") for phrases in (False, True)]
)
def tokenizers(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("trimmed")
    checkpoint = tiny_checkpoint(*request.param)
    checkpoint.save(folder)
    write_gguf(checkpoint, folder / "model.gguf", "tiny")
    decoder = LlamaDecoder(folder / "model.gguf", 640)
    return checkpoint, decoder, AutoTokenizer.from_pretrained(folder), parent_tokenizer(request.param[0])


AWKWARD = [" ", "  ", "\n", "\r\n", "\t", "'s", "'LL", "38.5°C", "1234", "é", "<|im_end|>", "<think>", "<|", *PHRASES]
TEXTS = st.lists(st.text(st.characters(exclude_categories=["Cs", "Cn"])) | st.sampled_from(AWKWARD)).map("".join)


@settings(max_examples=400)
@given(text=TEXTS)
@example(text=".\x06.")
def test_token_ids_match_across_runtimes_after_trimming(tokenizers, text):
    checkpoint, decoder, stock, parent = tokenizers
    text = normalized(text)
    ids = checkpoint.tokenizer.encode(text).ids
    assert decoder.encode(text) == stock.encode(text) == ids
    assert max(ids, default=0) < checkpoint.model.config.vocab_size == 2048
    if parent.decode(parent.encode(text).ids, skip_special_tokens=False) == text:
        assert checkpoint.tokenizer.decode(ids, skip_special_tokens=False) == text


@given(text=TEXTS)
def test_a_users_text_never_becomes_a_control_token(tokenizers, text):
    checkpoint, decoder, *_ = tokenizers
    added = checkpoint.tokenizer.get_added_tokens_decoder()

    def controls(case):
        return [token for token in decoder.encode(checkpoint.prompt.render(case)) if token in added]

    assert controls(text) == controls("cough")


def test_trimming_keeps_the_tasks_text_about_as_short(tokenizers):
    checkpoint, _, _, parent = tokenizers
    text = " ".join(case.text for case in cases())
    assert len(checkpoint.tokenizer.encode(text).ids) < 1.5 * len(parent.encode(text).ids)
