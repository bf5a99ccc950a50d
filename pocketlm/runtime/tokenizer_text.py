"""The text side of a decoder whose runtime has no tokenizer of its own."""

from collections.abc import Sequence

from tokenizers import Tokenizer


class TokenizerText:
    def __init__(self, tokenizer: Tokenizer) -> None:
        self._tokenizer = tokenizer

    def encode(self, text: str) -> list[int]:
        return self._tokenizer.encode(text, add_special_tokens=False).ids

    def decode(self, tokens: Sequence[int]) -> str:
        return self._tokenizer.decode(list(tokens))
