"""Score a bundle as `ollama run` shows it: its Modelfile alone, with no rules and nothing primed.

With Ollama running: python -m scripts.bare_ollama models/triage-cpu
"""

import subprocess
import sys
from collections import Counter
from pathlib import Path

from pocketlm.bench.answers import score_answers
from pocketlm.core.manifest import read_manifest
from pocketlm.core.progress import track
from pocketlm.runtime.backend import Generation
from pocketlm.runtime.ollama_server import OllamaServer
from pocketlm.tasks.catalog import get_task

MODEL = "pocketlm-bare-check"
HELD_OUT_CASES = 200


def main(bundle: Path) -> None:
    manifest, server = read_manifest(bundle), OllamaServer()
    task, recipe = get_task(manifest.recipe["task"]), manifest.recipe
    generated = task.generate(max(recipe["data"]["synthetic"], 5100), recipe["seed"]).cases
    held_out = [case for case in generated if case.split == "test" and case.label in task.labels.names]
    subprocess.run(["ollama", "create", MODEL, "-f", bundle / "Modelfile"], check=True, capture_output=True)
    try:
        for name, cases in (("held-out cases", held_out[:HELD_OUT_CASES]), ("hard cases", task.hard_cases())):
            replies = [
                server.chat(MODEL, [{"role": "user", "content": c.text}]) for c in track(cases, name, len(cases))
            ]
            answers = [Generation(r.message.content or "", r.done_reason == "stop", r.eval_count or 0) for r in replies]
            scores = score_answers(task, cases, answers, [case.label for case in cases])
            print(
                f"{name}: exact format and stopped {scores.well_formed:.1%}, quotes in the case {scores.grounded:.1%}"
            )
            for truth in task.labels.outcomes:
                calls = Counter(
                    task.parse(a.text).label for a, c in zip(answers, cases, strict=True) if c.label == truth
                )
                if calls:
                    print(f"  truly {truth}: " + ", ".join(f"{call} {count}" for call, count in calls.most_common()))
    finally:
        server.delete(MODEL)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
