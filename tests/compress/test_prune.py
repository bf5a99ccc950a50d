import copy
import subprocess
import sys

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from tiny_models import FAMILIES, language_losses, logits_of, random_model, tiny_checkpoint, token_ids

from pocketlm.compress.importance import important_layers, taylor_importance
from pocketlm.compress.plan import Pruning, pruned_shape
from pocketlm.compress.prune import prune
from pocketlm.core.checkpoints import Checkpoint
from pocketlm.core.errors import InputError
from pocketlm.core.families import Shape, read_shape
from pocketlm.export.gguf_writer import write_gguf
from pocketlm.export.onnx_writer import write_onnx

QWEN3 = Shape("qwen3", layers=28, heads=16, kv_heads=8, head_dim=128, hidden=1024, ffn=3072, vocabulary=151936)
SMOLLM = Shape("llama", layers=30, heads=9, kv_heads=3, head_dim=64, hidden=576, ffn=1536, vocabulary=49152)


def cut(model, **plan):
    config, plan = model.config, Pruning(**plan)
    shape = Shape(config.model_type, 4, 6, 3, config.head_dim, 96, 192, config.vocab_size)
    return prune(model, plan, pruned_shape(shape, plan), language_losses)[0]


def others(kept, total):
    return sorted(set(range(total)) - set(kept))


@torch.no_grad()
def masked(model, kept):
    decoder, gone = model.model, others(kept.hidden, 96)
    decoder.embed_tokens.weight[:, gone] = 0
    for index, layer in enumerate(decoder.layers):
        attention, mlp = layer.self_attn.o_proj.weight, layer.mlp.down_proj.weight
        place = kept.layers.index(index) if index in kept.layers else None
        attention.view(96, 6, -1)[:, others([] if place is None else kept.heads[place], 6)] = 0
        mlp[:, others([] if place is None else kept.ffn[place], 192)] = 0
        attention[gone], mlp[gone] = 0, 0
    return model


@pytest.mark.parametrize("family", FAMILIES)
@settings(max_examples=12)
@given(
    layers=st.integers(0, 3),
    heads=st.sampled_from(["0%", "30%", "50%", "70%"]),
    ffn=st.sampled_from([0, 32, 128]),
    hidden=st.sampled_from([0, 32]),
)
def test_pruned_logits_equal_a_masked_models(family, layers, heads, ffn, hidden):
    model = random_model(family, vocab_size=2048)
    whole = copy.deepcopy(model)
    kept = cut(model, remove={"layers": layers, "heads": heads, "ffn": ffn, "hidden": hidden})
    assert len(model.model.layers) == 4 - layers
    torch.testing.assert_close(model(token_ids()).logits, masked(whole, kept)(token_ids()).logits, atol=1e-4, rtol=1e-4)


@settings(max_examples=15)
@given(family=st.sampled_from(FAMILIES), shares=st.tuples(*[st.integers(0, 99)] * 4))
def test_any_valid_plan_reloads_and_exports(family, shares, tmp_path_factory):
    checkpoint, folder = tiny_checkpoint(family), tmp_path_factory.mktemp("cut")
    parts = zip(("layers", "heads", "ffn", "hidden"), shares, strict=True)
    cut(checkpoint.model, remove={part: f"{share}%" for part, share in parts})
    checkpoint.save(folder)
    expected, reloaded = checkpoint.model(token_ids()).logits[0].detach(), Checkpoint.load(folder)
    write_gguf(reloaded, folder / "cut.gguf", "cut", "F16")
    write_onnx(folder / "cut.gguf", folder, folder / "onnx")
    for exported in ("cut.gguf", "onnx"):
        assert (torch.tensor(logits_of(folder / exported)) - expected).norm() < 0.01 * expected.norm()


@pytest.mark.parametrize("family", FAMILIES)
def test_a_pruned_model_reloads_in_stock_transformers(family, tmp_path):
    checkpoint = tiny_checkpoint(family)
    cut(checkpoint.model, remove={"layers": 2, "heads": 2, "ffn": 64, "hidden": 32}, which_layers="middle")
    checkpoint.save(tmp_path)
    torch.save((token_ids(), checkpoint.model(token_ids()).logits), tmp_path / "expected.pt")
    script = """
import sys, torch
from transformers import AutoModelForCausalLM, AutoTokenizer
model, tokenizer = AutoModelForCausalLM.from_pretrained(sys.argv[1]), AutoTokenizer.from_pretrained(sys.argv[1])
ids, expected = torch.load(sys.argv[1] + "/expected.pt")
torch.testing.assert_close(model(ids).logits, expected)
assert model.lm_head.weight is model.model.embed_tokens.weight
assert len(tokenizer) == model.config.vocab_size and tokenizer.eos_token_id == model.generation_config.eos_token_id
cached, uncached = (model.generate(ids[:1], max_new_tokens=12, use_cache=flag) for flag in (True, False))
assert torch.equal(cached, uncached)
"""
    subprocess.run([sys.executable, "-c", script, tmp_path], check=True)
    shape = read_shape(tmp_path)
    assert (shape.layers, shape.heads, shape.kv_heads, shape.hidden, shape.ffn, shape.vocabulary) == (
        2,
        4,
        2,
        64,
        128,
        2048,
    )


def test_parts_that_do_nothing_are_the_least_important():
    model = random_model("qwen3", vocab_size=2048)
    first, idle = model.model.layers[0], model.model.layers[2]
    with torch.no_grad():
        first.self_attn.o_proj.weight[:, 32:64] = first.mlp.down_proj.weight[:, 7] = 0
        idle.self_attn.o_proj.weight.zero_()
        idle.mlp.down_proj.weight.zero_()
    scores = taylor_importance(model, language_losses)
    assert (scores.layers.argmin(), scores.heads[0].argmin(), scores.ffn[0].argmin()) == (2, 1, 7)

    teacher = model(token_ids()).logits.detach().softmax(dim=-1)

    def drift(student):
        yield -(teacher * student(token_ids(), use_cache=False).logits.log_softmax(dim=-1)).sum()

    assert important_layers(model, drift, 3, pinned=[]) == [0, 1, 3]
    assert 2 in important_layers(model, drift, 3, pinned=[2])


def test_forty_percent_of_the_heads_and_five_middle_layers_is_one_plan():
    shape = pruned_shape(QWEN3, Pruning(remove={"heads": "40%", "layers": 5}, which_layers="middle"))
    assert (shape.layers, shape.heads, shape.kv_heads, shape.head_dim) == (23, 10, 5, 128)


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        ({"remove": {"heads": 2}}, "prune.remove.heads: .* 0, 3, 5, 6, 7, 8$"),
        ({"remove": {"layers": 30}}, "prune.remove.layers"),
        ({"remove": {"ffn": 100}}, "prune.remove.ffn: .* 0, 32, 64"),
        ({"remove": {"layers": 1}, "keep_layers": [30]}, "prune.keep_layers"),
        ({"remove": {"layers": 29}, "keep_layers": [0, 1]}, "prune.keep_layers"),
    ],
)
def test_an_impossible_plan_names_its_key(plan, message):
    with pytest.raises(InputError, match=message):
        pruned_shape(SMOLLM, Pruning(**plan))
