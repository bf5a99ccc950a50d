"""Builds that are killed, interrupted, out of room or in each other's way. Each runs the real program."""

import multiprocessing
import os
import shutil
import signal
import sys
import time
from functools import partial
from itertools import count
from pathlib import Path

import pytest
import yaml
from tiny_models import LEARNS_THE_EASY_ROWS, UNGATED

from pocketlm.build.replicas import Replicas
from pocketlm.cli.app import main
from pocketlm.core.files import checksums, fingerprint
from pocketlm.core.manifest import read_manifest
from pocketlm.pipeline import bundle, cache, run, stages

resource = pytest.importorskip("resource")
STAGES = ["data", "train", "prune", "recover", "merge", "quantize", "export", "baselines", "check"]
FOUR_STEPS = {"max_examples": 16, "batch_size": 4, "evaluations": 2, "validation_examples": 4}
TOKEN = "made-up-token-for-a-test"
FORKS = multiprocessing.get_context("forkserver")  # which spares each run the import of torch
FORKS.set_forkserver_preload([f"pocketlm.pipeline.{name}" for name in ("run", "tuning", "pruning", "checking")])


def send(number):
    os.kill(os.getpid(), number)


def killed_at_the_end_of(stage):
    cache.fingerprint = lambda out: send(signal.SIGKILL) if out.parent.name.startswith(stage) else fingerprint(out)


def signalled_in_step(step, number):
    add_gradients, steps = Replicas.add_gradients, count(1)
    Replicas.add_gradients = lambda *given: send(number) if next(steps) == step else add_gradients(*given)


def signalled_in_the_swap(number):
    rename = Path.rename
    Path.rename = lambda path, target: send(number) if path.name == ".bundle.new" else rename(path, target)


def with_tokens():
    os.environ.update(HF_TOKEN=TOKEN, OPENAI_API_KEY=TOKEN)


def out_of_room(most_bytes):
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, most_bytes))


def out_of_room_for_the_bundle():
    assemble = bundle._assemble
    bundle._assemble = lambda *given: out_of_room(10_000) or assemble(*given)


def slow_to_assemble():
    """Waits for the other build to get as far, and then for long enough that an unlocked draft would be spoilt."""
    write, assemble = run.write_bundle, bundle._assemble

    def write_together(*given):
        Path(f"ready-{os.getpid()}").touch()
        deadline = time.monotonic() + 120
        while len([*Path().glob("ready-*")]) < 2 and time.monotonic() < deadline:
            time.sleep(0.01)
        return write(*given)

    run.write_bundle, bundle._assemble = write_together, lambda *given: (assemble(*given), time.sleep(1))[0]


def killed_after_a_checkpoint():
    from transformers import Trainer

    save = Trainer._save_checkpoint
    Trainer._save_checkpoint = lambda *given, **named: (save(*given, **named), send(signal.SIGKILL))


def with_a_newer(stage):
    stages._VERSIONS[stage] += 1


def program(folder, arguments, fault, log):
    os.chdir(folder)
    os.environ["POCKETLM_CACHE"], sys.argv = "cache", ["pocketlm", *arguments]
    sys.stdout = sys.stderr = os.fdopen(log.fileno(), "w", buffering=1, encoding="utf-8", closefd=False)
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background jobs start by ignoring it
    if fault:
        fault()
    main()


