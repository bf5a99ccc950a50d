"""The wordings of a split, what each one already says, and the order in which they are dealt."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from random import Random

from pocketlm.tasks.base import Split
from pocketlm.tasks.triage.synthetic.knowledge import Condition, Style, last_two_held_out, load_phrasebook
from pocketlm.tasks.triage.synthetic.marks import unmarked

YOUNGEST_SPEAKER = 13


@dataclass(frozen=True)
class Wording:
    id: str
    text: str
    style: Style
    condition: Condition

    @property
    def register(self) -> str:
        """Whose phrases go round it."""
        return "clinical" if self.style == "clinical" else "lay"

    @cached_property
    def cues(self) -> tuple[str, ...]:
        """The names of the patterns in cues.yaml that this wording matches."""
        plain = unmarked(self.text).lower()
        return tuple(name for name, pattern in load_phrasebook().cues.items() if pattern.search(plain))

    @cached_property
    def first_person(self) -> bool:
        can_speak = self.condition.ages[1] >= YOUNGEST_SPEAKER
        return self.register == "lay" and can_speak and "third_person" not in self.cues


def wordings_of(condition: Condition, style: Style, split: Split) -> list[Wording]:
    texts: list[str] = getattr(condition, style)
    return [
        Wording(f"{condition.name}/{condition.level}/{style}/{index}", texts[index], style, condition)
        for index in last_two_held_out(range(len(texts)), split)
    ]


def deal[T](groups: Iterable[Sequence[T]], rng: Random) -> Iterator[T]:
    """Endlessly, one item from every group in turn, with none repeated until all have been dealt."""
    piles = [list(group) for group in groups if group]
    if not piles:
        raise ValueError("the conditions have no wording for one of the levels")
    while True:
        for pile in piles:
            rng.shuffle(pile)
        for turn in zip_longest(*piles):
            yield from rng.sample(hand := [item for item in turn if item is not None], len(hand))
