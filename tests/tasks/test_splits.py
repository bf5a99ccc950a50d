import random
from collections import Counter
from dataclasses import replace

import pytest

from pocketlm.tasks.base import Case, Source
from pocketlm.tasks.splits import assign_splits


def cases(count, name="case", **rest):
    return [Case(str(n), f"{name} {n}", "rare" if n % 10 == 0 else "common", **rest) for n in range(count)]


def split(rows, seed=0, **rest):
    return assign_splits(Source("site", rows, "terms", **rest), seed)


def test_shares_hold_for_each_label():
    counts = Counter((case.label, case.split) for case in split(cases(200), shares=(0.5, 0.25, 0.25)))
    assert [counts["rare", name] for name in ("train", "validation", "test")] == [10, 5, 5]
    assert [counts["common", name] for name in ("train", "validation", "test")] == [90, 45, 45]


def test_the_seed_decides_and_the_order_of_rows_does_not():
    rows = cases(100)
    renumbered = [replace(case, id=str(n)) for n, case in enumerate(random.Random(0).sample(rows, 100))]
    first, shuffled, reseeded = (
        {case.text: case.split for case in split(*args)} for args in ([rows], [renumbered], [rows, 1])
    )
    assert first == shuffled != reseeded


def test_a_group_stays_on_one_side():
    rows = [replace(case, group=f"patient {int(case.id) % 37}") for case in cases(300)]
    sides = {(case.group, case.split) for case in split(rows)}
    assert len(sides) == 37
    assert {side for _, side in sides} == {"train", "validation", "test"}


def test_a_group_follows_its_placed_case():
    rows = [*cases(1, "later", group="ann", split="test"), *cases(3, group="ann")]
    assert {case.split for case in split(rows)} == {"test"}


def test_a_share_of_zero_gets_nothing():
    rows = split(cases(200) + cases(7, "held", split="test"), shares=(0.95, 0.05, 0))
    assert Counter(case.split for case in rows) == {"train": 190, "validation": 10, "test": 7}


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (["train"], {"train": 80, "validation": 10, "test": 10}),
        (["train", "test"], {"train": 90, "validation": 10, "test": 100}),
        (["train", "validation", "test"], {"train": 100, "validation": 100, "test": 100}),
        (["test"], {"test": 100}),
    ],
)
def test_missing_roles_are_carved_from_train(given, expected):
    rows = [case for role in given for case in cases(100, role, split=role)]
    assert Counter(case.split for case in split(rows)) == expected


@pytest.mark.parametrize("each", range(3, 10))
def test_labels_with_few_rows_still_fill_every_split(each):
    rows = split([Case(str(n), f"case {n}", f"label {n % 10}") for n in range(10 * each)])
    assert {case.split for case in rows} == {"train", "validation", "test"}
    assert len({case.label for case in rows if case.split == "train"}) == 10
