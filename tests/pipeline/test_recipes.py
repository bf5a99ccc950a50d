import pytest

from pocketlm.core import hardware
from pocketlm.core.devices import pick_device
from pocketlm.core.errors import InputError, PocketlmError
from pocketlm.pipeline.recipe_files import load_recipe
from scripts.install_torch import attempts


def test_the_gpu_recipe_is_qlora_as_documented():
    recipe = load_recipe("triage")
    train, lora = recipe.train, recipe.train.lora
    assert (recipe.model.base, train.nf4, train.epochs, train.batch_size, train.learning_rate) == (
        "Qwen/Qwen3-0.6B",
        True,
        3,
        32,
        2e-4,
    )
    assert (lora.rank, lora.alpha, lora.dropout, len(lora.targets)) == (16, 32, 0.05, 7)
    assert recipe.quantize.also_unpruned


def test_overrides_reach_nested_keys_and_text_stays_text():
    recipe = load_recipe(
        "smoke", ["prune.remove.heads=40%", "train.learning_rate=1e-3", "model.system=Role: nurse # 1"]
    )
    assert (recipe.prune.remove.heads, recipe.train.learning_rate, recipe.model.system) == (
        "40%",
        1e-3,
        "Role: nurse # 1",
    )


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("train.epoch=2", "train.epoch: unknown key"),
        ("quantize.type=Q5", "quantize.type: .*Q4_K_M"),
        ("prune.remove.heads=0.4", "prune.remove.heads: .*40%"),
        ("train.learning_rate=.nan", "train.learning_rate"),
        ("name=../x", "name: "),
        ("data.synthetic.count=1", "synthetic has no keys"),
        ("seed", "KEY=VALUE"),
        ("recover.lora.rank=4", "prune.phrases"),
    ],
)
def test_a_bad_setting_is_named(override, message):
    with pytest.raises(InputError, match=message):
        load_recipe("smoke", [override])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("model: {base: a}\nmodel: {base: b}", r"model is given twice\s+.*line 2"),
        ("model: [", "line 1"),
        ("", "keys and values"),
        ("name: 2027-13-01", "month"),
        ("a: " + "[" * 30 + "]" * 30, "nested more than 20"),
        ("a: " + "[" * 5000, "nested more than 20"),
        ("a: &a [*a]", "nested more than 20"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)), "50,000 values"),
        ("#" * 200_001, "200 kB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_explained(text, message, tmp_path):
    (tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=message):
        load_recipe(str(tmp_path / "mine.yaml"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_recipe_saved_on_windows_is_read(encoding, tmp_path):
    (tmp_path / "mine.yaml").write_text("model:\r\n  base: modèle\r\n", encoding=encoding)
    recipe = load_recipe(str(tmp_path / "mine.yaml"))
    assert (recipe.name, recipe.model.base) == ("mine", "modèle")


@pytest.fixture
def nvidia_smi(tmp_path, monkeypatch):
    def install(output, status=0):
        tool = tmp_path / "nvidia-smi"
        tool.write_text(f"#!/bin/sh\necho '{output}'\nexit {status}\n", encoding="utf-8")
        tool.chmod(0o755)
        monkeypatch.setenv("PATH", str(tmp_path))
        monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)

    return install


def test_the_hardware_picks_the_recipe_and_the_torch_build(nvidia_smi, monkeypatch, capsys):
    nvidia_smi("| NVIDIA-SMI 575.57   Driver Version: 575.57   CUDA Version: 12.9 |")
    assert load_recipe("auto").name == "triage"
    assert attempts(hardware.driver_cuda_version(), "linux") == [["torch==2.10.0"]]
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    assert load_recipe("auto").name == "triage-cpu"
    assert "torch==2.13.0+cpu" in attempts(hardware.driver_cuda_version(), "linux")[0]
    assert "No GPU is visible: using the recipe triage-cpu" in capsys.readouterr().err


@pytest.mark.parametrize("report", [("CUDA Version: 12.9", 0), ("NVML: Driver/library version mismatch", 18)])
def test_a_gpu_that_cannot_be_used_is_an_error(report, nvidia_smi):
    import torch

    if torch.cuda.is_available():
        pytest.skip("this machine's GPU works")
    nvidia_smi(*report)
    with pytest.raises(PocketlmError, match="CUDA_VISIBLE_DEVICES"):
        pick_device()
