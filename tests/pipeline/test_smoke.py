"""The `smoke` recipe, built once through the command line and used in every way."""

import json
import re
import shutil
import subprocess
import sys

import numpy as np
import pytest
from tiny_models import TASK, cases

import pocketlm
from pocketlm.core.errors import InputError
from pocketlm.core.manifest import read_manifest

TEXTS = [case.text for case in cases() if case.split == "test" and case.label != "UNKNOWN"]


def rerun(done):
    return re.findall(r"\[(\w+)\] running", done.stderr)


@pytest.fixture
def copied(smoke_bundle, tmp_path):
    return shutil.copytree(smoke_bundle, tmp_path / "copy")


def test_the_bundle_is_whole_and_holds_no_case(smoke_bundle):
    manifest = read_manifest(smoke_bundle)
    assert {"model.gguf", "Modelfile", "README.md", "hf/config.json", "adapter/adapter_config.json"} <= set(
        manifest.checksums
    )
    assert set(manifest.stages) == {"train", "prune", "recover", "merge", "quantize"}
    content = b"".join(path.read_bytes() for path in smoke_bundle.rglob("*") if path.is_file())
    assert not any(case.text.encode() in content for case in TASK.generate(1000, 0).cases[:300] if len(case.text) > 40)
    for name in ("README.md", "Modelfile"):
        assert "not a medical device" in (smoke_bundle / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("backend", ["gguf", "onnx"])
def test_the_operating_point_is_in_the_file(smoke_bundle, backend):
    emergencies = [c for c in TASK.generate(1000, 0).cases if c.split == "validation" and c.label == "EMERGENCY"]
    file = pocketlm.load(smoke_bundle, backend).backend
    unprimed = [TASK.parse(file.generate(TASK.review(case).text).text).label for case in emergencies]
    assert set(unprimed) == {"EMERGENCY"}  # with fewer than 39 rows, the bound allows no miss


def test_the_file_leans_towards_declining_and_its_probabilities_do_not(smoke_bundle):
    file, floats = (pocketlm.load(smoke_bundle, backend) for backend in ("gguf", "torch"))
    moved = np.median(np.array(file.backend.score(TEXTS)) - np.array(floats.backend.score(TEXTS)), axis=0)
    assert moved[2:] - moved[1] == pytest.approx([0, 0.5], abs=0.15)  # rounding may move them all alike
    assert file.calibration.offsets["UNKNOWN"] == pytest.approx(0.5, abs=0.1) == floats.calibration.offsets["UNKNOWN"]


def test_the_file_is_wary_of_a_lone_space(smoke_bundle):
    file, floats = (pocketlm.load(smoke_bundle, backend).backend for backend in ("gguf", "torch"))
    start = f"{TASK.opening('URGENT')}\nKEY SYMPTOMS:"
    prompts, [space] = (
        [file.decoder.encode(file.prompt.render(text) + start) for text in TEXTS],
        file.decoder.encode(" "),
    )
    moved = [file.logits(tokens, 1)[0, space] - floats.logits(tokens, 1)[0, space] for tokens in prompts]
    assert np.median(moved) == pytest.approx(-1, abs=0.3)


def test_a_second_run_repeats_only_what_changed(smoke_bundle, copied, run_pocketlm):
    (copied / "my notes.txt").write_text("mine", encoding="utf-8")
    again = run_pocketlm("build", "smoke", "--out", copied)
    assert rerun(again) == [] and "ollama create smoke -f" in again.stdout
    assert (copied / "model.gguf").read_bytes() == (smoke_bundle / "model.gguf").read_bytes()
    changed = run_pocketlm("build", "smoke", "--out", copied, "--set", "quantize.type=IQ4_NL")
    assert rerun(changed) == ["quantize", "export", "check"]
    precisions = {name: artifact.precision for name, artifact in read_manifest(copied).artifacts.items()}
    assert precisions == {"gguf": "IQ4_NL", "hf": "F32", "onnx": "int4", "onnx-int8": "int8"}
    other = run_pocketlm("build", "smoke", "--out", copied, "--set", "export={onnx: [], other_types: [IQ4_NL]}")
    assert rerun(other) == [] and (copied / "IQ4_NL" / "Modelfile").exists() and not (copied / "onnx").exists()
    assert (copied / "my notes.txt").read_text(encoding="utf-8") == "mine"


def test_a_failed_gate_keeps_the_last_good_bundle(copied, run_pocketlm, tmp_path):
    before = (copied / "manifest.json").read_bytes()
    failed = run_pocketlm("build", "smoke", "--out", copied, "--set", "gates.max_one_level=0.1", status=1)
    assert all(f"{name}gates.max_one_level" in failed.stderr for name in ("  ", "onnx: ", "onnx-int8: "))
    assert (copied / "manifest.json").read_bytes() == before
    kept = tmp_path / "copy.failed"
    assert "FAILED" in (kept / "README.md").read_text(encoding="utf-8")
    (tmp_path / "test.csv").write_text(
        "text,label\nsore knee,routine\nchest pain,1\nvomiting,urgent\n", encoding="utf-8"
    )
    bench = run_pocketlm("bench", kept, "--data", tmp_path / "test.csv", "--details", "--backend", "gguf")
    assert "FAILED its gates" in bench.stderr and "threshold sweep" in bench.stdout and "3 cases" in bench.stdout


def test_ollama_answers_with_nothing_but_the_modelfile(smoke_bundle, ollama):
    subprocess.run(["ollama", "create", "bare", "-f", smoke_bundle / "Modelfile"], check=True, capture_output=True)
    replies = [ollama.chat("bare", [{"role": "user", "content": text}]) for text in TEXTS]
    local = pocketlm.load(smoke_bundle, "gguf").backend
    answers = [TASK.parse(reply.message.content) for reply in replies]
    assert (
        np.mean([a.label == TASK.parse(local.generate(t).text).label for a, t in zip(answers, TEXTS, strict=True)])
        > 0.9
    )
    # Seconds of training teach the answer's lines, but not which action goes with which level.
    formed = [answer.problem in (None, "another level's action") for answer in answers]
    assert np.mean([ok and reply.done_reason == "stop" for ok, reply in zip(formed, replies, strict=True)]) > 0.6


def test_a_build_registers_with_a_running_ollama(smoke_bundle, copied, ollama, run_pocketlm):
    assert "Registered" in run_pocketlm("build", "smoke", "--out", copied).stdout
    assert ollama.chat("smoke", [{"role": "user", "content": TEXTS[0]}]).message.content.startswith("TRIAGE LEVEL: ")


@pytest.mark.parametrize(("backend", "tolerance"), [("ollama", 0.03), ("onnx", 0.06), ("torch", 0.25)])
def test_backends_agree(smoke_bundle, backend, tolerance, ollama):
    local, other = pocketlm.load(smoke_bundle, "gguf"), pocketlm.load(smoke_bundle, backend)
    for text in TEXTS[:10]:
        expected, found = local.predict(text), other.predict(text, explain=True)
        if expected.label and found.label:
            assert found.probabilities == pytest.approx(expected.probabilities, abs=tolerance)
        assert TASK.parse(found.answer).label == (found.label or "UNKNOWN")
    for words in (950, 1500, 4000):
        assert "too long" in other.predict("ache " * words).error


def test_predict_prints_a_line_for_every_row(smoke_bundle, run_pocketlm, tmp_path):
    rows = "id;Complaint;Age;temperature_c\na;genou enflé;30;36,8\nb;cough;3;37;38\nc;;;\nd;not breathing;70;\n"
    (tmp_path / "rows.csv").write_text(rows, encoding="cp1252")
    done = run_pocketlm("predict", smoke_bundle, tmp_path / "rows.csv", "--explain", status=2)
    first, bad, empty, arrest = map(json.loads, done.stdout.splitlines())
    assert [row["id"] for row in (first, bad, empty, arrest)] == list("abcd")
    assert "error" not in first and bad["label"] is None and bad["error"].startswith("row 3")
    assert (empty["label"], empty["decided_by"]) == (None, None) and "symptoms" in empty["answer"]
    assert arrest["label"] == "EMERGENCY" and arrest["red_flags"]


def test_predicting_a_text_imports_nothing_heavy(smoke_bundle):
    command = [sys.executable, "-X", "importtime", "-m", "pocketlm", "predict", smoke_bundle, "--text", "cough"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "llama_cpp" in imported and not imported & {"torch", "pandas", "sklearn", "scipy", "transformers"}


def test_a_bundle_works_without_the_formats_left_behind(copied):
    (copied / "model.gguf").unlink()
    assert pocketlm.load(copied).backend.name == "onnx"
    shutil.rmtree(copied / "onnx")
    assert pocketlm.load(copied).backend.name == "torch"
    with pytest.raises(InputError, match=r"no model\.gguf"):
        pocketlm.load(copied, "gguf")


def test_a_bundles_float_model_can_be_imported_again(smoke_bundle, run_pocketlm, tmp_path):
    run_pocketlm("build", "--base", smoke_bundle / "hf", "--out", tmp_path / "again", "--set", "check.enabled=false")
    prompts = [read_manifest(bundle).artifacts["gguf"].prompt for bundle in (smoke_bundle, tmp_path / "again")]
    assert prompts[0].render("cough") == prompts[1].render("cough")
    assert prompts[0].label_tokens == prompts[1].label_tokens


def test_generated_cases_can_be_inspected(smoke_bundle, run_pocketlm, tmp_path):
    run_pocketlm("data", "generate", tmp_path / "cases", "--count", 200)
    with (tmp_path / "cases" / "train.jsonl").open("a", encoding="utf-8") as file:
        file.write('{"text": "cough", "label": "soonish"}\n')
    shown = run_pocketlm("data", "inspect", tmp_path / "cases", "--bundle", smoke_bundle).stdout
    assert "200 cases" in shown and "soonish" in shown and "case tokens" in shown
    assert "exists" in run_pocketlm("data", "generate", tmp_path / "cases", status=2).stderr
