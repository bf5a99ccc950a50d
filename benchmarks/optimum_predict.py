"""An ONNX folder in optimum, which needs an environment of its own. It imports nothing of ours.

python optimum_predict.py FOLDER < TEXTS.json prints each text's answer, and the mean times of a level and an answer.
"""

import json
import os
import sys
import time
from typing import Any

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

from optimum.onnxruntime import ORTModelForCausalLM
from transformers import AutoTokenizer


def answers(model: Any, tokenizer: Any, texts: list[str], **limit: int) -> tuple[list[str], float]:
    started, written = time.perf_counter(), []
    for text in texts:
        turn = [{"role": "user", "content": text}]
        inputs = tokenizer.apply_chat_template(turn, add_generation_prompt=True, return_dict=True, return_tensors="pt")
        tokens = model.generate(inputs["input_ids"], attention_mask=inputs["attention_mask"], do_sample=False, **limit)
        written.append(tokenizer.decode(tokens[0, inputs["input_ids"].shape[1] :], skip_special_tokens=True))
    return written, 1000 * (time.perf_counter() - started) / len(texts)


if __name__ == "__main__":
    loaded = (
        ORTModelForCausalLM.from_pretrained(sys.argv[1], file_name="model.onnx"),
        AutoTokenizer.from_pretrained(sys.argv[1]),
    )
    config = loaded[0].config
    if config.hidden_size != config.num_attention_heads * config.head_dim:  # which optimum assumes of its own export
        loaded[0].embed_size_per_head = config.head_dim
    cases = json.load(sys.stdin)
    answers(*loaded, cases[:1], max_new_tokens=2)
    _, level_ms = answers(*loaded, cases, max_new_tokens=1)
    whole, answer_ms = answers(*loaded, cases)
    print(json.dumps({"answers": whole, "level_ms": level_ms, "answer_ms": answer_ms}))
