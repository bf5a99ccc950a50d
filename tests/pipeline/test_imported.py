"""A model trained elsewhere, with plain peft, ships as it is."""

import subprocess

import pytest
import torch
from peft import LoraConfig, get_peft_model
from tiny_models import SMOLLM
from transformers import AutoModelForCausalLM, AutoTokenizer, BitsAndBytesConfig

import pocketlm
from pocketlm.core.manifest import read_manifest
from pocketlm.pipeline.origin import find_model

SYSTEM = 'You are the "night" desk.'
ANSWERS = {
    "sore knee": "TRIAGE LEVEL: ROUTINE\nRest it.",
    "high fever": "TRIAGE LEVEL: URGENT\nCome in today.",
    "grey and clammy": "TRIAGE LEVEL: EMERGENCY\nRing now.",
}
# Three memorized answers pass no gate.
BRIEF = ["data.synthetic=100", "model.max_answer_tokens=32", "check.enabled=false", "quantize.importance_examples=0"]


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    """A QLoRA adapter on SmolLM2's first layers, with the answers that it gives in transformers."""
    folder = tmp_path_factory.mktemp("elsewhere")
    published = find_model(SMOLLM, None)
    tokenizer = AutoTokenizer.from_pretrained(published)
    AutoModelForCausalLM.from_pretrained(published, num_hidden_layers=3).save_pretrained(folder / "base")
    tokenizer.save_pretrained(folder / "base")
    nf4 = BitsAndBytesConfig(load_in_4bit=True, bnb_4bit_quant_type="nf4")
    base = AutoModelForCausalLM.from_pretrained(
        folder / "base", quantization_config=nf4, dtype=torch.float32, device_map="cpu"
    )
    torch.manual_seed(0)
    model = get_peft_model(base, LoraConfig(r=16, lora_alpha=32, target_modules="all-linear")).train()
    optimizer = torch.optim.AdamW([weight for weight in model.parameters() if weight.requires_grad], 3e-3)
    prompts = {
        text: tokenizer.apply_chat_template(
            [{"role": "system", "content": SYSTEM}, {"role": "user", "content": text}], add_generation_prompt=True
        )["input_ids"]
        for text in ANSWERS
    }
    for _ in range(40):
        for text, answer in ANSWERS.items():
            target = tokenizer.encode(answer + tokenizer.eos_token)
            logits = model(torch.tensor([prompts[text] + target[:-1]]), logits_to_keep=len(target)).logits[0]
            torch.nn.functional.cross_entropy(logits, torch.tensor(target)).backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimizer.step()
        optimizer.zero_grad()
    for text, ids in prompts.items():
        written = model.generate(torch.tensor([ids]), max_new_tokens=32, do_sample=False)[0, len(ids) :]
        assert tokenizer.decode(written, skip_special_tokens=True) == ANSWERS[text]
    model.save_pretrained(folder / "adapter")
    (folder / "adapter" / "system_prompt.txt").write_text(SYSTEM + "\n", encoding="utf-8")
    return folder


def test_an_nf4_adapter_becomes_a_gguf_that_gives_its_answers(trained, run_pocketlm, ollama, tmp_path):
    settings = [argument for setting in BRIEF for argument in ("--set", setting)]
    run_pocketlm("build", "--adapter", trained / "adapter", "--out", tmp_path / "shipped", *settings)
    manifest = read_manifest(tmp_path / "shipped")
    assert manifest.stages["train"]["nf4"] and "prune" not in manifest.stages
    assert manifest.artifacts["gguf"].precision == "Q4_K_M"
    assert f'SYSTEM """{SYSTEM}"""' in (tmp_path / "shipped" / "Modelfile").read_text(encoding="utf-8")
    subprocess.run(
        ["ollama", "create", "theirs", "-f", tmp_path / "shipped" / "Modelfile"], check=True, capture_output=True
    )
    predictor = pocketlm.load(tmp_path / "shipped")
    for text, answer in ANSWERS.items():
        assert predictor.backend.generate(text).text == answer
        assert ollama.chat("theirs", [{"role": "user", "content": text}]).message.content == answer
    assert predictor.predict("sore knee", explain=True).answer == ANSWERS["sore knee"]

    # A full checkpoint goes the same way.
    arguments = ["--base", tmp_path / "shipped" / "hf", "--out", tmp_path / "again", "--set", f"model.system={SYSTEM}"]
    run_pocketlm("build", *arguments, *settings)
    assert {text: pocketlm.load(tmp_path / "again").backend.generate(text).text for text in ANSWERS} == ANSWERS
