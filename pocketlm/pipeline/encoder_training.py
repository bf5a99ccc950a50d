"""Lessons as a family with an encoder learns them."""

from collections.abc import Sequence

import numpy as np

from pocketlm.build.encoder import EncoderObjective, LabelObjective, Pair, Parent, ScoreObjective, TextObjective
from pocketlm.build.examples import Lesson
from pocketlm.build.settings import Training
from pocketlm.core.checkpoints import Checkpoint
from pocketlm.core.errors import InputError
from pocketlm.core.progress import say
from pocketlm.runtime.graph_backends import starting_point
from pocketlm.runtime.tokenizer_text import TokenizerText
from pocketlm.tasks.task import Task


def pairs_for(task: Task, checkpoint: Checkpoint, lessons: Sequence[Lesson]) -> list[Pair]:
    """Of the lessons that fit. An answer is never cut: that would teach the model to stop mid-word."""
    prompt, encode = checkpoint.prompt, TokenizerText(checkpoint.tokenizer).encode

    def targets(lesson: Lesson) -> Sequence[float]:
        if not (readout := prompt.readout):
            tokens = encode(prompt.plain(lesson.answer) + prompt.chat.stop)
            return tokens if len(tokens) <= prompt.max_answer_tokens else ()
        numbers = task.numbers(lesson.answer)
        wanted = (numbers - starting_point(readout, lesson.text)) / readout.scales if numbers else lesson.outcomes[:-1]
        return [float(wanted[place]) for place in np.argsort(readout.columns)]

    found = ((prompt.fitted(encode(prompt.render(lesson.text))), targets(lesson)) for lesson in lessons)
    pairs = [Pair(inputs, wanted) for inputs, wanted in found if inputs and wanted]
    if not pairs:
        raise InputError("No example fits: raise model.context or model.max_answer_tokens, or set model.cut_long_text")
    if len(pairs) < len(lessons):
        say(f"  {len(lessons) - len(pairs)} of {len(lessons)} examples are too long, and are left out")
    return pairs


def objective_for(task: Task, model: object, settings: Training, parent: Parent | None = None) -> EncoderObjective:
    arguments = model, settings.tokens_per_pass, settings.label_smoothing, parent
    if task.kind == "score":
        return ScoreObjective([aspect.weight for aspect in task.aspects.values()], *arguments)
    return (LabelObjective if task.kind == "classify" else TextObjective)(*arguments)
