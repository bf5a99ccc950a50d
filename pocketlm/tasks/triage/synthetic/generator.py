"""Decides how many cases of each outcome each split gets, and collects them."""

from dataclasses import replace
from pathlib import Path
from random import Random
from typing import get_args

from pocketlm.tasks.base import Case, Source, Split
from pocketlm.tasks.triage.answer import LEVELS, UNKNOWN
from pocketlm.tasks.triage.synthetic.knowledge import CONDITIONS, load_conditions
from pocketlm.tasks.triage.synthetic.writer import Writer

NAME = "synthetic"
TERMS = "Apache-2.0. Generated from model-written, model-labelled knowledge that no clinician has reviewed."
_NON_CASE_SHARE = 0.07
_HELD_OUT_SHARE = 0.1


def generate(count: int, seed: int, *, conditions: Path = CONDITIONS) -> Source:
    """`count` cases with distinct texts, shuffled. No wording, frame or non-case is in more than one split."""
    if count < 0:
        raise ValueError(f"cannot generate {count} cases")
    rng = Random(seed)
    writers = {split: Writer(load_conditions(conditions), split, rng) for split in get_args(Split)}
    plan = _plan(count)
    # The plan is shuffled, not the cases: wordings are then dealt in order, and any prefix covers as many as it can.
    rng.shuffle(plan)
    cases: dict[str, Case] = {}
    for number, (label, split) in enumerate(plan):
        versions = writers[split].declined() if label == UNKNOWN else writers[split].cases(label)
        case = next(case for case in versions if case.text not in cases)
        cases[case.text] = replace(case, id=f"{NAME}-{number}", source=NAME, split=split)
    return Source(NAME, list(cases.values()), TERMS)


def _plan(count: int) -> list[tuple[str, Split]]:
    non_cases = round(count * _NON_CASE_SHARE)
    each, spare = divmod(count - non_cases, len(LEVELS.names))
    totals = {level: each + (index < spare) for index, level in enumerate(LEVELS.names)} | {UNKNOWN: non_cases}
    plan: list[tuple[str, Split]] = []
    for label, total in totals.items():
        held_out = round(total * _HELD_OUT_SHARE)
        sizes: dict[Split, int] = {"train": total - 2 * held_out, "validation": held_out, "test": held_out}
        plan += [(label, split) for split, size in sizes.items() for _ in range(size)]
    return plan
