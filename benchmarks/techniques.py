"""What each technique buys, by leaving it out: python -m benchmarks.techniques models/triage-cpu [--data PATH]"""

import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from unittest.mock import patch

import typer

from benchmarks.bundles import held_out_sets, stages_of
from benchmarks.divergence import Divergence, FloatReference
from benchmarks.timing import Comparison, in_turn, unseen_cases
from pocketlm.bench.answers import score_answers
from pocketlm.bench.report import Table
from pocketlm.compress.quantize import fit_q4_0
from pocketlm.core.checkpoints import Checkpoint, read_text_side
from pocketlm.core.manifest import read_manifest
from pocketlm.export.gguf_writer import write_gguf
from pocketlm.pipeline.quantizing import GGUF
from pocketlm.pipeline.shipping import Built
from pocketlm.pipeline.training import task_losses
from pocketlm.runtime.decoding import LocalBackend
from pocketlm.runtime.drafts import read_drafts
from pocketlm.runtime.llama_decoder import LlamaDecoder
from pocketlm.tasks.base import Case

_CASES, _ANSWERS, _ROUNDS = 1000, 200, 3


def main(bundle: Path, data: list[Path] | None = None) -> None:
    built, prompt = stages_of(bundle), read_manifest(bundle).artifacts["gguf"].prompt
    task, cases = built.job.task, unseen_cases(built.job.task, _CASES, built.job.recipe.seed)
    drafting, plain = (
        LocalBackend("gguf", LlamaDecoder(bundle / GGUF, prompt.context), prompt, drafts)
        for drafts in (read_drafts(bundle / "drafts.json"), None)
    )
    texts = [case.text for case in cases]
    levels = in_turn([plain.score, lambda file: [plain.score([text]) for text in file]], [[texts]] * _ROUNDS)
    rows = [
        Comparison(
            "drafts: an answer", "ms", *in_turn([drafting.generate, plain.generate], [texts[:50]] * _ROUNDS)
        ).row(),
        Comparison(f"parallel sequences: {_CASES:,} levels", "ms", *levels).row(),
        _phrases(built, cases).row(),
    ]
    Table("Decoding", ["technique", "with", "without", *Comparison.HEADER[3:]], rows).show()

    rows = []
    sets = {s.name: s.cases for s in task.read_sources(data or [], {})} | held_out_sets(built.job, cases)
    for name, sample in ((name, each[:_ANSWERS]) for name, each in sets.items()):
        answers = [drafting.generate(case.text) for case in sample]
        same = sum(answer.text == plain.generate(case.text).text for answer, case in zip(answers, sample, strict=True))
        scores = score_answers(task, sample, answers, [case.label for case in sample])
        shares = (scores.draft_acceptance or 0, same / len(sample), scores.distinct, scores.commonest)
        rows.append([f"{len(sample)} {name}", *(f"{share:.1%}" for share in shares)])
    header = ["cases", "drafts accepted", "same text as without", "distinct answers", "the commonest"]
    Table("Drafts", header, rows).show()
    Table("Quantization", ["Q4_0", *Divergence.HEADER], list(_quantization(built, cases))).show()


def _phrases(built: Built, cases: Sequence[Case]) -> Comparison:
    def tokens(folder: Path) -> list[float]:
        tokenizer, _ = read_text_side(folder)
        return [sum(len(tokenizer.encode(built.job.task.reference(case))) for case in cases) / len(cases)]

    return Comparison("phrases: an answer", "tokens", tokens(built.main.merged.folder), tokens(built.tuned.folder))


def _quantization(built: Built, cases: Sequence[Case]) -> Iterator[list[str]]:
    job, checkpoint = built.job, Checkpoint.load(built.main.merged.folder)
    reference = FloatReference(checkpoint, job.task, cases)
    losses = task_losses(job, checkpoint, job.recipe.quantize.importance_examples, "quantize")
    with patch("pocketlm.compress.quantize._worth_8_bits", return_value=()):
        steps = {"plain rounding": {}, "blocks fitted to the task": fit_q4_0(checkpoint.model, losses)}
    steps["and sensitive matrices at 8 bits"] = fit_q4_0(checkpoint.model, losses)
    with tempfile.TemporaryDirectory() as scratch:
        for name, blocks in steps.items():
            write_gguf(checkpoint, Path(scratch, GGUF), "step", "Q4_0", {key: b.packed() for key, b in blocks.items()})
            yield [name, *reference.divergence(Path(scratch, GGUF)).cells()]
    yield ["and their scales trained, as built", *reference.divergence(built.main.quantized.folder / GGUF).cells()]


if __name__ == "__main__":
    typer.run(main)
