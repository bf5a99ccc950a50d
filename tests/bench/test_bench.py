"""`bench`, `report`, `pack` and `doctor` on the smoke bundle. No test here depends on a time."""

import json
import shutil
import subprocess
import sys
import zipfile

import pytest
from tiny_models import TASK, cases

from pocketlm.bench.contenders import Contender
from pocketlm.bench.measuring import Request, measure_apart
from pocketlm.core.errors import InputError
from pocketlm.export.archive import pack_bundle
from pocketlm.runtime import availability
from pocketlm.tasks.base import Case


@pytest.fixture(scope="module")
def measured(smoke_bundle, run_pocketlm, tmp_path_factory):
    file = tmp_path_factory.mktemp("bench") / "server.json"
    only = ("--backend", "gguf", "--backend", "onnx", "--backend", "ollama")
    return file, run_pocketlm("bench", smoke_bundle, *only, "--rows", 12, "--machine", "<i>server</i>", "--json", file)


def test_with_no_data_it_says_so_and_stores_samples_but_no_case(measured):
    file, done = measured
    results = json.loads(file.read_bytes())
    assert "these are synthetic cases" in done.stdout and "Ollama is not" in done.stdout
    assert results["machine"]["processor"] and "onnxruntime" in results["machine"]["versions"]
    ran = [row["measured"] for row in results["sheets"][0]["rows"] if row["measured"] and row["device"] == "cpu"]
    assert len(ran) == 3 and all(len(each["answer_ms"]) >= 3 and each["peak_ram"] < 4e8 for each in ran)
    stored = file.read_text(encoding="utf-8")
    assert not any(
        json.dumps(case.text[:30])[1:-1] in stored for case in TASK.generate(5100, 0).cases if len(case.text) > 30
    )


def test_two_machines_stand_side_by_side_in_a_page_that_needs_nothing_else(measured, run_pocketlm, browser, tmp_path):
    file, _ = measured
    (tmp_path / "laptop.json").write_bytes(file.read_bytes().replace(b"<i>server</i>", b"laptop"))
    run_pocketlm("report", file, tmp_path / "laptop.json", "--html", tmp_path / "report.html")
    page, asked = browser.new_context(offline=True).new_page(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto((tmp_path / "report.html").as_uri())
    first = page.locator("table").first.inner_text()
    assert "ONNX int4, <i>server</i> CPU" in first and "ONNX int4, laptop CPU" in first
    assert page.evaluate("[...document.images].map(image => image.naturalWidth > 0)") == [True] * 3
    assert len([url for url in asked if not url.startswith("data:")]) == 1


def test_bad_files_are_refused_and_inputs_are_never_overwritten(measured, smoke_bundle, run_pocketlm):
    file, _ = measured
    assert "not a file from" in run_pocketlm("report", smoke_bundle / "manifest.json", status=2).stderr
    assert "Will not write" in run_pocketlm("report", file, "--html", file, status=2).stderr
    assert "Cannot write" in run_pocketlm("bench", smoke_bundle, "--json", file / "x" / "y.json", status=2).stderr


@pytest.mark.parametrize("backend", ["gguf", "onnx"])
def test_a_run_that_fell_back_to_the_cpu_is_not_called_gpu(smoke_bundle, backend, monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "-1")
    contender = Contender(artifact=backend, backend=backend, precision="any")
    outcome = measure_apart(Request(bundle=smoke_bundle, contender=contender, device="gpu", cases=cases()[:3]))
    assert outcome.measured is None and "ran on the CPU instead" in outcome.reason and "pip install" in outcome.reason


def test_cases_that_never_reach_the_model_are_not_timed(smoke_bundle):
    contender, unread = Contender(artifact="onnx", backend="onnx", precision="int4"), [Case("1", "???", "URGENT")]
    assert (
        "nothing to time"
        in measure_apart(Request(bundle=smoke_bundle, contender=contender, device="cpu", cases=unread)).reason
    )


@pytest.mark.parametrize(("driver", "held_back"), [((12, 9), True), ((13, 0), False)])
def test_the_gpu_build_of_onnxruntime_suits_the_driver(driver, held_back, monkeypatch):
    monkeypatch.setattr(availability, "driver_cuda_version", lambda: driver)
    assert ("<1.27" in availability.gpu_command("onnx")) == held_back


@pytest.mark.skipif(sys.platform == "win32", reason="it raises a POSIX signal")
def test_a_wheel_for_another_cpu_is_explained_and_passed_over(smoke_bundle, run_pocketlm, tmp_path, monkeypatch):
    (tmp_path / "llama_cpp.py").write_text("import signal; signal.raise_signal(signal.SIGILL)", encoding="utf-8")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    told = run_pocketlm("predict", smoke_bundle, "--text", "cough").stderr
    assert "instructions that this CPU lacks" in told and "Using the onnx backend" in told
    assert "--no-binary llama-cpp-python" in run_pocketlm("doctor").stdout
    assert subprocess.run([sys.executable, "-c", "import llama_cpp"]).returncode == -4


def test_a_zip_holds_neither_training_files_nor_the_users_own(smoke_bundle, tmp_path):
    bundle = shutil.copytree(smoke_bundle, tmp_path / "triage.v2")
    (bundle / "onnx" / "patients.csv").write_text("text\nprivate", encoding="utf-8")
    names = {name.removeprefix("triage.v2/") for name in zipfile.ZipFile(pack_bundle(bundle, None)).namelist()}
    assert {"manifest.json", "model.gguf", "Modelfile", "onnx/model.onnx"} <= names
    assert not any(name.startswith(("hf/", "adapter/")) or "patients" in name for name in names)
    (bundle / "model.gguf").write_bytes(b"cut")
    with pytest.raises(InputError, match="altered"):
        pack_bundle(bundle, None)
