"""A bundle against the stock recipe, both in turn in one run: python -m benchmarks.peers models/triage-cpu"""

import json
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

import typer

import pocketlm
from benchmarks import stock_predict
from benchmarks.bundles import held_out_sets, stages_of
from benchmarks.divergence import compare_quantization
from benchmarks.onnx_peers import compare_onnx
from benchmarks.stock_training import stock_model, stock_predictor
from benchmarks.timing import Comparison, answer_times, level_times, run_process, unseen_cases, write_cases
from benchmarks.training_speed import compare_training
from pocketlm.bench.harness import LIKELIEST, Run
from pocketlm.bench.report import Table, score_cell
from pocketlm.core.hardware import usable_cores
from pocketlm.core.manifest import read_manifest
from pocketlm.core.progress import say
from pocketlm.core.prompt import PROMPT_FILE, Prompt
from pocketlm.runtime.ollama_server import OllamaServer
from pocketlm.runtime.predictor import Predictor
from pocketlm.tasks.base import Case
from scripts.private_ollama import private_ollama

_COLD_STARTS = 15


def main(bundle: Path, cases: int = 2000, rounds: int = 3, json_file: Path | None = None) -> None:
    manifest, built = read_manifest(bundle), stages_of(bundle)
    peer, training = stock_model(built)
    unseen = unseen_cases(built.job.task, cases, built.job.recipe.seed)
    texts, sizes = [case.text for case in unseen], [(f / "model.gguf").stat().st_size / 1e6 for f in (bundle, peer)]
    divergence = compare_quantization(built, unseen)  # first: the peer's Llama class turns the log back on
    say("[peers] timing: keep the machine otherwise idle")
    comparisons = [
        *_in_process(bundle, peer, texts, rounds),
        *_as_commands(bundle, peer, texts, rounds),
        *(_in_ollama(bundle, peer, texts, rounds) if shutil.which("ollama") else ()),
        Comparison("file size", "MB", sizes[:1], sizes[1:]),
        *compare_onnx(bundle, peer, texts, rounds),
        *compare_training(built, rounds),
    ]
    note = (
        f"{usable_cores()} threads each. The peer trained for {training['training_seconds']:.0f} s, "
        f"on {training['examples']:,} examples. Gates failed: {'; '.join(manifest.failed_gates) or 'none'}."
        + ("" if shutil.which("ollama") else " Ollama is not installed, and was not timed.")
    )
    tables = [
        Table(f"{bundle} against the stock recipe", [*Comparison.HEADER], [c.row() for c in comparisons], note),
        _quality(pocketlm.load(bundle, "gguf"), stock_predictor(built.job, peer), held_out_sets(built.job, unseen)),
        divergence,
    ]
    for table in tables:
        table.show()
    if json_file:
        results = {"rounds": [*map(asdict, comparisons)], "tables": [*map(asdict, tables)], "peer": str(peer)}
        json_file.write_text(json.dumps(results, indent=1), encoding="utf-8")


def _in_process(bundle: Path, peer: Path, texts: Sequence[str], rounds: int) -> Iterator[Comparison]:
    ours, stock = pocketlm.load(bundle, "gguf"), stock_predict.StockModel(peer, usable_cores())
    yield level_times("time to the level", [ours.predict, stock.logits], texts, rounds)
    answerers = [lambda text: ours.predict(text, explain=True).answer or "", stock.answer]
    yield answer_times("time to the whole answer", answerers, texts[::-1], rounds)


def _as_commands(bundle: Path, peer: Path, texts: Sequence[str], rounds: int) -> Iterator[Comparison]:
    predict, stock = ("-m", "pocketlm", "predict", bundle), (stock_predict.__file__, peer, usable_cores())
    with tempfile.TemporaryDirectory() as scratch:
        file = write_cases(texts, Path(scratch, "cases.jsonl"))
        whole = [(run_process(*predict, file), run_process(*stock, file)) for _ in range(rounds)]
        cold = [
            (run_process(*predict, f"--text={text}"), run_process(*stock, write_cases([text], file)))
            for text in texts[:_COLD_STARTS]
        ]
    for name, unit, runs, measure in (
        (f"a file of {len(texts):,} cases, start-up included", "s", whole, "seconds"),
        ("peak memory, on that file", "MB", whole, "peak_megabytes"),
        ("cold start to the first level", "s", cold, "seconds"),
    ):
        yield Comparison(name, unit, *([getattr(pair[side], measure) for pair in runs] for side in (0, 1)))


def _in_ollama(bundle: Path, peer: Path, texts: Sequence[str], rounds: int) -> Iterator[Comparison]:
    with private_ollama() as os.environ["OLLAMA_HOST"]:
        server = OllamaServer()

        def answerer(name: str, folder: Path, prompt: Prompt) -> Callable[[str], str]:
            server.register(name, folder / "model.gguf", prompt, "")
            return lambda text: server.chat(name, [{"role": "user", "content": text}]).message.content or ""

        ours = answerer("ours", bundle, read_manifest(bundle).artifacts["gguf"].prompt)
        stock = answerer("stock", peer, Prompt.read(peer / PROMPT_FILE))
        yield answer_times("whole answer in bare Ollama", [ours, stock], texts, rounds)


def _quality(ours: Predictor, stock: Predictor, sets: dict[str, list[Case]]) -> Table:
    rows, metrics = [], ("macro_f1", "auc")
    for name, cases in sets.items():
        first, second = (Run.of(predictor, cases).scores(LIKELIEST) for predictor in (ours, stock))
        gaps = [f"{(first.value(metric) or 0) - (second.value(metric) or 0):+.3f}" for metric in metrics]
        rows += [
            [f"{first.rows:,} {name}", "pocketlm", *(score_cell(first, metric) for metric in metrics)],
            ["", "peer", *(score_cell(second, metric) for metric in metrics)],
            ["", "difference", *gaps],
        ]
    header = ["cases", "model", "macro-F1", f"{ours.task.labels.critical} AUC"]
    return Table("Quality of the likeliest level, with 95% intervals", header, rows)


if __name__ == "__main__":
    typer.run(main)
