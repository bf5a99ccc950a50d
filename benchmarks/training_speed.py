"""Our training loop against TRL's, on the same model, LoRA, rows and batch size."""

import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from torch.optim.optimizer import register_optimizer_step_post_hook as on_optimizer_step

from benchmarks.stock_training import BATCH_SIZE, stock_trainer, training_mix
from benchmarks.timing import Comparison
from pocketlm.build.examples import Lesson
from pocketlm.build.loop import train
from pocketlm.build.lora import add_adapter
from pocketlm.build.objective import AnswerObjective
from pocketlm.build.settings import Lora, Training
from pocketlm.core.checkpoints import Checkpoint, load_model, read_text_side
from pocketlm.pipeline.shipping import Built
from pocketlm.pipeline.training import examples_for
from pocketlm.tasks.base import Case

_STEPS = 5  # a round; the first is not timed


def compare_training(built: Built, rounds: int) -> list[Comparison]:
    rows = training_mix(built.job, rounds * _STEPS * BATCH_SIZE)
    sides = (partial(_ours, compiled=False), partial(_ours, compiled=True), _stock)
    times = ([_example_time(side, built, rows[turn::rounds]) for side in sides] for turn in range(rounds))
    plain, compiled, stock = zip(*times, strict=True)
    return [
        Comparison("training one example, against SFTTrainer", "ms", plain, stock),
        Comparison("the same with `compile`", "ms", compiled, stock),
    ]


def _example_time(side: Callable[[Built, Sequence[Case], Path], None], built: Built, cases: Sequence[Case]) -> float:
    """From the end of the first step to the end of the last, so that no set-up counts."""
    ends: list[float] = []
    with tempfile.TemporaryDirectory() as scratch, on_optimizer_step(lambda *_: ends.append(time.perf_counter())):
        side(built, cases, Path(scratch))
    return 1000 * (ends[-1] - ends[0]) / (len(cases) - BATCH_SIZE)


def _ours(built: Built, cases: Sequence[Case], scratch: Path, compiled: bool) -> None:
    job, tuning = built.job, built.job.recipe.train
    settings = Training(batch_size=BATCH_SIZE, learning_rate=tuning.learning_rate, compile=compiled, evaluations=1)
    student = Checkpoint(
        add_adapter(load_model(job.origin.base), tuning.lora or Lora(), 0), *read_text_side(built.tuned.folder)
    )
    outcomes = job.task.labels.outcomes
    lessons = [Lesson(c.text, job.task.reference(c), True, tuple(float(c.label == o) for o in outcomes)) for c in cases]
    _, examples = examples_for(student, lessons, answer_weight=1)
    train(AnswerObjective(student, settings), examples, examples[:1], settings, 0, scratch / "checkpoint.pt")


def _stock(built: Built, cases: Sequence[Case], scratch: Path) -> None:
    stock_trainer(built, cases, scratch).train()
