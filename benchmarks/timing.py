"""Measuring two things in turn, so that a machine's moods fall on both alike."""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from pocketlm.tasks.base import Case
from pocketlm.tasks.task import Task

_LEVELS_A_ROUND, _ANSWERS_A_ROUND = 100, 20
# Linux starts a child's peak memory at its parent's size, so a small process stands in between.
_LAUNCHER = """
import os, subprocess, sys, time
started = time.perf_counter()
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:]).pid, 0)
print(time.perf_counter() - started, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024))
sys.exit(os.waitstatus_to_exitcode(status))
"""


@dataclass(frozen=True)
class Comparison:
    """One cost, round by round. Less is better, so a ratio above 1 is in our favour."""

    name: str
    unit: str
    ours: Sequence[float]
    peers: Sequence[float]

    HEADER = ("measure", "pocketlm", "peer", "ratio", "range over rounds")

    def row(self) -> list[str]:
        ratios = np.divide(self.peers, self.ours)
        costs = (f"{float(f'{np.median(side):.3g}'):g} {self.unit}" for side in (self.ours, self.peers))
        spread = f"{ratios.min():.2f}-{ratios.max():.2f}" if len(ratios) > 1 else ""
        return [self.name, *costs, f"{np.median(ratios):.2f}×", spread]


@dataclass(frozen=True)
class Process:
    seconds: float
    peak_megabytes: float


def run_process(*command: Any) -> Process:
    launcher = [sys.executable, "-S", "-c", _LAUNCHER, sys.executable, *map(str, command)]
    output = subprocess.run(launcher, stdout=subprocess.PIPE, check=True).stdout
    seconds, peak = map(float, output.split()[-2:])
    return Process(seconds, peak / 1e6)


def timed(function: Callable[[Any], Any], inputs: Iterable[Any]) -> tuple[float, list[Any]]:
    """The mean milliseconds of a call, and the results."""
    started = time.perf_counter()
    results = [function(each) for each in inputs]
    return 1000 * (time.perf_counter() - started) / len(results), results


def in_turn(sides: Sequence[Callable[[Any], Any]], rounds: Iterable[Sequence[Any]]) -> list[tuple[float, ...]]:
    """For each side, its mean milliseconds on each round's inputs."""
    return list(zip(*([timed(side, inputs)[0] for side in sides] for inputs in rounds), strict=True))


def level_times(name: str, sides: Sequence[Callable[[str], Any]], texts: Sequence[str], rounds: int) -> Comparison:
    for level in sides:
        level(texts[-1])
    return Comparison(name, "ms", *in_turn(sides, (texts[turn::rounds][:_LEVELS_A_ROUND] for turn in range(rounds))))


def answer_times(name: str, answerers: Sequence[Callable[[str], str]], texts: Sequence[str], rounds: int) -> Comparison:
    """Where the peer writes more, its time is scaled down to our length, so that saying less gains nothing."""
    times, lengths = np.zeros((2, 2, rounds))
    for answer in answerers:
        answer(texts[-1])
    for turn in range(rounds):
        for side, answer in enumerate(answerers):
            times[side, turn], answers = timed(answer, texts[turn::rounds][:_ANSWERS_A_ROUND])
            lengths[side, turn] = np.mean([*map(len, answers)])
    name = f"{name}, at {lengths[0].mean():.0f} characters (the peer wrote {lengths[1].mean():.0f})"
    return Comparison(name, "ms", times[0].tolist(), (times[1] * np.minimum(1, lengths[0] / lengths[1])).tolist())


def unseen_cases(task: Task, count: int, seed: int) -> list[Case]:
    """In the test split's wordings, from another seed than the build's."""
    generated = task.generate(11 * count + 100, seed + 1).cases
    return [case for case in generated if case.split == "test" and case.label in task.labels.names][:count]


def write_cases(texts: Iterable[str], path: Path) -> Path:
    path.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts), encoding="utf-8")
    return path
