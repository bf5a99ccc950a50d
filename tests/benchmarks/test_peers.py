"""The benchmark's parts, for what they compute. No test here depends on a time."""

from types import SimpleNamespace

import numpy as np
import pytest
from tiny_models import TASK, cases, tiny_checkpoint

from benchmarks.divergence import FloatReference
from benchmarks.stock_predict import StockModel
from benchmarks.stock_training import stock_predictor
from benchmarks.timing import Comparison, run_process
from pocketlm.export.gguf_writer import write_gguf


def test_the_peer_reads_the_same_logits_and_writes_the_same_text_as_our_decoder(tmp_path):
    checkpoint = tiny_checkpoint("llama", system="Triage this.")
    checkpoint.prompt.max_answer_tokens = 16
    checkpoint.save(tmp_path)
    write_gguf(checkpoint, tmp_path / "model.gguf", "tiny")
    stock, backend = StockModel(tmp_path, threads=1), stock_predictor(SimpleNamespace(task=TASK), tmp_path).backend
    texts = ["a cough", "a cough since Monday", "a cough", "a cough", "chest pain"]
    np.testing.assert_allclose([stock.logits(text) for text in texts], backend.score(texts), atol=0.03)
    label = [*checkpoint.prompt.label_tokens.values()][stock.logits("a rash").argmax()]
    assert stock.answer("a rash")[:30] == backend.generate("a rash", checkpoint.prompt.primer + label.text).text[:30]


def test_divergence_grows_as_bits_go(tmp_path):
    checkpoint, found = tiny_checkpoint("llama", phrases=True), []
    reference = FloatReference(checkpoint, TASK, [case for case in cases() if case.label != "UNKNOWN"][:12])
    for precision in ("F16", "Q8_0", "Q4_0"):
        write_gguf(checkpoint, tmp_path / precision, "tiny", precision)
        found.append(reference.divergence(tmp_path / precision).by_case.mean())
    assert found[0] < 1e-4 < found[1] < found[2] / 10


def test_a_ratio_is_taken_within_each_round():
    assert Comparison("x", "ms", [1, 2, 10], [4, 10, 30]).row() == ["x", "2 ms", "10 ms", "4.00×", "3.00-5.00"]


def test_peak_memory_is_the_commands_own():
    idle, busy = (run_process("-c", f"held = b'x' * {size}; print('done')") for size in (1, 200_000_000))
    assert idle.peak_megabytes < 50 and busy.peak_megabytes - idle.peak_megabytes == pytest.approx(200, abs=10)
