"""Fills the phrasebook's templates, with the frames of one split only."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random

from pocketlm.tasks.base import Split
from pocketlm.tasks.triage.synthetic.knowledge import Phrasebook, tenths_held_out

_PERSON = re.compile(r"<([^<>|]*)\|([^<>|]*)>")
_SLOT = re.compile(r"\{([^{}]+)\}")


def rules_for(book: Phrasebook, split: Split) -> dict[str, list[str]]:
    return book.words | {name: tenths_held_out(frames, split) for name, frames in book.frames.items()}


@dataclass(slots=True)
class Speaker:
    """Says things about one case. `slots` hold finished text, which is never read as a template."""

    rules: Mapping[str, list[str]]
    rng: Random
    slots: dict[str, str] = field(default_factory=dict)
    first_person: bool = False

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def say(self, rule: str, **slots: str) -> str:
        return self.fill(self.rng.choice(self.rules[rule]), **slots)

    def maybe(self, probability: float, rule: str) -> list[str]:
        return [self.say(rule)] if self.chance(probability) else []

    def fill(self, template: str, **slots: str) -> str:
        self.slots.update(slots)
        if "<" in template:
            template = _PERSON.sub(r"\2" if self.first_person else r"\1", template)
        return _SLOT.sub(self._expand, template)

    def _expand(self, match: re.Match[str]) -> str:
        name = match[1]
        if "|" in name:
            return self.rng.choice(name.split("|"))
        if name in self.slots:
            return self.slots[name]
        rule, _, slot = name.partition(":")
        return self.say(f"{rule}_{self.slots[slot]}" if slot else rule)
