"""Train, validation and test splits: by label, with each group on one side, whatever the order of the rows."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, zip_longest

from pocketlm.tasks.base import Case, Source, Split

SPLITS: tuple[Split, ...] = ("train", "validation", "test")
# Starts the group of a patient in the user's own files, who is the same patient in all of them.
OWN_PATIENT = "own patient "
SAME_TEXT = f"{OWN_PATIENT}with the text "  # starts the group of rows that say the same


def assign_splits(source: Source, seed: int) -> list[Case]:
    """The source's cases, in their order, each with a split.

    Where the source has placed every case but left a split empty, that split is carved from its training cases.
    """
    cases = source.cases
    shares = dict(zip(SPLITS, source.shares, strict=True))
    given = {case.split for case in cases}
    movable: Split | None = None
    if None not in given:
        movable = "train"
        carved = {split: shares[split] for split in SPLITS[1:] if split not in given}
        shares = {"train": 1 - sum(carved.values()), **carved}

    # A group that the source itself put in several splits counts as being in the last of them.
    settled = {case.group: split for split in SPLITS for case in cases if case.group and case.split == split != movable}
    chosen: dict[int, Split] = {}
    free = []
    for index, case in enumerate(cases):
        if case.split != movable:
            continue
        if case.group in settled:
            chosen[index] = case.split or settled[case.group]
        else:
            free.append(index)
    by_label = _units_by_label(cases, free, seed)
    dealt = dict(pair for units in by_label for pair in _deal(units, shares))
    if {*dealt.values()} < {split for split in shares if shares[split]}:  # no label alone has rows for every split
        dealt = dict(_deal([unit for turn in zip_longest(*by_label) for unit in turn if unit], shares))
    chosen |= dealt
    return [replace(case, split=chosen[index]) if index in chosen else case for index, case in enumerate(cases)]


def _units_by_label(cases: Sequence[Case], indices: list[int], seed: int) -> list[list[list[int]]]:
    """For each label, the shuffled units that move as one: a group, or a case that has none."""
    units: dict[bytes, list[int]] = defaultdict(list)
    copies: Counter[str] = Counter()
    for index in sorted(indices, key=lambda index: cases[index].id):
        case = cases[index]
        # An id may be only a row number, so a case is known by its content.
        content = repr((case.text, case.label, sorted(case.fields.items())))
        copies[content] += 1
        name = case.group or f"{content} {copies[content]}"
        units[hashlib.sha256(f"{seed} {name}".encode()).digest()].append(index)
    by_label = defaultdict(list)
    for _, unit in sorted(units.items()):
        labels = sorted(cases[index].label or "" for index in unit)
        by_label[max(dict.fromkeys(labels), key=labels.count)].append(unit)
    return list(by_label.values())


def _deal(units: list[list[int]], shares: Mapping[Split, float]) -> Iterator[tuple[int, Split]]:
    """Lays the units end to end and cuts the line by the shares; a unit goes where its middle falls."""
    scale = sum(map(len, units)) / sum(shares.values())
    cuts = list(zip(shares, accumulate(shares.values()), strict=True))
    for unit, end in zip(units, accumulate(map(len, units)), strict=True):
        split = next(split for split, cut in cuts if end - len(unit) / 2 <= cut * scale)
        yield from ((index, split) for index in unit)
