import json

import pytest
import torch
from peft import LoraConfig, get_peft_model
from safetensors.torch import load_file
from tiny_models import FAMILIES, random_model, token_ids

from pocketlm.compress.merge import copy_adapter, merge_adapter, round_to_nf4
from pocketlm.core.checkpoints import load_model
from pocketlm.core.errors import InputError


def trained_adapter(model, folder):
    adapted = get_peft_model(model, LoraConfig(r=4, target_modules="all-linear", init_lora_weights=False)).eval()
    adapted.save_pretrained(folder, save_embedding_layers=False)
    return adapted


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("nf4", [False, True])
def test_merged_equals_unmerged(family, nf4, tmp_path, monkeypatch):
    monkeypatch.setattr("pocketlm.core.checkpoints.has_bf16", lambda _: False)
    random_model(family, vocab_size=2048, hidden_size=192).save_pretrained(tmp_path)
    plain = load_model(tmp_path)
    ids = token_ids().to(plain.device)
    before = plain(ids).logits
    unmerged = trained_adapter(load_model(tmp_path, nf4), tmp_path / "adapter")
    merged = merge_adapter(round_to_nf4(plain) if nf4 else plain, tmp_path / "adapter")
    with torch.no_grad():
        expected = unmerged(ids).logits
    assert (expected - before).abs().max() > 1
    torch.testing.assert_close(merged(ids).logits, expected, atol=2e-3, rtol=0)
    assert merged.lm_head.weight is merged.model.embed_tokens.weight


@pytest.mark.filterwarnings("ignore::UserWarning:peft")
@pytest.mark.parametrize("target", ["lm_head", "embed_tokens"])
def test_an_adapter_on_one_of_two_tied_tables_changes_that_one_only(target, tmp_path):
    config = LoraConfig(r=4, target_modules=[target], init_lora_weights=False)
    unmerged = get_peft_model(random_model("llama", vocab_size=2048), config).eval()
    unmerged.save_pretrained(tmp_path, save_embedding_layers=False)
    merged = merge_adapter(random_model("llama", vocab_size=2048), tmp_path)
    torch.testing.assert_close(merged(token_ids()).logits, unmerged(token_ids()).logits, atol=2e-3, rtol=0)
    assert not merged.config.tie_word_embeddings


@pytest.mark.parametrize("other", [{"num_hidden_layers": 3}, {"num_hidden_layers": 5}, {"intermediate_size": 64}])
def test_an_adapter_of_another_model_is_refused(other, tmp_path):
    trained_adapter(random_model("llama", vocab_size=2048), tmp_path)
    with pytest.raises(InputError, match="does not fit"):
        merge_adapter(random_model("llama", vocab_size=2048, **other), tmp_path)


def test_a_pickled_adapter_is_converted_on_import_and_never_read_later(tmp_path):
    unmerged = trained_adapter(random_model("llama", vocab_size=2048), tmp_path / "old")
    weights = tmp_path / "old" / "adapter_model.safetensors"
    torch.save(load_file(weights), weights.with_suffix(".bin"))
    weights.unlink()
    with pytest.raises(InputError, match="safetensors"):
        merge_adapter(random_model("llama", vocab_size=2048), tmp_path / "old")
    copy_adapter(tmp_path / "old", tmp_path / "new")
    assert not [*(tmp_path / "new").glob("*.bin")]
    merged = merge_adapter(random_model("llama", vocab_size=2048), tmp_path / "new")
    torch.testing.assert_close(merged(token_ids()).logits, unmerged(token_ids()).logits, atol=2e-3, rtol=0)


def test_a_checkpoints_own_code_is_never_run(tmp_path):
    random_model("llama", vocab_size=2048).save_pretrained(tmp_path)
    (tmp_path / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')", encoding="utf-8")
    own = {"model_type": "own", "auto_map": {"AutoConfig": "own.Config", "AutoModelForCausalLM": "own.Model"}}
    (tmp_path / "config.json").write_text(json.dumps(own), encoding="utf-8")
    with pytest.raises(InputError, match="custom code"):
        load_model(tmp_path)
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("claim", [{"num_hidden_layers": 3}, {"num_hidden_layers": 5}, {"num_attention_heads": 3}])
def test_a_checkpoint_that_disagrees_with_its_config_is_refused(claim, tmp_path):
    model = random_model("llama", vocab_size=2048)
    model.save_pretrained(tmp_path)
    model.config.update(claim)
    model.config.save_pretrained(tmp_path)
    with pytest.raises(InputError, match=r"disagree with its config.*layers"):
        load_model(tmp_path)
