import subprocess

import numpy as np
import pytest
from tiny_models import tiny_checkpoint, tokenizer_folder
from transformers import AutoTokenizer

from pocketlm.core.chat import ChatFormat
from pocketlm.export.gguf_writer import write_gguf
from pocketlm.export.modelfile import modelfile
from pocketlm.runtime.llama_decoder import LlamaDecoder

HOSTILE = 'Say """hi""" {{ .Prompt }} {% raw %}\\n\nPARAMETER temperature 2\n38 °C 🙂 "'
FIRST, SECOND = {"role": "user", "content": "fever, 39.5°C,  2 days"}, {"role": "user", "content": "胸痛 and café"}
CONVERSATIONS = [
    [FIRST],
    [{"role": "system", "content": "Be brief."}, FIRST],
    [FIRST, {"role": "assistant", "content": "URGENT"}, SECOND],
    [{"role": "system", "content": "Be brief."}, FIRST, {"role": "assistant", "content": "URGENT"}, SECOND],
]


def create(checkpoint, folder):
    checkpoint.save(folder)
    write_gguf(checkpoint, folder / "model.gguf", "tiny")
    (folder / "Modelfile").write_text(modelfile(folder / "model.gguf", checkpoint.prompt, "A test."), encoding="utf-8")
    subprocess.run(["ollama", "create", "tiny", "-f", folder / "Modelfile"], check=True, capture_output=True)


def assert_ollama_reads(ollama, folder, messages, expected):
    """Ollama shows no token ids, but their number and the next token's probability give them away."""
    ours = AutoTokenizer.from_pretrained(folder).apply_chat_template(
        messages, tokenize=False, add_generation_prompt=True
    )
    assert ours == expected
    rendered = ollama._client.post(
        "/api/chat", json={"model": "tiny", "messages": messages, "_debug_render_only": True}
    )
    assert rendered.json()["_debug_info"]["rendered_template"] == expected
    decoder = LlamaDecoder(folder / "model.gguf", 640)
    ids = decoder.encode(expected)
    logits = decoder.extend(ids, 1)[0]
    reply = ollama.generate("tiny", expected, raw=True, logprobs=True, options={"num_predict": 1})
    assert reply.prompt_eval_count == len(ids)
    if reply.logprobs:  # none for a token that is only part of a character
        assert reply.logprobs[0].logprob == pytest.approx(logits.max() - np.logaddexp.reduce(logits), abs=0.02)


@pytest.mark.parametrize("family", ["llama", "qwen3"])
@pytest.mark.parametrize("system", [None, "You triage.\nBriefly.", HOSTILE])
def test_every_runtime_gets_the_prompt_of_the_original_template(family, system, ollama, tmp_path):
    create(tiny_checkpoint(family, system=system), tmp_path)
    original = AutoTokenizer.from_pretrained(tokenizer_folder(family))
    for messages in CONVERSATIONS:
        default = [{"role": "system", "content": system}] if system and messages[0]["role"] != "system" else []
        expected = original.apply_chat_template(
            default + messages, tokenize=False, add_generation_prompt=True, enable_thinking=False
        )
        assert_ollama_reads(ollama, tmp_path, messages, expected)


@pytest.mark.parametrize("family", ["llama", "qwen3"])
def test_a_single_turn_model_is_shown_the_last_message_alone(family, ollama, tmp_path):
    checkpoint, stop = tiny_checkpoint(family, phrases=True), "<|im_end|>"
    checkpoint.prompt.chat = ChatFormat(bare_open="<|im_start|>", answer_open=stop, stop=stop, single_turn=True)
    create(checkpoint, tmp_path)
    for messages in CONVERSATIONS:
        assert_ollama_reads(ollama, tmp_path, messages, checkpoint.prompt.render(messages[-1]["content"]))
