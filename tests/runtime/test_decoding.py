import numpy as np
import pytest
import torch
from tiny_models import cases, tiny_checkpoint

from pocketlm.export.gguf_writer import write_gguf
from pocketlm.export.onnx_writer import write_onnx
from pocketlm.runtime.drafts import learn_drafts, read_drafts, write_drafts
from pocketlm.runtime.loading import file_backend
from pocketlm.runtime.torch_decoder import torch_backend


@pytest.fixture(scope="module")
def checkpoint():
    return tiny_checkpoint("qwen3", system="Triage this.")


@pytest.fixture(params=["gguf", "onnx", "torch"])
def backend(request, checkpoint, tmp_path):
    if request.param == "torch":
        return torch_backend(checkpoint)
    write_gguf(checkpoint, tmp_path / "gguf", "tiny")
    checkpoint.save(tmp_path)
    write_onnx(tmp_path / "gguf", tmp_path, tmp_path / "onnx")
    return file_backend(tmp_path / request.param, checkpoint.prompt)


def test_cases_score_alike_alone_and_in_parallel(backend, checkpoint):
    texts = [case.text for case in cases()[:70]] + ["pain " * 300, "same", "same"]
    prompts = [
        checkpoint.tokenizer.encode(checkpoint.prompt.render(text) + checkpoint.prompt.primer).ids for text in texts
    ]
    with torch.no_grad():
        expected = [checkpoint.model(torch.tensor([ids])).logits[0, -1, checkpoint.prompt.label_ids] for ids in prompts]
    np.testing.assert_allclose(backend.score(texts), expected, atol=0.03)
    np.testing.assert_allclose([backend.score([text])[0] for text in texts], expected, atol=0.03)
    np.testing.assert_allclose(backend.score(texts[-2:]), expected[-2:], atol=0.03)


def test_a_score_does_not_depend_on_the_case_before_it(backend):
    text = "a dry cough since Monday, and now a rash"
    scores = [(backend.generate(before), backend.score([text]))[1] for before in ("rash", "a dry cough", text)]
    assert np.ptp(scores, axis=0).max() == 0


def test_a_case_that_does_not_fit_gets_no_score_and_costs_no_other(backend):
    assert [row is None for row in backend.score(["cough", "pain " * 600, "rash"])] == [False, True, False]


def test_drafting_gives_transformers_own_greedy_text(checkpoint, tmp_path):
    texts, greedy = [case.text for case in cases()[:4]], []
    for text in texts:
        ids = torch.tensor([checkpoint.tokenizer.encode(checkpoint.prompt.render(text)).ids])
        greedy.append(checkpoint.model.generate(ids, max_new_tokens=128, do_sample=False)[0, ids.shape[1] :].tolist())
    write_drafts(learn_drafts(greedy[:2] * 3), tmp_path / "drafts.json")
    backend = torch_backend(checkpoint, read_drafts(tmp_path / "drafts.json"))
    answers = [backend.generate(text) for text in texts]
    assert [answer.text for answer in answers] == [checkpoint.tokenizer.decode(ids) for ids in greedy]
    assert not any(answer.stopped for answer in answers)
    assert 0 < sum(answer.accepted for answer in answers) < sum(answer.drafted for answer in answers)