class Run:
    def __init__(self, folder, *settings, fault=None, arguments=("build", "recipe.yaml", "--out", "bundle")):
        self._log, writer = FORKS.Pipe(duplex=False)
        arguments = [*arguments, *(f"--set={setting}" for setting in (*UNGATED, *settings) if "build" in arguments)]
        self._process = FORKS.Process(target=program, args=(folder, arguments, fault, writer))
        with writer:
            self._process.start()

    def ends(self, status=0):
        with self._log, os.fdopen(self._log.fileno(), encoding="utf-8", closefd=False) as log:
            printed = log.read()
        self._process.join()
        assert self._process.exitcode == status, printed[-3000:]
        assert "Traceback" not in printed, printed[-3000:]
        return printed


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory, small_llama, easy_rows):
    folder = tmp_path_factory.mktemp("undisturbed")
    shutil.copytree(small_llama, folder / "base")
    shutil.copy(easy_rows, folder)
    recipe = {
        "model": {"base": "base", "max_answer_tokens": 160},
        "data": {"paths": [easy_rows.name], "synthetic": 0},
        "train": FOUR_STEPS,
        "prune": {"remove": {"layers": 1}, "examples": 2},
        "recover": FOUR_STEPS | {"distill": 0},
        "quantize": {"type": "Q4_0", "importance_examples": 2},
        "check": {"rows": 6, "reference_rows": 3, "answers": 1},
    }
    (folder / "recipe.yaml").write_text(yaml.dump(recipe), encoding="utf-8")
    Run(folder).ends()
    (folder / "bundle" / "notes.txt").write_text("mine", encoding="utf-8")
    return folder


@pytest.fixture
def folder(undisturbed, tmp_path):
    return shutil.copytree(undisturbed, tmp_path / "copy")


def test_a_build_killed_in_every_stage_gives_the_same_file(undisturbed, folder):
    assert "cleared" in Run(folder, arguments=["cache", "--clear"]).ends()
    for stage in STAGES:
        if trains := stage in ("train", "recover"):
            Run(folder, fault=partial(signalled_in_step, 3, signal.SIGKILL)).ends(-signal.SIGKILL)
        printed = Run(folder, fault=partial(killed_at_the_end_of, stage)).ends(-signal.SIGKILL)
        assert printed.rpartition("] running")[0].endswith(f"[{stage}")
        assert ("resuming from step 2 of 4" in printed) == trains
        assert checksums(folder / "bundle") == checksums(undisturbed / "bundle")
    Run(folder).ends()
    assert checksums(folder / "bundle")["model.gguf"] == checksums(undisturbed / "bundle")["model.gguf"]


TAUGHT = {
    "teacher": {
        "base": "base",
        "train": LEARNS_THE_EASY_ROWS,
        "reasoning": {"cases": 6, "bertscore": {"references": "answers.json", "model": "bert", "layer": 1}},
        "examined_rows": 6,
    },
    "train": FOUR_STEPS | {"from_teacher": {"hidden": 0.5, "tokens": 0.5, "reasoning": True}},
    "finetune": FOUR_STEPS | {"enabled": True},
    "prune": {"enabled": False},
}
FROM_SCRATCH = {
    "task": {"kind": "generate", "inputs": ["symptom_description"], "target": "raw_output"},
    "model": {"scratch": {"layers": 1, "width": 64, "vocabulary": 512}, "max_answer_tokens": 160},
    "train": FOUR_STEPS | {"lora": None},
    "prune": {"enabled": False},
    "quantize": {"importance_examples": 2},
}


@pytest.mark.parametrize(
    ("changes", "in_turn", "shipped"),
    [
        (TAUGHT, ["train", "examine", "opinions", "reasoning", "vet", "tokens", "finetune"], "model.gguf"),
        (FROM_SCRATCH, ["scratch", "train", "merge", "quantize", "export"], "onnx"),
    ],
)
def test_a_kill_in_each_optional_stage_changes_nothing(folder, small_bert, tmp_path, changes, in_turn, shipped):
    shutil.copytree(small_bert, folder / "bert")
    (folder / "answers.json").write_text('{"1": {"LONG_ANSWER": "Prompt care matters."}}', encoding="utf-8")
    recipe = yaml.safe_load((folder / "recipe.yaml").read_bytes()) | changes | {"check": {"enabled": False}}
    del recipe["recover"]
    (folder / "recipe.yaml").write_text(yaml.dump(recipe), encoding="utf-8")
    shutil.rmtree(folder / "bundle")
    killed = shutil.copytree(folder, tmp_path / "killed")
    Run(folder).ends()
    for stage in in_turn:
        Run(killed, fault=partial(killed_at_the_end_of, stage)).ends(-signal.SIGKILL)
    Run(killed).ends()
    assert fingerprint(killed / "bundle" / shipped) == fingerprint(folder / "bundle" / shipped)


