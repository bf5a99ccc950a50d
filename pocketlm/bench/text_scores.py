"""ROUGE and BLEU of written answers, from 0 to 1."""

from collections.abc import Sequence
from types import SimpleNamespace

import numpy as np

from pocketlm.bench.scores import Samples, draws_of
from pocketlm.runtime.availability import require
from pocketlm.tasks.base import Case
from pocketlm.tasks.prose import words

_ROUGES = {"rouge1": "rouge_1", "rouge2": "rouge_2", "rougeL": "rouge_l"}


def text_samples(cases: Sequence[Case], answers: Sequence[str]) -> Samples:
    samples = _against([case.answer or "" for case in cases], answers)
    if all(case.original for case in cases):
        originals = _against([case.original or "" for case in cases], answers)
        samples |= {f"{name}_original": values for name, values in originals.items()}
    return samples


def _against(references: Sequence[str], answers: Sequence[str]) -> Samples:
    require("text")
    from rouge_score.rouge_scorer import RougeScorer
    from sacrebleu import BLEU

    # Its own tokenizer would drop every letter outside ASCII.
    rouge, bleu = RougeScorer(list(_ROUGES), tokenizer=SimpleNamespace(tokenize=words)), BLEU(effective_order=True)
    pairs, draws = list(zip(references, answers, strict=True)), draws_of(len(answers))
    rouges = [rouge.score(reference, answer) for reference, answer in pairs]
    samples = {name: draws @ [row[key].fmeasure for row in rouges] / len(pairs) for key, name in _ROUGES.items()}
    rows = (bleu.sentence_score(answer, [reference]) for reference, answer in pairs)
    sums = (draws @ [[*row.counts, *row.totals, row.sys_len, row.ref_len] for row in rows]).astype(int).tolist()
    corpora = (BLEU.compute_bleu(each[:4], each[4:8], each[8], each[9], smooth_method="exp") for each in sums)
    return samples | {"bleu": np.array([corpus.score / 100 for corpus in corpora])}
