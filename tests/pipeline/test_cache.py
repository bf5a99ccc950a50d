import pytest
import torch

from pocketlm.cli.cache import cache
from pocketlm.core.errors import PocketlmError
from pocketlm.pipeline.cache import StageCache
from pocketlm.pipeline.cache_upkeep import cache_in_use


@pytest.fixture
def stages(tmp_path, monkeypatch):
    monkeypatch.setenv("POCKETLM_CACHE", str(tmp_path))
    return StageCache()


def two_megabytes(work):
    return {"bytes": (work.out / "weights").write_bytes(bytes(2_000_000))}


def test_the_cache_is_measured_and_cleared_and_other_files_are_left(stages, tmp_path, capsys):
    (tmp_path / "thesis-0123456789abcdef").mkdir()
    (tmp_path / "thesis-0123456789abcdef" / "draft").write_bytes(bytes(500_000))
    for setting in (1, 2):
        stages.run("train", [setting], two_megabytes)
    cache()
    assert "4.0 MB  in all" in capsys.readouterr().out
    cache(clear=True)
    assert [path.name for path in tmp_path.iterdir() if path.is_dir()] == ["thesis-0123456789abcdef"]


def test_nothing_is_cleared_under_a_running_build(stages):
    finished = stages.run("data", [], two_megabytes)
    with cache_in_use(), pytest.raises(PocketlmError, match="nothing was cleared"):
        cache(clear=True)
    assert (finished.folder / "weights").exists()


def test_a_full_gpu_is_explained(stages):
    def too_large(_):
        raise torch.OutOfMemoryError("CUDA out of memory")

    with pytest.raises(PocketlmError, match=r"in the recover stage.*tokens_per_pass"):
        stages.run("recover", [], too_large)