@pytest.mark.parametrize("method", ["dpo", "grpo"])
def test_alignment_resumes_from_its_last_checkpoint(folder, tmp_path, method):
    settings = (
        f"{method}={{enabled: true, max_examples: 8, batch_size: 2, learning_rate: 1.0e-2}}",
        "check.enabled=false",
    )
    killed = shutil.copytree(folder, tmp_path / "killed")
    Run(folder, *settings).ends()
    for _ in range(2):
        Run(killed, *settings, fault=killed_after_a_checkpoint).ends(-signal.SIGKILL)
    assert any(killed.glob("cache/**/checkpoint-2"))
    Run(killed, *settings).ends()
    assert checksums(killed / "bundle")["model.gguf"] == checksums(folder / "bundle")["model.gguf"]


def test_no_token_is_kept_or_shown(folder):
    printed = Run(folder, "seed=1", fault=with_tokens).ends()
    assert "[train] running" in printed and TOKEN not in printed
    assert not [file for file in folder.rglob("*") if file.is_file() and TOKEN.encode() in file.read_bytes()]


@pytest.mark.parametrize(
    ("fault", "setting", "status", "message"),
    [
        (partial(signalled_in_step, 2, signal.SIGINT), "train.learning_rate=1e-3", 130, "to resume"),
        (partial(signalled_in_the_swap, signal.SIGINT), "name=other", 130, "to resume"),
        (None, "train.learning_rate=1e30", 1, "not finite"),
        (None, "dpo={enabled: true, max_examples: 8, batch_size: 2, learning_rate: 1.0e+30}", 1, "not finite"),
        (partial(out_of_room, 100_000), "train.learning_rate=1e-3", 1, "Make room"),  # torch writes first
        (partial(out_of_room, 100_000), "prune.examples=3", 1, "Make room"),  # and here safetensors
        (partial(out_of_room, 100_000), "quantize.type=Q8_0", 1, "Make room"),
        (out_of_room_for_the_bundle, "name=other", 1, "Make room"),
    ],
)
def test_a_failed_build_leaves_the_last_bundle_whole(undisturbed, folder, fault, setting, status, message):
    assert message in Run(folder, setting, fault=fault).ends(status)
    assert checksums(folder / "bundle") == checksums(undisturbed / "bundle")
    assert not [path for path in folder.glob(".*") if path.is_dir()]


def test_a_kill_between_two_bundles_loses_none_of_the_users_files(undisturbed, folder):
    Run(folder, fault=partial(signalled_in_the_swap, signal.SIGKILL)).ends(-signal.SIGKILL)
    Run(folder, "train.learning_rate=1e30").ends(1)
    assert checksums(folder / "bundle") == checksums(undisturbed / "bundle")


def test_an_edited_file_outlives_the_next_build(folder):
    (folder / "bundle" / "Modelfile").write_text("mine", encoding="utf-8")
    Run(folder).ends()
    assert [path.read_text(encoding="utf-8") for path in folder.glob("bundle/*.yours")] == ["mine"]


def test_two_builds_into_one_folder_leave_one_whole_bundle(folder):
    for build in [Run(folder, f"quantize.type={kind}", fault=slow_to_assemble) for kind in ("Q8_0", "F16")]:
        build.ends()
    manifest, found = read_manifest(folder / "bundle"), checksums(folder / "bundle")
    assert manifest.main.precision == manifest.recipe["quantize"]["type"] != "Q4_0"
    assert found.items() > manifest.checksums.items() and "notes.txt" in found


def test_the_recipe_in_a_manifest_finds_its_own_stages(folder):
    (folder / "recipe.yaml").write_text(yaml.dump(read_manifest(folder / "bundle").recipe), encoding="utf-8")
    assert "running" not in Run(folder).ends()


def test_a_changed_base_or_stage_is_never_served_from_the_cache(folder):
    assert "running" not in Run(folder).ends()
    printed = Run(folder, fault=partial(with_a_newer, "merge")).ends()
    assert "[recover] cached" in printed and "[merge] running" in printed
    weights = folder / "base" / "model.safetensors"
    weights.write_bytes(weights.read_bytes()[:-4] + bytes(4))
    assert "[train] running" in Run(folder).ends()
