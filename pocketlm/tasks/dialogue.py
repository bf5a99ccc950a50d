"""What a task gives the chat: its words, its fields, and how a message bears on what was said before."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Move:
    """What a message does."""

    kind: Literal["alone", "restart", "undo", "pleasantry", "add", "replace", "correct"]
    text: str = ""  # the message without its command
    earlier: tuple[str, ...] = ()  # for `correct`: the earlier messages, put right
    continues: bool = False  # it is about the same subject, though it may mean nothing alone
    may_be_another: bool = False  # it speaks of another subject, without plainly turning to one


class Dialogue:
    """By default, each message is answered alone."""

    subject = "text"  # what one conversation is about
    restart = "clear"  # the message that starts another
    welcome = "Type or paste a text."
    help = "Each message is answered on its own."
    examples: Sequence[str] = ()
    fields: Mapping[str, str] = {}  # optional columns of a row, each with its caption

    def read(self, message: str, earlier: Sequence[str]) -> Move:
        return Move("restart") if message == self.restart else Move("alone", message)

    def is_only_background(self, text: str) -> bool:
        """Whether this is worth keeping, and yet nothing to assess."""
        return False
