"""The chat in a terminal."""

import sys
import time
from contextlib import suppress

from rich.console import Console

from pocketlm.runtime.chat.card import Card, cost, printable
from pocketlm.runtime.chat.conversation import Chat, Conversation, Turn

_LEAVING = {"quit", "exit", "/quit", "/exit"}
_FENCE = '"""'  # as in `ollama run`


def run_terminal(chat: Chat) -> None:
    console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    dialogue, conversation = chat.dialogue, Conversation()
    console.print(f'{chat.predictor.task.notice}\n{dialogue.welcome}\n{dialogue.help} "quit" leaves.', style="dim")
    console.print(f"To paste several lines as one message, put {_FENCE} before and after them.", style="dim")
    for example in dialogue.examples[:1]:
        console.print(f"For example: {example}", style="dim")
    chat.warm_up()
    if sys.stdin.isatty():
        with suppress(ImportError):  # Windows edits lines by itself
            import readline  # noqa: F401
    with suppress(EOFError, KeyboardInterrupt):
        while (message := _read_message()).lower() not in _LEAVING:
            if message:
                started = time.perf_counter()
                turn = chat.turn(conversation, message)
                conversation = turn.conversation
                _show(console, chat, turn, started)


def _read_message() -> str:
    message = input("\n> ").strip()
    if not message.startswith(_FENCE):
        return message
    lines = [message.removeprefix(_FENCE)]
    while not lines[-1].endswith(_FENCE):
        lines.append(input(". ").rstrip())
    return "\n".join(lines).removesuffix(_FENCE).strip()


def _show(console: Console, chat: Chat, turn: Turn, started: float) -> None:
    level_seconds, cards = (
        time.perf_counter() - started,
        (Card.of(each, chat.predictor.task) for each in chat.replies(turn)),
    )
    if (first := next(cards, None)) and first.level:
        console.print(f" {first.level} ", style=f"bold white on {first.colour}", end=" ")
        console.print(first.advice, style="bold")
    case = f"Case so far: {turn.conversation.text}" if first and turn.conversation.said else ""
    for line in filter(None, [*([first.shares, *first.details] if first else []), turn.remark, case]):
        console.print(printable(line))
    shown = 0
    for card in cards:
        for line in card.reasons[shown:]:
            console.print(line)
        shown = len(card.reasons)
    if shown:
        console.print(cost(chat.predictor.task, level_seconds, time.perf_counter() - started), style="dim")
