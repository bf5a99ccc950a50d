"""Our int4 ONNX against the peer from onnxruntime-genai's builder, and against optimum's export of our float model."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

import pocketlm
from benchmarks.optimum_env import optimum_answers, optimum_export
from benchmarks.timing import Comparison, answer_times, level_times, timed
from pocketlm.core.checkpoints import read_text_side
from pocketlm.core.hardware import Device, usable_cores
from pocketlm.runtime.decoding import LocalBackend
from pocketlm.runtime.tokenizer_text import TokenizerText

_OPTIMUM_CASES = 20


class _GenaiDecoder(TokenizerText):
    """The builder's model in its own runtime, with its prefix reused."""

    device: Device = "cpu"

    def __init__(self, folder: Path, peer: Path) -> None:
        import onnxruntime_genai as genai

        tokenizer, prompt = read_text_side(peer)
        super().__init__(tokenizer)
        config = genai.Config(str(folder))
        config.overlay(
            f'{{"model": {{"decoder": {{"session_options": {{"intra_op_num_threads": {usable_cores()}}}}}}}}}'
        )
        self._model = genai.Model(config)
        settings = genai.GeneratorParams(self._model)
        settings.set_search_options(max_length=prompt.context)
        self._generator, self._length = genai.Generator(self._model, settings), 0

    def extend(self, tokens: Sequence[int], wanted: int) -> np.ndarray:
        if not tokens:
            return np.empty((0, 0))
        self._generator.append_tokens(np.array(tokens, np.int32))
        self._length += len(tokens)
        return np.asarray(self._generator.get_logits()[0])

    def rewind(self, length: int) -> None:
        if length < self._length:
            self._generator.rewind_to(length)
        self._length = length

    def fork(self, branches: Sequence[Sequence[int]], columns: Sequence[int]) -> np.ndarray:
        raise NotImplementedError("only single cases are timed")


def compare_onnx(bundle: Path, peer: Path, texts: Sequence[str], rounds: int) -> Iterator[Comparison]:
    os.environ |= {"ORT_DISABLE_TELEMETRY": "1", "ORTGENAI_DISABLE_TELEMETRY": "1"}
    ours = pocketlm.load(bundle, "onnx")

    def our_answer(text: str) -> str:
        return ours.predict(text, explain=True).answer or ""

    with tempfile.TemporaryDirectory() as scratch:
        built = _genai_int4(peer, Path(scratch, "genai"))
        stock = LocalBackend("genai", _GenaiDecoder(built, peer), read_text_side(peer)[1])

        def stock_answer(text: str) -> str:
            logits: Any = stock.score([text])[0]
            return stock.generate(text, ours.task.opening(ours.task.labels.outcomes[logits.argmax()])).text

        against = "ONNX, against genai's int4 builder"
        yield level_times(f"{against}: the level", [ours.predict, lambda text: stock.score([text])], texts, rounds)
        yield answer_times(f"{against}: the answer", [our_answer, stock_answer], texts, rounds)
        yield Comparison(f"{against}: size", "MB", _megabytes(bundle / "onnx"), _megabytes(built))

        exported, times = optimum_export(bundle / "hf", Path(scratch, "optimum")), []
        for cases in (texts[turn::rounds][:_OPTIMUM_CASES] for turn in range(rounds)):
            theirs = optimum_answers(exported, cases)
            times.append(
                (timed(ours.predict, cases)[0], theirs["level_ms"], timed(our_answer, cases)[0], theirs["answer_ms"])
            )
        against, columns = "ONNX, against optimum's export of our hf/", list(zip(*times, strict=True))
        yield Comparison(f"{against}: the level", "ms", *columns[:2])
        yield Comparison(f"{against}: the answer", "ms", *columns[2:])
        yield Comparison(f"{against}: size", "MB", _megabytes(bundle / "onnx"), _megabytes(exported))


def _genai_int4(peer: Path, folder: Path) -> Path:
    """At its smallest and fastest: one table for embedding and head, and logits for the last position only."""
    builder = [sys.executable, "-m", "onnxruntime_genai.models.builder", "-i", str(peer), "-o", str(folder)]
    options = [
        "-p",
        "int4",
        "-e",
        "cpu",
        "-c",
        str(folder / "cache"),
        "--extra_options",
        "prune_lm_head=true",
        "shared_embeddings=true",
    ]
    done = subprocess.run([*builder, *options], capture_output=True, encoding="utf-8")
    if done.returncode:
        raise RuntimeError(done.stderr[-2000:])
    return folder


def _megabytes(folder: Path) -> list[float]:
    return [sum(file.stat().st_size for file in folder.glob("model.onnx*")) / 1e6]
