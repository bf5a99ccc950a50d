"""The teacher's own stages: its examination, its outputs at the label, and its written answers."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import chain, zip_longest
from pathlib import Path
from typing import Any

from safetensors.torch import save_file

from pocketlm.build import vetting
from pocketlm.build.distill import opinions, predictions
from pocketlm.build.examples import Lesson
from pocketlm.build.reasoning import rejection, write_answers, write_locally
from pocketlm.build.server_teacher import ServerTeacher
from pocketlm.build.token_cache import lesson_key, write_tokens
from pocketlm.core.devices import training_precision
from pocketlm.core.errors import GateError, InputError
from pocketlm.core.manifest import Calibration
from pocketlm.core.progress import say
from pocketlm.pipeline.cache import Stage, Workspace
from pocketlm.pipeline.job import Job
from pocketlm.pipeline.models import examine, load_teacher
from pocketlm.pipeline.origin import find_model
from pocketlm.pipeline.teachers import ANSWERS, OPINIONS, TEXTS, TOKENS, LocalTeacher, Teaching
from pocketlm.runtime.backend import Backend
from pocketlm.runtime.kinds import for_task, predictor_for
from pocketlm.runtime.predictor import Predictor
from pocketlm.runtime.torch_decoder import torch_backend
from pocketlm.tasks.base import Case

_COMPARED_ANSWERS = 1000


def _server(job: Job) -> ServerTeacher:
    assert job.recipe.teacher.server
    return ServerTeacher(job.recipe.teacher.server, job.task, job.recipe.model.max_answer_tokens)


@contextmanager
def teacher_predictor(job: Job, teacher: LocalTeacher | None) -> Iterator[Predictor]:
    if teacher is None:
        yield _predictor(job, _server(job))
        return
    checkpoint = load_teacher(teacher)
    with training_precision(checkpoint.model.device):
        yield _predictor(job, torch_backend(checkpoint))


def _predictor(job: Job, backend: Backend) -> Predictor:
    return predictor_for(job.task, for_task(job.task, backend), Calibration())


def examine_stage(job: Job, teacher: LocalTeacher | None, _: Workspace) -> dict[str, Any]:
    with teacher_predictor(job, teacher) as predictor:
        return examine(job, predictor, job.recipe.teacher.examined_rows)


def tokens_stage(job: Job, teaching: Teaching, run: str, work: Workspace) -> dict[str, Any]:
    assert teaching.teacher
    settings = getattr(job.recipe, run)
    shown = job.curriculum.lessons(settings, run, teaching.answers if settings.from_teacher.reasoning else None)
    lessons = list({lesson_key(lesson): lesson for lesson in shown if lesson.whole}.values())
    found = predictions(load_teacher(teaching.teacher), lessons, settings.from_teacher.top_tokens)
    write_tokens(work.out / TOKENS, lessons, found)
    return {"answers": len(lessons)}


def opinions_stage(job: Job, teacher: LocalTeacher, gists: bool, work: Workspace) -> dict[str, Any]:
    cases, outcomes = job.curriculum.cases, job.task.labels.outcomes
    labels = {text: str(case.label) for case in cases for text in (case.text, case.gist if gists else None) if text}
    lessons = [Lesson(text, job.task.opening(label), False, (0.0,) * len(outcomes)) for text, label in labels.items()]
    texts, logits, states = opinions(load_teacher(teacher), lessons)
    save_file({"logits": logits, "states": states.bfloat16()}, work.out / OPINIONS)
    _write(work.out / TEXTS, texts)
    return {"cases": len(texts)}


def reasoning_stage(job: Job, teacher: LocalTeacher | None, work: Workspace) -> dict[str, Any]:
    settings = job.recipe.teacher.reasoning
    cases = sorted(_in_turns(job)[: settings.cases], key=lambda case: len(case.text))
    write = partial(write_locally, load_teacher(teacher)) if teacher else _server(job).write
    written = list(zip(cases, write_answers(write, job.task, cases, settings.batch_size, work.scratch), strict=True))
    reasons = [rejection(job.task, case, answer) for case, answer in written]
    kept = {
        case.text: job.task.clean(answer.text) for (case, answer), why in zip(written, reasons, strict=True) if not why
    }
    rejected = Counter(filter(None, reasons))
    say(f"  kept {len(kept)} of {len(cases)} answers" + "".join(f"; {why}: {count}" for why, count in rejected.items()))
    _write(work.out / ANSWERS, kept)
    return {"asked": len(cases), "kept": len(kept), "rejected": rejected}


def vet_stage(job: Job, reasoning: Stage, work: Workspace) -> dict[str, Any]:
    settings = job.recipe.teacher.reasoning
    info: dict[str, Any] = {}
    answers: dict[str, str] = json.loads((reasoning.folder / ANSWERS).read_bytes())
    if settings.nli:
        answers, info["nli"] = _consistent(job, answers, find_model(settings.nli, "teacher.reasoning.nli"))
    if compared := settings.bertscore:
        prose = [job.task.parse(answer).reasoning or answer for answer in answers.values()]
        model = find_model(compared.model, "teacher.reasoning.bertscore.model")
        references = _references(compared.references, compared.field)
        info["bertscore"] = vetting.likeness(model, compared.layer, prose[:_COMPARED_ANSWERS], references)
        say("  BERTScore: " + ", ".join(f"{name} {value:.3f}" for name, value in info["bertscore"].items()))
    _write(work.out / ANSWERS, answers)
    return info | {"kept": len(answers)}


def _in_turns(job: Job) -> list[Case]:
    """The real cases, a row from each source in turn, so that a small source has its say."""
    sources: dict[str, dict[str, Case]] = {}
    for case in job.curriculum.cases:
        if case.label != job.task.labels.abstain:
            sources.setdefault(case.source, {}).setdefault(case.text, case)
    return list(filter(None, chain.from_iterable(zip_longest(*(cases.values() for cases in sources.values())))))


def _consistent(job: Job, answers: Mapping[str, str], model: Path) -> tuple[dict[str, str], dict[str, Counter[str]]]:
    """The answers whose reasoning contradicts neither its case nor its level, and a tally for each level."""
    parsed = [job.task.parse(answer) for answer in answers.values()]
    prose, advice = [each.reasoning for each in parsed], [job.task.advice[str(each.label)] for each in parsed]
    found = vetting.contradictions(model, [*answers, *prose], [*prose, *advice])
    verdicts = [
        "contradicts the case" if with_case else "contradicts the level" if with_level else "kept"
        for with_case, with_level in zip(found[: len(parsed)], found[len(parsed) :], strict=True)
    ]
    tallies = {
        label: Counter(verdict for verdict, each in zip(verdicts, parsed, strict=True) if each.label == label)
        for label in job.task.labels.names
    }
    for label, tally in tallies.items():
        say(f"  NLI, {label}: " + (", ".join(f"{verdict} {count}" for verdict, count in tally.items()) or "no answers"))
    if "kept" not in verdicts:
        raise GateError("teacher.reasoning.nli dropped every answer")
    return {text: answers[text] for text, verdict in zip(answers, verdicts, strict=True) if verdict == "kept"}, tallies


def _references(path: Path, field: str) -> list[str]:
    try:
        records = json.loads(path.read_bytes())
        texts = [record[field].strip() for record in (records.values() if isinstance(records, dict) else records)]
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise InputError(f"{path} must hold JSON records, each with the text {field}: {error!r}") from error
    if not any(texts):
        raise InputError(f"{path} has no text under {field}")
    return list(filter(None, texts))


def _write(path: Path, content: Mapping[str, str] | Sequence[str]) -> None:
    path.write_text(json.dumps(content), encoding="utf-8")
