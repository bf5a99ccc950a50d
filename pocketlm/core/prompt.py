"""How one model is prompted, and where its label is read."""

import re
import unicodedata
from functools import cached_property

from pydantic import Field

from pocketlm.core.chat import ChatFormat
from pocketlm.core.families import Layout
from pocketlm.core.strict import Strict

PROMPT_FILE = "prompt.json"
_CONTROL_CODES = re.compile(r"[\x00-\x08\x0e-\x1f]")


def normalized(text: str) -> str:
    """So that every runtime reads it alike.

    llama.cpp does not normalize, none takes a lone surrogate, and each skips a byte with no token in its own way.
    """
    return unicodedata.normalize("NFC", _CONTROL_CODES.sub(" ", text.encode(errors="replace").decode()))


class LabelToken(Strict):
    """An outcome's first token after the primer."""

    id: int
    text: str
    then: list[LabelToken] = []  # where another outcome starts alike, the tokens that tell them apart


class Search(Strict):
    """An encoder-decoder's beam search."""

    beams: int = Field(default=4, ge=1, le=16)
    no_repeat: int | None = Field(default=None, ge=1)  # no run of so many tokens comes twice
    length_penalty: float = 1  # an answer's log-probability is divided by its length to this power


class Readout(Strict):
    """From an encoder's outputs to a task's: offset + scale * output + feature weights . features."""

    columns: list[int]
    offsets: list[float]
    scales: list[float]
    feature_weights: list[list[float]] = []


class Prompt(Strict):
    chat: ChatFormat
    primer: str  # the start that all answers share; the next token tells the outcomes apart
    label_tokens: dict[str, LabelToken]
    reserved: list[str]  # spellings that the tokenizer would take for one of its added tokens
    context: int
    max_answer_tokens: int
    layout: Layout = "decoder"
    # The rest is for the layouts with an encoder.
    cuts_long_text: bool = False
    search: Search = Search()
    readout: Readout | None = None

    @property
    def label_ids(self) -> list[int]:
        return [token.id for token in self.label_tokens.values()]

    @property
    def label_paths(self) -> list[list[LabelToken]]:
        return [[token, *token.then] for token in self.label_tokens.values()]

    @property
    def room(self) -> int:
        """The most tokens that a decoder's prompt may have."""
        return self.context - self.max_answer_tokens

    def fitted(self, tokens: list[int]) -> list[int] | None:
        """An encoder's input, cut before its end token where that is allowed. None does not fit."""
        if len(tokens) <= self.context:
            return tokens
        return tokens[: self.context - 1] + tokens[-1:] if self.cuts_long_text else None

    @cached_property
    def _reserved_start(self) -> re.Pattern[str]:
        # The template or the case may supply the space or line break that a spelling starts with.
        return re.compile(f"(?=(?:{'|'.join(re.escape(text.lstrip() or text) for text in self.reserved)})).", re.DOTALL)

    def render(self, text: str) -> str:
        """The prompt for a user's text."""
        return self.chat.prefix + self.plain(text) + self.chat.answer_open

    def plain(self, text: str) -> str:
        """A space after its first character keeps a reserved spelling plain text."""
        return self._reserved_start.sub(r"\g<0> ", normalized(text).strip())
