"""Practice in quoting words that cannot be guessed.

On the task's answers alone a small model learns to recite the phrases that it has seen, and cannot quote a new one.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np
from tokenizers import Tokenizer

from pocketlm.build.examples import Example, Lesson
from pocketlm.core.prompt import Prompt

WORD = re.compile(r"[^\W\d_]+")
_SCRAMBLED_WORDS = 0.4
_UNSPACED_SHARE, _UNSPACED_MARKS = 0.25, '=:,.(/?-"\n'
_TOKEN_WEIGHT = 0.3
_EARLY_SHARE, _EARLY_PART = 0.25, 0.06  # so many of the drills come in this first part of the run


def scrambled(lesson: Lesson, quotes: Sequence[str], words: Sequence[str], rng: Random) -> Lesson:
    """The lesson with random words in its quotes, in the case and the answer alike. Its label then teaches nothing."""
    opening, newline, rest = lesson.answer.partition("\n")
    changed = {
        quote: WORD.sub(lambda word: rng.choice(words) if rng.random() < _SCRAMBLED_WORDS else word[0], quote)
        for quote in sorted(quotes, key=len, reverse=True)
        if quote in lesson.text
    }
    if not changed:
        return lesson
    quoted = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, changed))})(?!\w)")
    text = quoted.sub(lambda match: changed[match[0]], lesson.text)
    if rng.random() < _UNSPACED_SHARE:
        quote = rng.choice([*changed.values()])
        unspaced = text.replace(f" {quote}", rng.choice(_UNSPACED_MARKS) + quote, 1)
        if all(each in unspaced for each in changed.values() if each in text):  # it may stand inside another quote
            text = unspaced
    answer = opening + newline + quoted.sub(lambda match: changed[match[0]], rest, count=len(changed))
    return replace(lesson, text=text, answer=answer, outcomes=(0.0,) * len(lesson.outcomes))


def _place_of(quote: str, lesson: Lesson) -> int:
    """Of the space before the quote, below the answer's first line; -1 where it is not there."""
    return lesson.answer.find(f" {quote}", lesson.answer.find("\n"))


def quoting_exactly(lesson: Lesson, quotes: Sequence[str]) -> Lesson:
    """A quote with no space before it in the case has other tokens there. The answer then uses those very tokens."""
    unspaced = (quote for quote in quotes if f" {quote}" not in f" {lesson.text}" and quote in lesson.text)
    places = (_place_of(quote, lesson) for quote in unspaced)
    return replace(lesson, breaks=tuple(sorted({place + 1 for place in places if place >= 0})))


def looping(lesson: Lesson, quotes: Sequence[str], rng: Random) -> Lesson:
    """The lesson with a quote that starts to repeat itself, after which its line ends.

    A model that has only ever read correct answers has no way out of a loop of its own.
    """
    quote = rng.choice(quotes) if quotes else ""
    start = _place_of(quote, lesson)
    line_end = lesson.answer.find("\n", start)
    if not quote or min(start, line_end) < 0:
        return lesson
    words = quote.split(" ")[: rng.randint(1, 8)]
    kept = lesson.answer[: start + 1] + " ".join(words)
    repeated = ", " + " ".join(words) if rng.random() < 0.6 else " " + " ".join(words[-rng.randint(1, 3) :])
    slipped = kept + repeated * rng.choice((1, 1, 2, 3))
    breaks = tuple(place for place in lesson.breaks if place < len(kept))
    answer = slipped + lesson.answer[line_end:]
    return replace(lesson, answer=answer, breaks=breaks, slip=range(len(kept), len(slipped)))


def with_drills(
    examples: Sequence[Example], ratio: float, tokenizer: Tokenizer, prompt: Prompt, seed: int
) -> list[Example]:
    """The examples in their order, among `ratio` times as many runs of random tokens with a part to repeat.

    These rebuild the induction heads (Olsson et al., 2022) that a deep cut breaks.
    """
    rng, count = np.random.default_rng(seed), round(ratio * len(examples))
    if not count:
        return list(examples)
    words = np.setdiff1d(np.arange(tokenizer.get_vocab_size()), list(tokenizer.get_added_tokens_decoder()))
    start = tokenizer.encode(prompt.chat.prefix, add_special_tokens=False).ids[:1]

    def drill() -> Example:
        shown = rng.choice(words, rng.integers(6, 20)).tolist()
        quoted = shown[rng.integers(len(shown) - 5) :][: rng.integers(5, 12)]
        # The quote starts before the case is closed, so that it never competes with the label.
        ids = np.array(quoted[1:], dtype=np.int32)[:, None]
        return Example(start + shown + quoted[:-1], ids, np.full(ids.shape, _TOKEN_WEIGHT, np.float32), None, [])

    times = rng.random(count) * np.where(rng.random(count) < _EARLY_SHARE, _EARLY_PART, 1)
    mixed = [*examples, *(drill() for _ in range(count))]
    return [mixed[index] for index in np.argsort([*np.linspace(0, 1, len(examples)), *times], kind="stable")]
