"""A whole study on tiny models, through the command line."""

import json
import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import nbformat
import pytest
import yaml
from nbclient import NotebookClient
from tiny_models import write_easy_rows

from pocketlm.core.errors import InputError, PocketlmError
from pocketlm.pipeline.recipe import Recipe
from pocketlm.study import plan, run
from pocketlm.study.apart import ApartCache

RUN = {
    "max_examples": 240,
    "epochs": 9,
    "batch_size": 8,
    "learning_rate": 3e-3,
    "evaluations": 1,
    "validation_examples": 2,
}
RUN |= {"lora": None, "early_label_weight": 1}
ODD = "a|b $x_1$ <i>"


@pytest.fixture(scope="module")
def finished(tmp_path_factory, small_llama, small_bert, easy_rows, run_pocketlm):
    """Killed in its second method, and then run again."""
    folder = tmp_path_factory.mktemp("study")
    recipe = {
        "model": {"base": str(small_llama), "max_answer_tokens": 128},
        "data": {"synthetic": 0, "sources": {name: {"answer_share": 0} for name in ("visits", "other")}},
        "train": RUN,
        "prune": {"enabled": False, "remove": {"layers": 1}, "examples": 2},
        "recover": RUN | {"distill": 0},
        "teacher": {"base": str(small_llama), "train": RUN},
        "quantize": {"type": "Q8_0"},
        "check": {"answers": 1},
    }
    methods = {
        "zero-shot": {"kind": "untuned"},
        "sft": {"seeds": [0, 1]},
        "broken": {"set": {"train.learning_rate": 1e30}},
        ODD: {"against": "sft", "set": {"prune.enabled": True}, "grid": {"recover.from_teacher.classes": [0.5]}},
        "teacher": {"kind": "teacher"},
        "logreg": {"kind": "logreg", "each_source": True},
        "encoder": {"kind": "encoder", "set": {"train.max_examples": 1200}},
        "as it is": {"checkpoint": str(small_llama)},
    }
    study = {"recipe": "base.yaml", "encoder": {"base": str(small_bert), "learning_rate": 1e-2}, "methods": methods}
    for name, content in {"base.yaml": recipe, "tiny.yaml": study}.items():
        (folder / name).write_text(yaml.dump(content, sort_keys=False), encoding="utf-8")
    other = write_easy_rows(folder / "other.jsonl", 90, seed=1)
    arguments = ["study", folder / "tiny.yaml", "--data", easy_rows, "--data", other, "--out", folder / "out"]
    with subprocess.Popen([sys.executable, "-m", "pocketlm", *arguments], stderr=subprocess.PIPE) as first:
        assert any(b": sft, seed 0" in line for line in first.stderr) and any(
            b"[train]" in line for line in first.stderr
        )
        first.kill()
    assert {row["method"] for row in read(folder / "out")} == {"zero-shot"}
    return folder / "out", run_pocketlm(*arguments, status=1)


def read(out, name="results.json"):
    return json.loads((out / name).read_bytes())


def test_a_rerun_resumes_and_a_failed_cell_stops_no_other(finished):
    out, done = finished
    assert "running" not in done.stderr.partition(": sft")[0] and "cells failed: broken" in done.stderr
    failed = [row for row in read(out) if row["error"]]
    assert [(row["method"], row["macro_f1"]) for row in failed] == [("broken", None)] and "not finite" in failed[0][
        "error"
    ]
    assert len(read(out)) == 8 * 3 + 1


def test_each_row_has_its_gain_over_the_untuned_model_and_its_costs(finished):
    rows = {(row["method"], row["seed"]): row for row in read(finished[0]) if row["dataset"] == "visits"}
    untuned, tuned, pruned = rows["zero-shot", 0], rows["sft", 0], rows[f"{ODD} 0.5", 0]
    assert (untuned["macro_f1_gain_interval"], untuned["collapsed"], untuned["training_seconds"]) == ([0, 0], True, 0)
    for name in ("sft", "teacher", "logreg", "encoder", f"{ODD} 0.5"):
        row = rows[name, 0]
        assert row["macro_f1"] > 0.8 and row["macro_f1_gain_interval"][0] > 0 and not row["collapsed"], name
        assert row["macro_f1_gain"] == pytest.approx(row["macro_f1"] - row["untuned_macro_f1"], abs=2e-4)
        assert min(row[cost] for cost in ("trainable_parameters", "peak_ram", "latency_ms")) > 0
    assert tuned["untuned_macro_f1"] == untuned["macro_f1"] and pruned["file_bytes"] < tuned["file_bytes"]
    assert pruned["teacher_seconds"] > 0 == tuned["teacher_seconds"]
    assert {row["trained_on"] for row in read(finished[0], "transfer.json")} == {"visits", "other"}


