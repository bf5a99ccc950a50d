"""Labels that start with the same token: each one's probability is the product of its choices along the way."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from pocketlm.core.prompt import LabelToken, Prompt


@dataclass
class Fork:
    """A place where some labels part."""

    before: list[LabelToken]  # since the primer
    options: list[LabelToken] = field(default_factory=list)
    taken: dict[int, int] = field(default_factory=dict)  # the option of each outcome that comes this way


def forks_of(prompt: Prompt) -> list[Fork]:
    """The first is straight after the primer."""
    forks: dict[tuple[int, ...], Fork] = {}
    for outcome, path in enumerate(prompt.label_paths):
        for depth, token in enumerate(path):
            fork = forks.setdefault(tuple(each.id for each in path[:depth]), Fork(path[:depth]))
            ids = [option.id for option in fork.options]
            fork.taken[outcome] = [*ids, token.id].index(token.id)
            fork.options += [token] * (token.id not in ids)
    return [fork for fork in forks.values() if len(fork.options) > 1]


def outcome_logits(forks: Sequence[Fork], logits: Sequence[np.ndarray]) -> np.ndarray:
    """From the logits of each fork's options."""
    first, *later = zip(forks, logits, strict=True)
    totals = first[1][list(first[0].taken.values())]
    for fork, row in later:
        totals[list(fork.taken)] += (row - np.logaddexp.reduce(row))[list(fork.taken.values())]
    return np.asarray(totals)
