"""Whole builds under `accelerate launch`, with two processes on the CPU."""

import os
import subprocess
import sys

import pytest
import torch
from safetensors.torch import load_file
from tiny_models import UNGATED

from pocketlm.pipeline.recipe_files import load_recipe
from pocketlm.pipeline.run import build
from scripts.private_ollama import free_address

# In fp32. A rank other than the first may not write, and the first run is cut off once, after a checkpoint.
LAUNCHED = """
import os, sys, torch
from pocketlm.build import loop
from pocketlm.cli.app import main

def forbid_writing(event, arguments):
    writes = event in ("os.mkdir", "os.rename") or (event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR))
    assert not (writes and str(arguments[0]).startswith(os.environ["WATCHED"])), arguments

def cut_off(steps, *_):
    for step in steps:
        if step == 4 and steps[0] == 1 and len(steps) == 4:
            torch.distributed.barrier()
            raise InterruptedError
        yield step

def twice(*arguments, **options):
    try:
        return once(*arguments, **options)
    except InterruptedError:
        return once(*arguments, **options)

from pocketlm.pipeline import training
once, training.train, loop.track = training.train, twice, cut_off
torch.backends.mkldnn.enabled = False
if os.environ["RANK"] != "0":
    sys.addaudithook(forbid_writing)
main()
"""


@pytest.fixture(scope="module", autouse=True)
def _without_a_gpu():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CUDA_VISIBLE_DEVICES", "")
        patch.setattr(torch.cuda, "is_available", lambda: False)  # this process may have found one already
        yield


@pytest.fixture(scope="module")
def settings(small_llama):
    # 25 examples in steps of 8 leave the second rank none in the last. Small passes give the ranks unequal work.
    run = "max_examples: 25, batch_size: 8, tokens_per_pass: 256, learning_rate: 1.0e-3, validation_examples: 3"
    return [
        f"model.base={small_llama}",
        "data={synthetic: 0, sources: {visits: {answer_share: 0.5}}}",
        f"train={{lora: {{dropout: 0}}, {run}}}",
        "prune={remove: {layers: 1}, keep_layers: [0], examples: 2}",
        f"recover={{lora: null, distill: 0, {run}}}",
        "quantize={type: Q8_0}",
        "check.enabled=false",
        *UNGATED,
    ]


@pytest.fixture(scope="module")
def alone(settings, easy_rows, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(torch.backends.mkldnn, "enabled", False)
        return build(load_recipe("triage", settings, [easy_rows]), tmp_path_factory.mktemp("alone") / "bundle")


@pytest.mark.parametrize("strategy", ["--multi_gpu", "--use_fsdp"])
def test_two_processes_reach_the_weights_of_one_even_after_a_resume(
    strategy, alone, settings, small_llama, easy_rows, tmp_path
):
    (tmp_path / "launched.py").write_text(LAUNCHED, encoding="utf-8")
    work = tmp_path / "work"
    launch = [sys.executable, "-m", "accelerate.commands.launch", strategy, "--num_processes=2"]
    launch += ["--main_process_ip=127.0.0.1", f"--main_process_port={free_address().split(':')[1]}"]
    command = ["build", "triage", f"--data={easy_rows}", f"--out={work / 'bundle'}", *(f"--set={s}" for s in settings)]
    done = subprocess.run(
        [*launch, tmp_path / "launched.py", *command],
        env=os.environ | {"POCKETLM_CACHE": str(work / "cache"), "WATCHED": str(work), "GLOO_SOCKET_IFNAME": "lo"},
        capture_output=True,
        encoding="utf-8",
        timeout=600,
    )
    assert done.returncode == 0, done.stderr[-6000:]
    assert done.stderr.count("resuming from step 3") == 2 and done.stdout.count("To run it in Ollama") == 1
    start = load_file(small_llama / "model.safetensors")
    for file in ("adapter/adapter_model.safetensors", "hf/model.safetensors"):
        one, two = load_file(alone / file), load_file(work / "bundle" / file)
        torch.testing.assert_close(two, one, rtol=0, atol=5e-5)
    assert all((weight - start[name]).abs().max() > 5e-4 for name, weight in one.items())
