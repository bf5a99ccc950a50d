"""Whole builds on a small random Qwen3, and what is refused before any training."""

import json

import pytest
from tiny_models import SHARED, TASK, save_base

from pocketlm.bench.gates import Gates
from pocketlm.core.errors import GateError, InputError
from pocketlm.core.manifest import read_manifest
from pocketlm.pipeline.cache import StageCache
from pocketlm.pipeline.recipe_files import load_recipe
from pocketlm.pipeline.run import build
from pocketlm.pipeline.stages import Stages

# Random weights can show that a stage runs, and nothing about quality.
BRIEF = [
    "data.synthetic=800",
    "model.max_answer_tokens=160",
    *(
        f"{stage}.{setting}"
        for stage in ("train", "recover")
        for setting in ("max_examples=32", "validation_examples=4")
    ),
    "prune.examples=4",
    "quantize.importance_examples=4",
    "check={rows: 20, reference_rows: 4, answers: 2}",
    *(f"gates.{gate}=null" for gate in Gates.model_fields),
]


@pytest.fixture(scope="module")
def qwen3(tmp_path_factory):
    return save_base(
        "qwen3",
        tmp_path_factory.mktemp("qwen3"),
        hidden_size=64,
        intermediate_size=128,
        num_attention_heads=4,
        num_key_value_heads=2,
    )


@pytest.fixture
def prepare(qwen3):
    """Everything up to the first stage that loads a model."""
    return lambda *settings, data=(): (
        Stages.of(load_recipe("triage", [f"model.base={qwen3}", *BRIEF, *settings], data), StageCache()).job
    )


def write_rows(path, rows):
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")


def own_rows(split, count=900):
    return [
        {"symptom_description": case.text, "raw_output": case.answer.replace("Step 2:", "Step 2: In our view,")}
        for case in TASK.generate(count, seed=5).cases
        if case.split == split and case.label != "UNKNOWN"
    ]


def test_the_triage_recipe_runs_end_to_end_with_nf4(qwen3, tmp_path):
    bundle = build(load_recipe("triage", [f"model.base={qwen3}", *BRIEF]), tmp_path / "triage")
    manifest = read_manifest(bundle)
    pruned, unpruned = manifest.artifacts["gguf"], manifest.artifacts["unpruned"]
    assert pruned.precision == unpruned.precision == "Q4_K_M"
    assert pruned.bytes < unpruned.bytes / 2 and (bundle / "unpruned" / "Modelfile").exists()
    assert manifest.stages["train"]["nf4"] and manifest.stages["train"]["merge"]["same_level"] > 0.9
    assert pruned.prompt.chat.answer_open.endswith("<think>\n\n</think>\n\n")
    assert json.loads((bundle / "hf" / "config.json").read_bytes())["num_hidden_layers"] == 3
    assert pruned.calibration.in_weights and set(manifest.scores) == {"gguf", "unpruned"}


def test_a_budget_is_met_by_the_file_and_its_trade_off_is_shown(qwen3, tmp_path, capsys):
    budget = ["prune.remove={}", "prune.max_size=600KB", "quantize.aware.max_examples=16", "recover.distill=0"]
    recipe = load_recipe("triage-small", [f"model.base={qwen3}", *BRIEF, *budget, "train.nf4=false"])
    manifest = read_manifest(build(recipe, tmp_path / "small"))
    assert 450_000 < manifest.artifacts["gguf"].bytes <= 600_000
    assert "What other budgets would buy" in capsys.readouterr().out
    sizes = [float(row[2]) for row in manifest.stages["prune"]["trade_off"]["rows"]]
    assert len(sizes) > 2 and sizes == sorted(sizes)


@pytest.mark.parametrize("settings", [["prune.max_size=50"], ["prune.max_size=lots"], ["prune.speedup=0.5"]])
def test_an_impossible_budget_is_refused_before_training(prepare, settings):
    with pytest.raises(InputError, match=settings[0].partition("=")[0]):
        prepare(*settings)


def test_every_stage_can_be_switched_off(qwen3, tmp_path, capsys):
    off = [f"{stage}.enabled=false" for stage in ("train", "prune", "quantize", "calibrate", "check")]
    manifest = read_manifest(build(load_recipe("triage", [f"model.base={qwen3}", *BRIEF, *off]), tmp_path / "plain"))
    assert (manifest.artifacts["gguf"].precision, manifest.scores) == ("F16", {})
    assert "Not checked" in capsys.readouterr().out


def test_the_users_files_keep_their_roles_and_their_answers(prepare, tmp_path):
    rows = {name: own_rows(split) for name, split in (("train", "train"), ("val", "validation"), ("test", "test"))}
    leaked = max(rows["test"], key=lambda row: len(row["symptom_description"]))
    for name in rows:
        write_rows(tmp_path / "clinic" / f"{name}.jsonl", rows[name] + [leaked] * (name == "train"))
    job = prepare("data.synthetic=0", data=[tmp_path / "clinic"])
    assert job.site == "clinic"
    assert list(job.data.sources["clinic"].rows.values()) == [len(part) for part in rows.values()]
    assert job.data.sources["clinic"].leaks_dropped == {"train, same case": 1}
    assert {lesson.answer for lesson in job.curriculum.lessons(job.recipe.train, "train")} <= {
        row["raw_output"] for row in rows["train"]
    }


