"""Reading a model's tokenizer and chat template, and working out how to prompt it."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from jinja2 import TemplateError
from tokenizers import Tokenizer
from transformers import AutoTokenizer

from pocketlm.core.chat import ChatFormat
from pocketlm.core.errors import InputError
from pocketlm.core.prompt import LabelToken, Prompt
from pocketlm.core.sequences import shared_length

_SYSTEM, _FIRST, _REPLY, _LAST = "§system§", "§first§", "§reply§", "§last§"


def read_tokenizer(folder: Path, any_kind: bool = False) -> Tokenizer:
    # The published file comes first: transformers rebuilds SmolLM2's without its rule for digits.
    file = folder / "tokenizer.json"
    source = file.read_text(encoding="utf-8") if file.is_file() else _auto_tokenizer(folder).backend_tokenizer.to_str()
    try:
        tokenizer = Tokenizer.from_str(source)
    except Exception as error:  # the library has no class of its own
        raise InputError(f"Cannot read the tokenizer in {folder}: {error}") from error
    tokenizer.no_padding()
    tokenizer.no_truncation()
    if not any_kind and (json.loads(source)["model"]["type"] != "BPE" or tokenizer.token_to_id("Ġ") is None):
        raise InputError(f"{folder} has no byte-level BPE tokenizer, the only kind that is supported")
    return tokenizer


def _auto_tokenizer(folder: Path) -> Any:
    try:
        return AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot load the tokenizer in {folder}: {error}") from error


def read_chat_format(folder: Path, system: str | None, template: str | None = None) -> ChatFormat:
    """The folder's chat template, cut into its literal pieces by rendering marked conversations."""
    tokenizer = _auto_tokenizer(folder)
    tokenizer.chat_template = template or tokenizer.chat_template

    def render(**turns: str) -> str:
        messages = [{"role": role.rstrip("_"), "content": content} for role, content in turns.items()]
        return str(
            tokenizer.apply_chat_template(messages, tokenize=False, add_generation_prompt=True, enable_thinking=False)
        )

    try:
        bare_open, answer_open = render(user=_LAST).split(_LAST)
        system_open, rest = render(system=_SYSTEM, user=_FIRST, assistant=_REPLY, user_=_LAST).split(_SYSTEM)
        system_close, rest = rest.split(_FIRST)
        reply_open, rest = rest.split(_REPLY)
        reply_close, _ = rest.split(_LAST)
    except (ValueError, TemplateError) as error:
        raise InputError(
            f"{folder} has no chat template that takes system, user and assistant turns: {error}"
        ) from error
    closers = (token for token in tokenizer.get_added_vocab() if reply_close.lstrip().startswith(token))
    return ChatFormat(
        system_open=system_open,
        system_close=system_close,
        bare_open=bare_open,
        reply_open=reply_open,
        reply_close=reply_close,
        answer_open=answer_open,
        stop=max(closers, key=len, default=tokenizer.eos_token),
        system=system,
    )


def plain_format(folder: Path, system: str | None) -> ChatFormat:
    """For a model with no chat template that will do."""
    tokenizer = _auto_tokenizer(folder)
    if not tokenizer.eos_token:
        raise InputError(f"The tokenizer in {folder} has no end token")
    start = tokenizer.bos_token or ""
    return ChatFormat(
        system_open=start,
        system_close="\n\nCase:\n",
        bare_open=f"{start}Case:\n",
        answer_open="\n\nAnswer:\n",
        stop=tokenizer.eos_token,
        system=system,
        single_turn=True,
    )


def encoder_format(folder: Path, tokenizer: Tokenizer, system: str | None) -> ChatFormat:
    """The tokens that an encoder's tokenizer puts around a text. A system prompt stands before the text."""
    marked = tokenizer.encode("a")
    before, _, after = "".join(
        token if special else "\0" for token, special in zip(marked.tokens, marked.special_tokens_mask, strict=True)
    ).partition("\0")
    if not (end := after.strip("\0")):
        raise InputError(f"The tokenizer in {folder} puts no end token after a text")
    return ChatFormat(
        system_open=before,
        system_close="\n",
        bare_open=before,
        answer_open=end,
        stop=end,
        system=system,
        single_turn=True,
    )


def make_prompt(
    tokenizer: Tokenizer, chat: ChatFormat, openings: Mapping[str, str], context: int, max_answer_tokens: int
) -> Prompt:
    """`openings` holds each outcome's answer up to its label."""
    encoded = [tokenizer.encode(text + chat.stop, add_special_tokens=False).ids for text in openings.values()]
    start = shared_length(encoded) if encoded else 0

    def token(ids: Sequence[int]) -> LabelToken:
        return LabelToken(id=ids[0], text=tokenizer.decode(ids[:1], False), then=[token([i]) for i in ids[1:]])

    label_tokens = {}
    for label, tokens in zip(openings, encoded, strict=True):
        shared = max(shared_length([tokens, other]) for other in encoded if other is not tokens)
        if shared == len(tokens):
            raise InputError(f"This tokenizer cannot tell the label {label} from another")
        label_tokens[label] = token(tokens[start : shared + 1])
    return Prompt(
        chat=chat,
        primer=tokenizer.decode(encoded[0][:start] if encoded else []),
        label_tokens=label_tokens,
        reserved=[token.content for _, token in sorted(tokenizer.get_added_tokens_decoder().items())],
        context=context,
        max_answer_tokens=max_answer_tokens,
    )
