"""What is in a data file, before anything is trained on it."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence, Sized
from pathlib import Path

import numpy as np

from pocketlm.bench.report import Table
from pocketlm.runtime.decoding import LocalBackend
from pocketlm.runtime.loading import open_bundle
from pocketlm.tasks.base import BadRow
from pocketlm.tasks.leaks import drop_leaks, label_giveaway
from pocketlm.tasks.splits import SPLITS, assign_splits
from pocketlm.tasks.task import Task

_ROWS_NAMED, _REASONS_SHOWN = 5, 20
# Without a model, tokens are estimated the way byte-level tokenizers split: words, single digits and marks.
_ROUGH_TOKEN = re.compile(r"[^\W\d]{1,7}|\S")


def inspect_data(task: Task, path: Path, columns: Mapping[str, str], bundle: Path | None) -> Iterator[Table]:
    tokenize: Callable[[str], Sized] = _ROUGH_TOKEN.findall
    unit = "tokens (estimated)"
    if bundle:
        backend = open_bundle(bundle).backend
        if isinstance(backend, LocalBackend):
            tokenize, unit = backend.decoder.encode, "tokens"
    for source in task.read_sources([path], columns, strict=False):
        cases = assign_splits(source, seed=0)
        if not any(case.target for case in cases):  # a file for `predict` is never split
            cases = source.cases
        counts, texts = Counter((case.split, case.label) for case in cases), Counter(case.text for case in cases)
        outcomes = [*task.labels.outcomes, None]
        splits = [*SPLITS, None] if counts[None, None] else SPLITS
        rows = [[split or "none", *(str(counts[split, label]) for label in outcomes)] for split in splits]
        yield Table(
            f"{source.name}: {len(cases):,} cases", ["split", *task.labels.outcomes, "no label"], rows, source.terms
        )

        _, leaks = drop_leaks([c for c in cases if c.split == "train"], [c for c in cases if c.split != "train"])
        facts = [
            [f"case {unit}", _spread([len(tokenize(case.text)) for case in cases])],
            [f"supplied answer {unit}", _spread([len(tokenize(case.answer)) for case in cases if case.answer])],
            ["duplicates (the same text as an earlier row)", str(len(cases) - len(texts))],
            ["rows with a value left out", str(sum(bool(case.notes) for case in cases))],
            *([f"training rows that leak: {reason}", str(count)] for reason, count in leaks.items()),
            ["label given away", label_giveaway(cases, task.labels, task.label_spellings) or "no"],
        ]
        yield Table(f"{source.name}: lengths and overlaps", ["what", "found"], facts + _skipped(source.skipped))


def _spread(lengths: Sequence[int]) -> str:
    if not lengths:
        return "none"
    return "median {:.0f}, 95th percentile {:.0f}, longest {:.0f}".format(*np.percentile(lengths, (50, 95, 100)))


def _skipped(skipped: Sequence[BadRow]) -> list[list[str]]:
    rows = defaultdict(list)
    for bad in skipped:
        rows[bad.reason].append(str(bad.row))
    commonest = sorted(rows.items(), key=lambda item: -len(item[1]))[:_REASONS_SHOWN]
    listed = [[f"skipped: {reason}", f"{len(at)}, from row {', '.join(at[:_ROWS_NAMED])}"] for reason, at in commonest]
    return [["skipped in all", str(len(skipped))], *listed]