def test_names_stay_text_and_no_case_is_in_any_file(finished):
    files = {file.name: file.read_text(encoding="utf-8") for file in finished[0].iterdir()}
    assert r"a\|b $x_1$" in files["results.md"] and r"\$x\_1\$" in files["results.tex"]
    assert not any("swollen wrist" in text for text in files.values())


def test_the_report_shows_offline(finished, browser):
    page = browser.new_context(offline=True).new_page()
    page.goto((finished[0] / "report.html").as_uri())
    assert page.evaluate("[...document.images].map(image => image.naturalWidth > 0)") == [True] * 5
    assert page.get_by_role("cell", name=ODD).count() and page.get_by_role("cell", name="FAILED").count() == 1


def test_the_notebook_runs(finished, monkeypatch):
    monkeypatch.setenv("STUDY", str(finished[0]))
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    notebook = nbformat.read(Path(__file__).parents[2] / "docs" / "study.ipynb", 4)
    NotebookClient(notebook).execute()
    outputs = [output.data for cell in notebook.cells for output in cell.get("outputs", ())]
    assert "logreg" in outputs[0]["text/plain"] and "image/png" in outputs[-1]


def die(status, _):
    os._exit(status)


def test_a_stage_whose_process_dies_is_an_error_and_is_not_cached():
    cache = ApartCache()
    with pytest.raises(PocketlmError, match="process died"):
        cache.run("doomed", [], partial(die, 9))
    assert not list(cache.root.glob("doomed-*/.stage.json"))


@pytest.mark.parametrize("base", ["study-cpu", "study-gpu"])
def test_the_built_in_studies_fit_both_bases_at_one_budget(base):
    cells = [cell for name in ("methods", "lora") for cell in plan.Plan(name, base, (), (), ()).cells]
    runs = {
        (run.max_examples, run.epochs)
        for c in cells
        for run in (c.recipe.train, c.recipe.recover, c.recipe.teacher.train)
    }
    assert len(runs) == 1 and {(cell.recipe.data_seed, cell.recipe.teacher.seed) for cell in cells} == {(0, 0)}
    models = [cell.recipe.model_dump_json() for cell in cells if cell.method.kind == "model" and cell.name != "sft"]
    assert len(set(models)) == len(models) and all(map(Recipe.model_validate_json, models))


@pytest.mark.parametrize(
    ("methods", "message"),
    [
        ("{a: {set: {train.epoch: 2}}}", r"(?s)methods\.a: .*train\.epoch: unknown key"),
        ("{a: {against: b}}", "no method b"),
        ("{a: {grid: {seed: []}}}", "needs a value"),
        ("{a: {checkpoint: nowhere}}", "no such folder"),
        ("{a: {kind: teacher, set: {teacher.base: null}}}", "no teacher"),
        ("{a: {}, a: {}}", "given twice"),
    ],
)
def test_a_bad_study_is_refused_before_anything_runs(methods, message, tmp_path):
    (tmp_path / "bad.yaml").write_text(f"recipe: study-cpu\nmethods: {methods}", encoding="utf-8")
    with pytest.raises(InputError, match=message):
        plan.Plan(str(tmp_path / "bad.yaml"), None, (), (), ())


def test_a_folder_that_holds_something_else_is_left_alone(tmp_path):
    (tmp_path / "results.json").write_text("mine", encoding="utf-8")
    with pytest.raises(InputError, match="Will not write"):
        run.run_study(plan.Plan("lora", None, (), (), ()), plan.Testing(), tmp_path)
