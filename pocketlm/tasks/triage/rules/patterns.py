"""The pattern language of red_flags.yaml, whose header describes it.

One pass looks every word up in an index of phrases, and only the patterns whose slots were all seen are tried.
Unlike regular expressions, this leaves nothing to compile at start-up and nothing that can backtrack.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from pocketlm.tasks.triage.rules.words import NEGATORS

Span = tuple[int, int]

_ELEMENT = re.compile(r"!?\([^)]*\)|\S+")
_SENTENCE_BREAKS = NEGATORS | {"."}
_PHRASE_BREAKS = _SENTENCE_BREAKS | {",", "and", "but", "with", "or"}
# How many words a gap may hold, and the words that it may not.
_GAPS = {"": (0, _PHRASE_BREAKS), "..": (3, _PHRASE_BREAKS), "...": (8, _SENTENCE_BREAKS)}


class Chain(NamedTuple):
    """Slots in order, each with the gap before it, and the slots that may not touch either end."""

    steps: list[tuple[str, str]]
    not_before: str = ""
    not_after: str = ""


class Pattern(NamedTuple):
    name: str
    parts: list[list[Chain]]  # every part must match, by any one of its chains
    slots: set[str]


class Scan(NamedTuple):
    """Where each slot occurs in a text. Spans count `words`, which leaves out the filler."""

    words: list[str]
    origins: list[int]  # each word's place in the text with its filler
    hits: dict[str, list[Span]]

    def matches(self, part: Iterable[Chain]) -> Iterator[list[Span]]:
        """The spans of the slots, for each place where the part matches."""
        for steps, not_before, not_after in part:
            paths = [[span] for span in self.hits.get(steps[0][1], ())]
            for gap, slot in steps[1:]:
                paths = [[*path, span] for path in paths for span in self._following(path[-1][1], gap, slot)]
            barred_starts = {end for _, end in self.hits.get(not_before, ())}
            barred_ends = {start for start, _ in self.hits.get(not_after, ())}
            yield from (path for path in paths if path[0][0] not in barred_starts and path[-1][1] not in barred_ends)

    def without(self, places: Collection[int]) -> Scan:
        hits = {
            slot: [span for span in spans if not any(place in places for place in range(*span))]
            for slot, spans in self.hits.items()
        }
        return self._replace(hits=hits)

    def _following(self, position: int, gap: str, slot: str) -> list[Span]:
        width, breaks = _GAPS[gap]
        spans = self.hits.get(slot, [])
        near = spans[bisect_left(spans, (position,)) : bisect_left(spans, (position + width + 1,))]
        return [span for span in near if breaks.isdisjoint(self.words[position : span[0]])]


class PatternSet:
    """Named patterns over shared word groups."""

    def __init__(self, patterns: Mapping[str, Iterable[str]], groups: Mapping[str, str], filler: Iterable[str]) -> None:
        self._filler = frozenset(filler)
        self._holders: dict[str, list[str]] = defaultdict(list)  # phrase, range or group -> the slots that list it
        self._openings: set[str] = set()  # the first words of longer phrases
        self._ranges: dict[str, tuple[float, ...]] = {}
        self._slots: set[str] = set()
        self._by_slot: dict[str, list[Pattern]] = defaultdict(list)
        for name, choices in groups.items():
            self._add_slot(f"${name}", choices)
        for name, lines in patterns.items():
            for line in lines:
                parts = [self._parse(part) for part in line.split(" & ")]
                slots = {slot for part in parts for _, slot in part[0].steps}
                self._by_slot[parts[0][0].steps[-1][1]].append(Pattern(name, parts, slots))

    def scan(self, all_words: list[str]) -> Scan:
        origins = [place for place, word in enumerate(all_words) if word not in self._filler]
        words = [all_words[place] for place in origins]
        hits: dict[str, list[Span]] = {}
        for start, phrase in enumerate(words):
            end = start + 1
            if phrase[0].isdecimal():
                for name, (low, high) in self._ranges.items():
                    if low <= float(phrase) <= high:
                        self._record(name, (start, end), hits)
            while True:
                if phrase in self._holders:
                    self._record(phrase, (start, end), hits)
                if phrase not in self._openings or end == len(words):
                    break
                phrase, end = f"{phrase} {words[end]}", end + 1
        return Scan(words, origins, hits)

    def candidates(self, scan: Scan) -> list[Pattern]:
        """The patterns whose slots all occur somewhere in the text."""
        seen = set(scan.hits)
        return [pattern for slot in scan.hits for pattern in self._by_slot.get(slot, ()) if pattern.slots <= seen]

    def _record(self, choice: str, span: Span, hits: dict[str, list[Span]]) -> None:
        for slot in self._holders[choice]:
            hits.setdefault(slot, []).append(span)
            if slot[0] == "$" and slot in self._holders:
                self._record(slot, span, hits)

    def _parse(self, part: str) -> list[Chain]:
        if " ~ " in part:
            left, right = part.split(" ~ ")
            return self._parse(f"{left} .. {right}") + self._parse(f"{right} .. {left}")
        steps: list[tuple[str, str]] = []
        gap = not_before = not_after = ""
        for element in _ELEMENT.findall(part):
            if element in _GAPS:
                gap = element
                continue
            slot = element.lstrip("!")
            if slot[0] != "$" and slot not in self._slots:
                self._add_slot(slot, slot.strip("()"))
            if slot == element:
                steps.append((gap, slot))
            elif steps:
                not_after = slot
            else:
                not_before = slot
            gap = ""
        return [Chain(steps, not_before, not_after)]

    def _add_slot(self, slot: str, choices: str) -> None:
        self._slots.add(slot)
        for choice in choices.split("|"):
            for phrase in _inflections(choice.strip()):
                if " " in phrase:
                    phrase, *rest = (word for word in phrase.split() if word not in self._filler)
                    for word in rest:
                        self._openings.add(phrase)
                        phrase = f"{phrase} {word}"
                elif phrase[0] == "<":
                    self._ranges[phrase] = tuple(map(float, phrase.strip("<>").split("-")))
                self._holders[phrase].append(slot)


def _inflections(phrase: str) -> tuple[str, ...]:
    """The regular forms of the word that is marked with a plus. A misspelt form costs nothing: it is never seen."""
    if "+" not in phrase:
        return (phrase,)
    head, tail = phrase.split("+")
    if head[-1] == "e":
        return (head + tail, f"{head}s{tail}", f"{head}d{tail}", f"{head[:-1]}ing{tail}")
    plural = "es" if head.endswith(("s", "sh", "ch")) else "s"
    forms = (head + tail, head + plural + tail, f"{head}ed{tail}", f"{head}ing{tail}")
    if head[-1] in "bgmnprt" and head[-2] in "aeiou":
        return (*forms, f"{head}{head[-1]}ed{tail}", f"{head}{head[-1]}ing{tail}")
    return forms
