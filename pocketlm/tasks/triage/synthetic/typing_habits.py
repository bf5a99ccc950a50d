"""How people type: capitals, punctuation, typos and a hand on the keyboard. Brackets pass through unharmed."""

import re
from collections.abc import Sequence
from random import Random
from string import ascii_letters, ascii_lowercase, digits, punctuation

_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_SENTENCE_START = re.compile(r"(^|[.!?] )(\[?[a-z])")
_PUNCTUATION = re.compile(r"[,!?;:'\"]|\.(?!\d)")
_LONG_WORD = re.compile(r"(?<=[A-Za-z])[a-z]{4,}")
_TYPO_SHARE = 0.14


def capitalised(text: str) -> str:
    return _SENTENCE_START.sub(lambda match: match[1] + match[2].upper(), text)


def join(parts: Sequence[str], separator: str) -> str:
    """A part that brings its own punctuation gets no more."""
    return "".join(part + (" " if part.endswith((*",.!?:-", '."')) else separator) for part in parts[:-1]) + parts[-1]


def as_prose(parts: Sequence[str], rng: Random) -> str:
    habit = rng.choices(("tidy", "hasty", "unpunctuated", "shouted"), (62, 20, 16, 2))[0]
    if habit == "tidy":
        text = capitalised(join(parts, ". "))
        return text + "." if not text.endswith((*'.!?"',)) and rng.random() < 0.7 else text
    text = join(parts, rng.choice((", ", ", ", ". ", " - ", "... ")))
    if habit == "unpunctuated":
        return _PUNCTUATION.sub("", text).lower()
    return text.upper() if habit == "shouted" else text


def in_any_case(text: str, rng: Random) -> str:
    return rng.choices((str, capitalised, str.lower, str.upper), (45, 28, 12, 15))[0](text)


def with_typos(text: str, rng: Random) -> str:
    """Now and then, a slip in one word, or in two of a longer text."""
    if rng.random() < _TYPO_SHARE:
        for _ in range(1 + (len(text) > 80)):
            if words := list(_LONG_WORD.finditer(text)):
                word = rng.choice(words)
                at = rng.randrange(word.start(), word.end() - 1)
                text = text[:at] + _slip(text[at], text[at + 1], rng) + text[at + 2 :]
    return text


def _slip(letter: str, following: str, rng: Random) -> str:
    row = next(row for row in _KEY_ROWS if letter in row)
    neighbour = row[abs(row.index(letter) - 1)]
    return rng.choice((following + letter, following, letter * 2 + following, neighbour + following))


def gibberish(rng: Random) -> str:
    keys = rng.choice(
        (
            *_KEY_ROWS,
            ascii_lowercase,
            ascii_lowercase,
            ascii_letters + digits,
            digits,
            punctuation,
            rng.choice("axz?!."),
        )
    )
    return " ".join("".join(rng.choices(keys, k=rng.randint(3, 9))) for _ in range(rng.randint(1, 4)))
