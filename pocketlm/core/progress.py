"""Messages and progress, on standard error so that standard output can be piped."""

import sys
import time
from collections.abc import Iterable, Iterator

from pocketlm.core.ranks import rank

_SECONDS_BETWEEN_LOG_LINES = 30


def say(message: str) -> None:
    if not rank():
        print(message, file=sys.stderr, flush=True)


def track[T](items: Iterable[T], description: str, total: int) -> Iterator[T]:
    """A bar with the time left on a terminal, and an occasional line in a log."""
    if sys.stderr.isatty() and not rank():
        from rich import progress
        from rich.console import Console

        yield from progress.track(items, f"  {description}", total, console=Console(stderr=True), transient=True)
        return
    started = logged = time.monotonic()
    for done, item in enumerate(items, 1):
        yield item
        now = time.monotonic()
        if now - logged > _SECONDS_BETWEEN_LOG_LINES:
            logged = now
            say(f"  {description}: {done}/{total}, {(now - started) * (total - done) / done:.0f} s left")
