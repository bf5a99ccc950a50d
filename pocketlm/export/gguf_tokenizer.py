"""A byte-level BPE tokenizer as GGUF metadata."""

import json
from typing import Any

import gguf
from tokenizers import Tokenizer

from pocketlm.core.chat import ChatFormat
from pocketlm.core.errors import InputError

_WORDS = r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|%s| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
# llama.cpp's name for each way of splitting text. Its own converter goes by token ids, which trimming changes.
_PRE_TOKENIZERS = {
    ("ByteLevel",): "gpt-2",
    ("Digits", "ByteLevel"): "smollm",
    (_WORDS % r"\p{N}", "ByteLevel"): "qwen2",
    (_WORDS % r"\p{N}{1,3}", "ByteLevel"): "llama-bpe",
}


def pre_tokenizer_name(spec: dict[str, Any]) -> str:
    splitter = spec["pre_tokenizer"] or {"type": "none"}
    steps = tuple(
        step.get("pattern", {}).get("Regex", step["type"]) for step in splitter.get("pretokenizers", [splitter])
    )
    if steps not in _PRE_TOKENIZERS:
        raise InputError(f"This tokenizer splits text in a way that cannot be exported to GGUF: {steps}")
    return _PRE_TOKENIZERS[steps]


def add_tokenizer(writer: gguf.GGUFWriter, tokenizer: Tokenizer, chat: ChatFormat, rows: int) -> None:
    spec = json.loads(tokenizer.to_str())
    tokens, kinds = [f"[PAD{row}]" for row in range(rows)], [gguf.TokenType.UNUSED] * rows
    for token, row in spec["model"]["vocab"].items():
        tokens[row], kinds[row] = token, gguf.TokenType.NORMAL
    for added in spec["added_tokens"]:
        tokens[added["id"]] = added["content"]
        kinds[added["id"]] = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
    stop = tokens.index(chat.stop)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(pre_tokenizer_name(spec))
    writer.add_token_list(tokens)
    writer.add_token_types(kinds)
    writer.add_token_merges([" ".join(pair) for pair in spec["model"]["merges"]])
    writer.add_eos_token_id(stop)
    # Left unset, BOS defaults to token 11. It is never added: the template spells any BOS itself.
    writer.add_bos_token_id(stop)
    writer.add_add_bos_token(False)
    writer.add_chat_template(chat.jinja())
