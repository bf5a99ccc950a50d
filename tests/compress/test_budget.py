import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tiny_models import tiny_checkpoint

from pocketlm.compress.budget import Planner, Worth, kept_shares, layer_weights, most_bytes
from pocketlm.compress.plan import Pruning
from pocketlm.core.errors import InputError
from pocketlm.core.families import Shape, read_shape
from pocketlm.export.gguf_files import pack_gguf
from pocketlm.export.gguf_writer import WRITABLE, write_gguf

PARENT = Shape("llama", layers=12, heads=9, kv_heads=3, head_dim=64, hidden=576, ffn=1536, vocabulary=49152)


def worth(seed=0, **importances):
    rng, names = np.random.default_rng(seed), ("layers", "heads", "ffn", "hidden", "vocabulary")
    return Worth(*(kept_shares(importances.get(name, rng.lognormal(size=getattr(PARENT, name)))) for name in names))


def seconds(shape):
    return 1e5 * shape.layers + layer_weights(shape) + shape.vocabulary * shape.hidden


@settings(max_examples=15)
@given(st.integers(0, 99), st.integers(2, 60), st.floats(1.1, 30), st.sampled_from(["Q4_0", "Q4_K_M", "Q8_0"]))
def test_the_chosen_shape_fits_both_budgets_and_the_kernels(seed, megabytes, speedup, precision):
    plan = Pruning(max_size=f"{megabytes}MB", speedup=speedup, keep_layers=[0, 1, 5], remove={"layers": 2})
    shape = Planner(PARENT, plan, precision).choose(worth(seed), seconds)
    assert most_bytes(shape, precision) <= megabytes * 1e6 and seconds(PARENT) / seconds(shape) >= speedup
    assert 3 <= shape.layers <= 10 and shape.hidden % shape.heads == shape.heads % shape.kv_heads == 0
    assert shape.hidden % 64 == shape.ffn % (256 if precision == "Q4_K_M" else 64) == shape.vocabulary % 8 == 0


def test_the_cut_falls_where_importance_is_concentrated():
    planner = Planner(PARENT, Pruning(max_size="30MB"), "Q4_0")
    shallow = planner.choose(worth(layers=np.array([1] * 3 + [0] * 9)), seconds)
    thin = planner.choose(worth(ffn=np.array([1] * 128 + [0] * 1408)), seconds)
    assert shallow.layers == 3 < thin.layers and thin.ffn < shallow.ffn


def test_a_budget_that_already_holds_cuts_nothing():
    assert Planner(PARENT, Pruning(max_size="1GB"), "Q4_0").choose(worth(), seconds) == PARENT


def test_an_impossible_size_is_refused_with_the_least_that_works():
    with pytest.raises(InputError, match=r"prune\.max_size") as refusal:
        Planner(PARENT, Pruning(max_size="100KB"), "Q4_0")
    least = re.search(r"takes ([\d.]+) MB", str(refusal.value))[1]
    assert Planner(PARENT, Pruning(max_size=f"{least}MB"), "Q4_0").choose(worth(), seconds)


@pytest.mark.parametrize("precision", ["Q4_0", "IQ4_NL", "Q4_K_M", "Q8_0", "F16"])
@pytest.mark.parametrize(("width", "tied"), [(256, True), (192, False)])
def test_the_size_is_a_close_upper_bound(precision, width, tied, tmp_path):
    sizes = {"hidden_size": width, "intermediate_size": 512, "num_attention_heads": 8, "num_key_value_heads": 2}
    checkpoint, path = tiny_checkpoint("llama", tie_word_embeddings=tied, **sizes), tmp_path / "model.gguf"
    checkpoint.model.config.save_pretrained(tmp_path)
    if precision in WRITABLE:
        write_gguf(checkpoint, path, "tiny", precision)
    else:
        write_gguf(checkpoint, tmp_path / "f16.gguf", "tiny")
        pack_gguf(tmp_path / "f16.gguf", path, precision, {})
    assert 0.88 < path.stat().st_size / most_bytes(read_shape(tmp_path), precision) <= 1
