"""The red flags that a text raises, by the patterns in red_flags.yaml."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from pocketlm.tasks.triage.rules.patterns import Chain, PatternSet, Scan
from pocketlm.tasks.triage.rules.scope import context, is_history, is_negated
from pocketlm.tasks.triage.rules.words import split_words

_HARMLESS = "harmless"


class Rulebook(NamedTuple):
    levels: dict[str, str]  # of each flag, in the order of the file
    patterns: PatternSet
    spellings: dict[str, str]


def read_data(name: str) -> Any:
    return yaml.load(Path(__file__).with_name(name).read_text(encoding="utf-8"), Loader=yaml.CSafeLoader)


@cache
def rulebook() -> Rulebook:
    vocabulary, by_level = read_data("vocabulary.yaml"), read_data("red_flags.yaml")
    patterns = {name: lines for flags in by_level.values() for name, lines in flags.items()}
    return Rulebook(
        {name: level for level, flags in by_level.items() for name in flags},
        PatternSet(patterns | {_HARMLESS: read_data("harmless.yaml")}, vocabulary["groups"], vocabulary["filler"]),
        {variant: word for word, variants in vocabulary["spellings"].items() for variant in variants.split()},
    )


def text_flags(text: str, facts: Iterable[str] = ()) -> dict[str, str]:
    """Each flag with its level. Patterns see the `facts` (such as @fever) as further sentences of the text."""
    levels, patterns, spellings = rulebook()
    words = split_words(text, spellings) + [word for fact in facts for word in (".", fact)]
    scan = patterns.scan(words)
    candidates = patterns.candidates(scan)
    suspects = [pattern for pattern in candidates if pattern.name != _HARMLESS]
    if not suspects:
        return {}
    harmless = (path for name, parts, _ in candidates if name == _HARMLESS for path in scan.matches(parts[0]))
    if places := {place for path in harmless for span in path for place in range(*span)}:
        scan = scan.without(places)
    raised = set()
    for name, (finding, *circumstances), _ in suspects:
        if (
            name not in raised
            and _stated(finding, scan, words, current=True)
            # A circumstance may be old news: "known diabetic" still makes drowsiness dangerous.
            and all(_stated(part, scan, words, current=False) for part in circumstances)
        ):
            raised.add(name)
    return {name: level for name, level in levels.items() if name in raised}


def _stated(part: list[Chain], scan: Scan, words: list[str], *, current: bool) -> bool:
    diagnoses = set(scan.hits.get("$diagnosis", ()))
    for start, end in {(path[0][0], path[-1][1]) for path in scan.matches(part)}:
        around = context(words, scan.origins[start], scan.origins[end - 1] + 1)
        if not is_negated(around) and not (current and is_history(around, diagnosis=(start, end) in diagnoses)):
            return True
    return False
