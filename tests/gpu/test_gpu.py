"""What `make test-gpu` runs."""

import os
from pathlib import Path

import pytest

from pocketlm.bench.bundles import bench_bundles
from pocketlm.bench.harness import LIKELIEST
from pocketlm.bench.results import sections

TARGET = 10**9  # bytes of VRAM


@pytest.mark.skipif("GPU_BUNDLE" not in os.environ, reason="run `make test-gpu` on a machine with a CUDA GPU")
def test_both_runtimes_run_on_the_gpu_as_on_the_cpu_and_within_the_target(request):
    bundle = Path(os.environ["GPU_BUNDLE"] or request.getfixturevalue("smoke_bundle"))
    [section] = sections([bench_bundles([bundle], [], {}, ["gguf", "onnx", "torch"], 200, None)])
    for table in section.tables():
        table.show()
    assert [entry.row.reason for entry in section.entries if entry.row.reason] == []
    on_cpu, on_gpu = ([pair for pair in section.ran if pair[0].row.device == device] for device in ("cpu", "gpu"))
    assert {entry.row.contender.backend for entry, _ in on_gpu} == {"gguf", "onnx", "torch"}, (
        "build it with `make onnx`"
    )
    for (cpu, _), (gpu, measured) in zip(on_cpu, on_gpu, strict=True):
        assert gpu.scores(LIKELIEST).value("accuracy") == pytest.approx(
            cpu.scores(LIKELIEST).value("accuracy"), abs=0.03
        )
        if gpu.row.contender.backend != "torch":
            assert measured.peak_vram, "the driver shows no memory in use"
            print(f"{gpu.name}: {measured.peak_vram / 1e6:.0f} MB of VRAM, against a target of {TARGET / 1e6:.0f}")
            assert measured.peak_vram < TARGET
