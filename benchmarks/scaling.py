"""Whether cost grows faster than the work: python -m benchmarks.scaling models/triage-cpu"""

import tempfile
from itertools import cycle, islice
from pathlib import Path

import typer

import pocketlm
from benchmarks.timing import run_process, timed, unseen_cases, write_cases
from pocketlm.bench.report import Table
from pocketlm.core.manifest import read_manifest
from pocketlm.tasks.base import Case

_WORDS, _ROWS, _CASES = (4, 40, 400), (200, 2000, 20000), 20


def main(bundle: Path) -> None:
    predictor, predict = pocketlm.load(bundle, "gguf"), ("-m", "pocketlm", "predict", bundle)
    texts = [case.text for case in unseen_cases(predictor.task, _ROWS[1], read_manifest(bundle).recipe["seed"])]
    prose = [word for word in " ".join(texts).split() if word.isalpha()]
    predictor.predict(texts[0], explain=True)
    rows = []
    for count in _WORDS:
        cases = [" ".join(prose[start * count :][:count]) for start in range(_CASES)]
        level, results = timed(predictor.predict, cases)
        answer, _ = timed(lambda text: predictor.predict(text, explain=True), cases)
        command = min(run_process(*predict, f"--text={text}").seconds for text in cases[:3])
        refused = sum(result.error is not None for result in results)
        rows.append([str(count), f"{level:.1f} ms", f"{answer:.1f} ms", f"{command:.2f} s", str(refused)])
    Table("One case", ["words", "Python, the level", "Python, the answer", "command line", "too long"], rows).show()

    rows = []
    for count in _ROWS:
        cases = list(islice(cycle(texts), count))
        in_python, _ = timed(lambda all: list(predictor.predict_rows(Case("", text) for text in all)), [cases])
        with tempfile.TemporaryDirectory() as scratch:
            process = run_process(*predict, write_cases(cases, Path(scratch, "cases.jsonl")))
        figures = (f"{in_python / 1000:.2f} s", f"{process.seconds:.2f} s", f"{process.peak_megabytes:.0f} MB")
        rows.append([f"{count:,}", *figures])
    Table("A file", ["cases", "Python", "command line", "its peak memory"], rows).show()


if __name__ == "__main__":
    typer.run(main)
