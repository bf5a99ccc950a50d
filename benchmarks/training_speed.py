"""Our training loop against TRL's, on the same model, LoRA, rows and batch size."""

import gc
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from benchmarks.stock_training import BATCH_SIZE, stock_trainer
from benchmarks.timing import Comparison
from pocketlm.build.examples import Lesson
from pocketlm.build.loop import train
from pocketlm.build.lora import add_adapter
from pocketlm.core.checkpoints import Checkpoint, load_model, read_text_side
from pocketlm.pipeline.stages import Built
from pocketlm.pipeline.training import examples_for
from pocketlm.tasks.base import Case

_EXAMPLES = 6 * BATCH_SIZE


def compare_training(built: Built, rounds: int) -> Comparison:
    rows = [case for case in built.job.data.cases if case.split == "train"]
    times = []
    for turn in range(rounds + 1):  # the first is a short warm-up
        cases = rows[turn * _EXAMPLES :][: _EXAMPLES if turn else BATCH_SIZE]
        with tempfile.TemporaryDirectory() as scratch:
            times.append([1000 * side(built, cases, Path(scratch)) / len(cases) for side in (_ours, _stock)])
        gc.collect()
    return Comparison("training one example, against SFTTrainer", "ms", *zip(*times[1:], strict=True))


def _ours(built: Built, cases: Sequence[Case], scratch: Path) -> float:
    job, settings = built.job, built.job.recipe.train.model_copy(update={"batch_size": BATCH_SIZE, "evaluations": 1})
    student = Checkpoint(
        add_adapter(load_model(job.origin.base), settings.lora, 0), *read_text_side(built.tuned.folder)
    )
    outcomes = job.task.labels.outcomes
    lessons = [Lesson(c.text, job.task.reference(c), True, tuple(float(c.label == o) for o in outcomes)) for c in cases]
    _, examples = examples_for(student, lessons, answer_weight=1)
    started = time.perf_counter()
    train(student, examples, examples[:1], settings, 0, scratch / "checkpoint.pt")
    return time.perf_counter() - started


def _stock(built: Built, cases: Sequence[Case], scratch: Path) -> float:
    trainer = stock_trainer(built, cases, scratch)
    started = time.perf_counter()
    trainer.train()
    return time.perf_counter() - started
