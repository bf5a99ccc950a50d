"""A study's own stages: each kind of model on the one harness, the encoder's training, and the report's importances."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
import torch
from transformers import AutoModelForSequenceClassification

from pocketlm.bench.baselines import FOLDS, TextModel, can_fit
from pocketlm.bench.gates import collapses, gather_evidence
from pocketlm.bench.harness import Run
from pocketlm.bench.measuring import time_calls
from pocketlm.bench.scores import Resampled
from pocketlm.build.encoder import LabelObjective, Pair
from pocketlm.build.loop import train
from pocketlm.compress.importance import taylor_importance
from pocketlm.core.checkpoints import load_encoder
from pocketlm.core.errors import InputError
from pocketlm.core.hardware import Device
from pocketlm.core.manifest import Calibration, read_manifest
from pocketlm.core.prompt import PROMPT_FILE, Prompt
from pocketlm.pipeline.cache import Stage, Workspace
from pocketlm.pipeline.job import Job
from pocketlm.pipeline.models import load_tuned
from pocketlm.pipeline.origin import find_model
from pocketlm.pipeline.quantizing import GGUF
from pocketlm.pipeline.teachers import LocalTeacher
from pocketlm.pipeline.teaching import teacher_predictor
from pocketlm.pipeline.training import task_losses
from pocketlm.runtime.backend import Backend
from pocketlm.runtime.loading import file_backend, open_bundle
from pocketlm.runtime.predictor import Predictor
from pocketlm.study.plan import EncoderSettings, Testing
from pocketlm.study.records import TRIAL, Trial
from pocketlm.tasks.base import Case, Source

_TIMED_CASES = 8
_ENCODER_TOKENS = 8192  # in one pass


class _Classifier(Backend):
    device: Device = "cpu"
    writes = False

    def __init__(self, name: str, logits: Callable[[Sequence[str]], Any], device: Device = "cpu") -> None:
        self.name, self._logits, self.device = name, logits, device

    def score(self, texts: Sequence[str]) -> list[np.ndarray | None]:
        return list(self._logits(texts)) if texts else []


def file_trial_stage(job: Job, merged: Stage, quantized: Stage, testing: Testing, work: Workspace) -> dict[str, Any]:
    path = quantized.folder if job.only_onnx else quantized.folder / GGUF
    predictor = job.predictor(file_backend(path, job.searching(Prompt.read(merged.folder / PROMPT_FILE))))
    size = sum(file.stat().st_size for file in quantized.folder.iterdir() if file.suffix in (".gguf", ".onnx"))
    return _try(job, predictor, size, testing, work)


def bundle_trial_stage(job: Job, bundle: Path, testing: Testing, work: Workspace) -> dict[str, Any]:
    main = read_manifest(bundle).main
    return _try(job, open_bundle(bundle, main.format), main.bytes, testing, work)


def teacher_trial_stage(job: Job, teacher: LocalTeacher | None, testing: Testing, work: Workspace) -> dict[str, Any]:
    size = (
        _weights_bytes(teacher.merged.folder if teacher.merged else teacher.trained.job.origin.base)
        if teacher
        else None
    )
    with teacher_predictor(job, teacher) as predictor:
        return _try(job, predictor, size, testing, work)


def majority_trial_stage(job: Job, testing: Testing, work: Workspace) -> dict[str, Any]:
    counts = Counter(case.label for case in job.curriculum.real_cases)
    logits = np.log([counts[label] + 1 for label in job.task.labels.names])
    return _try_classifier(job, _Classifier("majority class", lambda texts: [logits] * len(texts)), None, testing, work)


def logreg_trial_stage(job: Job, testing: Testing, work: Workspace) -> dict[str, Any]:
    cases, started = job.curriculum.real_cases, time.monotonic()
    if not can_fit(job.task, cases):
        raise InputError(f"Logistic regression needs {FOLDS} training rows of each label")
    model = TextModel(job.task, cases, [job.curriculum.emphasis(case) for case in cases])
    fitting = {"seconds": time.monotonic() - started, "examples": len(cases), "trainable_weights": model.weights}

    def logits(texts: Sequence[str]) -> np.ndarray:
        return np.log(model.probabilities([Case("", text) for text in texts]))

    return _try_classifier(job, _Classifier("scikit-learn", logits), None, testing, work) | {"fitting": fitting}


def encoder_stage(job: Job, settings: EncoderSettings, work: Workspace) -> dict[str, Any]:
    """On the very lessons of the train stage, of which it reads the labels."""
    training = job.recipe.train.model_copy(
        update={"learning_rate": settings.learning_rate, "optimizer": "adamw", "compile": False}
    )
    torch.manual_seed(job.recipe.seed)
    encoder, tokenizer = _encoder(job, find_model(settings.base, "encoder.base"))
    examples, validation = (
        [_pair(tokenizer, lesson.text, lesson.outcomes) for lesson in lessons]
        for lessons in (
            job.curriculum.lessons(training, "train"),
            job.curriculum.validation(training.validation_examples),
        )
    )
    info = train(encoder, examples, validation, training, job.recipe.seed, work.scratch / "encoder.pt")
    for part in (encoder.model, tokenizer):
        part.save_pretrained(work.out)
    return info


def _encoder(job: Job, folder: Path) -> tuple[LabelObjective, Any]:
    """Of any family, and with an output for declining, since it is never exported."""
    outputs = {"num_labels": len(job.task.labels.outcomes), "ignore_mismatched_sizes": True}
    model, tokenizer = load_encoder(folder, AutoModelForSequenceClassification, **outputs)
    return LabelObjective(model, _ENCODER_TOKENS), tokenizer


def _pair(tokenizer: Any, text: str, outcomes: Sequence[float] = ()) -> Pair:
    return Pair(tokenizer(text, truncation=True, split_special_tokens=True)["input_ids"], outcomes)


def encoder_trial_stage(job: Job, trained: Stage, testing: Testing, work: Workspace) -> dict[str, Any]:
    encoder, tokenizer = _encoder(job, trained.folder)
    device: Device = "cpu" if encoder.model.device.type == "cpu" else "gpu"
    model = _Classifier("torch", lambda texts: encoder.logits([_pair(tokenizer, text) for text in texts]), device)
    return _try_classifier(job, model, _weights_bytes(trained.folder), testing, work)


def importance_stage(job: Job, tuned: Stage, _: Workspace) -> dict[str, Any]:
    checkpoint = load_tuned(job, tuned)
    found = taylor_importance(checkpoint.model, task_losses(job, checkpoint, job.recipe.prune.examples, "prune"))
    return {"layers": found.layers.tolist(), "heads": found.heads.tolist()}


def _weights_bytes(folder: Path) -> int:
    return sum(file.stat().st_size for file in [*folder.glob("*.safetensors")] or folder.glob("pytorch_model*.bin"))


def _try_classifier(
    job: Job, model: _Classifier, size: int | None, testing: Testing, work: Workspace
) -> dict[str, Any]:
    predictor = Predictor(job.task, model, Calibration())
    return _try(job, predictor, size, testing.model_copy(update={"answers": 0}), work)


def _try(job: Job, predictor: Predictor, size: int | None, testing: Testing, work: Workspace) -> dict[str, Any]:
    sets = dict(sorted(job.data.split(testing.split).items())) | (job.task.probes() if testing.split == "test" else {})
    real = {name: [case for case in cases if job.task.has_target(case)] for name, cases in sets.items()}
    runs = {name: Run.of(predictor, cases[: testing.rows]) for name, cases in real.items() if cases}
    site = job.site if job.site in runs else next(iter(runs))
    evidence = gather_evidence({site: runs[site]}, site, [], testing.rows, testing.answers)
    timed = time_calls(lambda case: next(predictor.predict_rows([case])), runs[site].cases[:_TIMED_CASES])
    Trial(
        sets={name: _resampled(run) for name, run in runs.items()},
        runtime=f"{predictor.backend.name}{', GPU' * (predictor.backend.device == 'gpu')}",
        file_bytes=size,
        latency_ms=median(timed),
        answers=evidence.answers if testing.answers else None,
        collapse=collapses(evidence),
    ).write(work.out / TRIAL)
    return {}


def _resampled(run: Run) -> Resampled:
    """In one order for the same cases, so that any two models' resamples pair off."""
    pairs = sorted(
        zip(run.cases, run.assessments, strict=True), key=lambda pair: (pair[0].text, pair[0].label, pair[0].answer)
    )
    ordered = replace(run, cases=[case for case, _ in pairs], assessments=[result for _, result in pairs])
    return Resampled.of(Source("", run.cases, "").fingerprint, len(pairs), ordered.samples())