def test_a_changed_file_is_not_served_from_the_cache(prepare, tmp_path):
    counts = []
    for count in (50, 60):
        write_rows(tmp_path / "rows.jsonl", own_rows("train")[:count])
        counts.append(sum(prepare(data=[tmp_path / "rows.jsonl"]).data.sources["rows"].rows.values()))
    assert counts == [50, 60]


def test_too_few_emergencies_cannot_set_the_operating_point(prepare, tmp_path, capsys):
    write_rows(tmp_path / "few.jsonl", own_rows("train")[:100])
    assert prepare(data=[tmp_path / "few.jsonl"]).site == "synthetic"
    assert "Cannot calibrate on few: a recall of 95% takes 19" in capsys.readouterr().err
    with pytest.raises(GateError, match="calibrate"):
        prepare("data.site=few", data=[tmp_path / "few.jsonl"])


def test_the_users_validation_file_stands_for_their_site(prepare, tmp_path):
    write_rows(tmp_path / "archive.jsonl", own_rows("train"))
    write_rows(tmp_path / "ward" / "validation.jsonl", own_rows("validation"))
    assert prepare(data=[tmp_path / "archive.jsonl", tmp_path / "ward"]).site == "ward"


def test_an_imported_model_is_never_calibrated_on_generated_cases(prepare, tmp_path):
    write_rows(tmp_path / "few.jsonl", own_rows("train")[:100])
    job = prepare("train.enabled=false", "prune.enabled=false", data=[tmp_path / "few.jsonl"])
    assert (job.site, job.recipe.calibrate.enabled) == ("few", False)


def test_a_supplied_level_line_is_tidied_and_not_repeated(prepare, tmp_path):
    rows = [{"input": f"ache number {n}", "output": "**Triage level: Urgent**\nCome in today."} for n in range(20)]
    write_rows(tmp_path / "bold.jsonl", rows)
    job = prepare("data.sources.synthetic.weight=0", data=[tmp_path / "bold.jsonl"])
    answers = {lesson.answer for lesson in job.curriculum.lessons(job.recipe.train, "train")}
    assert answers == {"TRIAGE LEVEL: URGENT\nCome in today."}


def test_answers_that_are_too_long_are_named_before_training(qwen3, tmp_path):
    write_rows(tmp_path / "wordy.jsonl", [row | {"raw_output": row["raw_output"] * 5} for row in own_rows("test")])
    with pytest.raises(InputError, match=r"answers in wordy, such as \d+, exceed model\.max_answer_tokens"):
        build(load_recipe("triage", [f"model.base={qwen3}", *BRIEF], [tmp_path / "wordy.jsonl"]), tmp_path / "out")


def test_a_label_in_the_input_fails_before_training(prepare, tmp_path):
    cases = TASK.generate(300, seed=5).cases
    write_rows(
        tmp_path / "spelled.jsonl", [{"text": f"{case.text} ({case.label})", "label": case.label} for case in cases]
    )
    with pytest.raises(GateError, match="Leak in spelled"):
        prepare(data=[tmp_path / "spelled.jsonl"])


def test_an_imported_model_is_not_scored_on_what_it_was_trained_on(prepare, tmp_path):
    rows = [row for row in own_rows("test") if len(row["symptom_description"].split()) > 12]
    write_rows(tmp_path / "site" / "test.jsonl", rows)
    write_rows(tmp_path / "seen.jsonl", rows[:10])
    job = prepare(f"model.training_files=[{tmp_path / 'seen.jsonl'}]", data=[tmp_path / "site"])
    assert job.data.sources["site"].rows["test"] == len(rows) - 10
    with pytest.raises(GateError, match="trained on every test row"):
        prepare(f"model.training_files=[{tmp_path / 'site'}]", data=[tmp_path / "site"])


@pytest.mark.skipif(not (SHARED / "triage").exists(), reason="the public triage data is not in ../shared/data")
def test_the_public_sources_take_their_roles(prepare):
    job = prepare(data=[SHARED / "triage"])
    assert job.site == "ktas" and job.data.studies_only
    assert job.data.sources["mimic"].rows == {"train": 0, "validation": 0, "test": 207}


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("prune.remove.heads=9", r"prune\.remove\.heads"),
        ("data.paths=[absent.csv]", r"absent\.csv"),
        ("data.sources.kats.weight=2", r"data\.sources\.kats"),
        ("recover.max_examples=100000", "meant to be recovered on 100,000 examples"),
        ("data.site=elsewhere", r"data\.site"),
        ("model.base=/no/such/folder", "could not be downloaded(.|\n)*model.base=/path/to/folder"),
    ],
)
def test_bad_input_is_refused_before_any_training(prepare, setting, message):
    with pytest.raises(InputError, match=message):
        prepare(setting)


def test_a_folder_that_is_not_a_bundle_is_never_overwritten(tmp_path):
    (tmp_path / "thesis.txt").write_text("years of work", encoding="utf-8")
    with pytest.raises(InputError, match="Will not overwrite"):
        build(load_recipe("smoke"), tmp_path)
