"""One contender on one device and one set of cases, in a process of its own."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from pocketlm.bench.answers import AnswerScores
from pocketlm.bench.contenders import Contender, adapter_bytes, open_contender
from pocketlm.bench.harness import DEFAULT, Run, SetReport
from pocketlm.core.errors import PocketlmError, last_line
from pocketlm.core.hardware import Device
from pocketlm.core.manifest import ADAPTER, Manifest, read_manifest
from pocketlm.core.memory import peak_ram, vram, vram_in_use
from pocketlm.core.strict import Strict
from pocketlm.runtime.availability import BackendUnavailable, gpu_command, require, require_working_llama
from pocketlm.runtime.predictor import Predictor
from pocketlm.tasks.base import Case

_WARM_UP, _TIMED_CASES, _REPEATS, _MOST_ANSWERS = 3, 40, 3, 100
_SECONDS_A_MEASURE, _FEWEST_SAMPLES = 8, 3  # a slow contender stops early


class Request(Strict):
    bundle: Path
    contender: Contender
    device: Device
    cases: list[Case]


class Measurement(Strict):
    bytes: int
    load_seconds: float  # from before the runtime is imported to the first level
    level_ms: list[float]
    answer_ms: list[float]
    tokens_a_second: float  # of whole answers, with the reading of their cases
    cases_a_second: float  # levels only, as for a file
    peak_ram: int
    peak_vram: int | None
    offset: float  # on the critical label
    calls: list[str | None]  # the default decision on each case
    scores: SetReport
    answers: AnswerScores | None


class Outcome(Strict):
    measured: Measurement | None = None
    reason: str | None = None  # why it did not run


def measure_apart(request: Request) -> Outcome:
    """The cases travel through a pipe, and never touch the disk."""
    hidden = {"CUDA_VISIBLE_DEVICES": "-1"} if request.device == "cpu" else {}
    command = [sys.executable, "-m", "pocketlm.bench.measuring"]
    done = subprocess.run(
        command, input=request.model_dump_json().encode(), capture_output=True, env=os.environ | hidden
    )
    if done.returncode:
        return Outcome(reason=f"its process ended with status {done.returncode}: {last_line(done.stderr)}")
    return Outcome.model_validate_json(done.stdout)


def _measure(request: Request) -> Measurement:
    bundle, contender, manifest = request.bundle, request.contender, read_manifest(request.bundle)
    _settle(request, manifest)
    vram_before = vram_in_use()
    started = time.perf_counter()
    predictor = open_contender(bundle, manifest, contender)
    predictor.predict([*predictor.task.dialogue.examples, request.cases[0].text][0])
    load_seconds = time.perf_counter() - started
    if predictor.backend.device != request.device:
        mend = gpu_command(contender.backend) if request.device == "gpu" else ""
        raise BackendUnavailable(f"it ran on the {predictor.backend.device.upper()} instead", mend)

    Run.of(predictor, request.cases[-_WARM_UP:])
    started = time.perf_counter()
    run = Run.of(predictor, request.cases)
    cases_a_second = len(request.cases) / (time.perf_counter() - started)
    pairs = zip(run.cases, run.assessments, strict=True)
    read = [case for case, result in pairs if result.prediction.decided_by and not result.prediction.error]
    if not read:
        raise PocketlmError("it assessed none of these cases, so there is nothing to time")
    level_ms = time_calls(lambda case: next(predictor.predict_rows([case])), read)
    answer_ms = time_calls(lambda case: next(predictor.predict_rows([case], explain=True)), read)
    started = time.perf_counter()
    affordable = int(1000 * _SECONDS_A_MEASURE / median(answer_ms))
    sample = run.first(min(max(affordable, _FEWEST_SAMPLES), _MOST_ANSWERS))
    answers = (Run.of(predictor, sample.cases) if predictor.task.kind == "generate" else sample).answers()
    answered = time.perf_counter()
    ram, gpu_memory = _memory(predictor, vram_before)  # before the bootstrap takes its own
    return Measurement(
        bytes=adapter_bytes(bundle, manifest) if contender.artifact == ADAPTER else contender.bytes or 0,
        load_seconds=load_seconds,
        level_ms=level_ms,
        answer_ms=answer_ms,
        tokens_a_second=answers.rows * answers.mean_tokens / (answered - started) if answers else 0,
        cases_a_second=cases_a_second,
        peak_ram=ram,
        peak_vram=gpu_memory if request.device == "gpu" else None,
        offset=predictor.calibration.offsets.get(manifest.task.critical or "", 0),
        calls=run.calls(DEFAULT),
        scores=run.report(str(contender), {}),
        answers=answers,
    )


def _settle(request: Request, manifest: Manifest) -> None:
    """What happens once on a machine is no part of loading: trying llama.cpp, and registering with Ollama."""
    contender = request.contender
    if contender.backend == "ollama":
        open_contender(request.bundle, manifest, contender).backend.unload()
    elif (
        contender.backend == "gguf" and (file := request.bundle / manifest.artifacts[contender.artifact].path).exists()
    ):
        require("gguf")
        require_working_llama(manifest.verified(request.bundle, file.relative_to(request.bundle).as_posix()))


def time_calls(call: Callable[[Case], object], cases: Sequence[Case]) -> list[float]:
    timed, samples = cases[:_TIMED_CASES], []
    for case in islice(cycle(reversed(cases)), _WARM_UP):
        call(case)
    for case in [*timed] * _REPEATS:
        started = time.perf_counter()
        call(case)
        samples.append(round(1000 * (time.perf_counter() - started), 3))
        if len(samples) >= _FEWEST_SAMPLES and sum(samples) > 1000 * _SECONDS_A_MEASURE:
            break
    return samples


def _memory(predictor: Predictor, vram_before: int) -> tuple[int, int]:
    """Each runtime keeps the GPU memory that it has once taken, so what it holds at the end is its peak."""
    ram, gpu_memory = predictor.backend.served_memory() or (0, vram(vram_before))
    return peak_ram() + ram, gpu_memory


if __name__ == "__main__":
    with os.fdopen(os.dup(1), "wb") as parent:
        os.dup2(2, 1)  # runtimes print lines of their own
        try:
            outcome = Outcome(measured=_measure(Request.model_validate_json(sys.stdin.buffer.read())))
        except PocketlmError as error:
            outcome = Outcome(reason=str(error))
        parent.write(outcome.model_dump_json().encode())
