"""How one model is prompted, and where its label is read."""

import re
import unicodedata
from functools import cached_property

from pocketlm.core.chat import ChatFormat
from pocketlm.core.strict import Strict

PROMPT_FILE = "prompt.json"


class LabelToken(Strict):
    """The first token in which an outcome differs from the others."""

    id: int
    text: str


class Prompt(Strict):
    chat: ChatFormat
    primer: str  # the start that all answers share; the next token tells the outcomes apart
    label_tokens: dict[str, LabelToken]
    reserved: list[str]  # spellings that the tokenizer would take for one of its added tokens
    context: int
    max_answer_tokens: int

    @property
    def label_ids(self) -> list[int]:
        return [token.id for token in self.label_tokens.values()]

    @cached_property
    def _reserved_start(self) -> re.Pattern[str]:
        # The template or the case may supply the space or line break that a spelling starts with.
        return re.compile(f"(?=(?:{'|'.join(re.escape(text.lstrip() or text) for text in self.reserved)})).", re.DOTALL)

    def render(self, text: str) -> str:
        """The prompt for a user's text. A space after its first character keeps a reserved spelling plain text."""
        # llama.cpp does not normalize, and no runtime takes a lone surrogate.
        text = unicodedata.normalize("NFC", text.encode(errors="replace").decode()).strip()
        return self.chat.prefix + self._reserved_start.sub(r"\g<0> ", text) + self.chat.answer_open
