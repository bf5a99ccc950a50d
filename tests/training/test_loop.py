from dataclasses import replace

import numpy as np
import pytest
import torch
from tiny_models import TASK, cases, tiny_checkpoint

from pocketlm.build import loop
from pocketlm.build.batches import pack
from pocketlm.build.distill import distill
from pocketlm.build.examples import Lesson, encode
from pocketlm.build.lora import add_adapter
from pocketlm.build.objective import AnswerObjective
from pocketlm.build.replicas import Replicas
from pocketlm.build.settings import Lora, Training
from pocketlm.core.errors import PocketlmError


def lessons(count, whole=True):
    return [
        Lesson(
            case.text,
            case.answer if whole else TASK.opening(case.label),
            whole,
            tuple(float(case.label == o) for o in TASK.labels.outcomes),
        )
        for case in cases()[:count]
    ]


def examples(checkpoint, count, whole=True):
    checkpoint.prompt.max_answer_tokens = 256
    return list(encode(lessons(count, whole), checkpoint.tokenizer, checkpoint.prompt, answer_weight=1))


@pytest.mark.parametrize(("family", "attention"), [("llama", "eager"), ("qwen3", "eager"), ("qwen3", "sdpa")])
@pytest.mark.parametrize(("tokens_per_pass", "row_tokens"), [(1, 128), (4096, 128), (4096, 512)])
def test_packed_loss_is_the_loss_of_each_answer_alone(family, attention, tokens_per_pass, row_tokens):
    checkpoint = tiny_checkpoint(family, phrases=True)
    checkpoint.model.set_attn_implementation(attention)
    encode_text, expected = checkpoint.tokenizer.encode, 0
    for case in cases()[:12]:
        question, answer = (
            encode_text(checkpoint.prompt.render(case.text)).ids,
            encode_text(case.answer + "<|im_end|>").ids,
        )
        labels = torch.tensor([[-100] * len(question) + answer])
        expected += checkpoint.model(torch.tensor([question + answer]), labels=labels).loss.item() * len(answer)
    batches = pack(examples(checkpoint, 12), tokens_per_pass, row_tokens)
    assert sum(batch.loss(checkpoint.model).item() for batch in batches) == pytest.approx(expected, rel=1e-4)


@pytest.mark.parametrize("dropout", [True, False])
def test_without_dropout_the_seed_changes_nothing(dropout, tmp_path):
    losses = set()
    for seed in (0, 1):
        checkpoint = tiny_checkpoint("llama", num_hidden_layers=1, attention_dropout=0.5)
        settings, rows = Training(dropout=dropout, evaluations=1, learning_rate=1e-2), examples(checkpoint, 2)
        info = loop.train(AnswerObjective(checkpoint, settings), rows, rows, settings, seed, tmp_path / f"{seed}.pt")
        losses.add(info["validation_loss"][1])
    assert len(losses) == 1 + dropout


def test_longer_rows_leave_less_padding_in_a_small_batch():
    rows = examples(tiny_checkpoint("llama"), 8)
    short, long = (sum(batch.inputs.numel() for batch in pack(rows, 4096, width)) for width in (128, 512))
    assert sum(len(row.inputs) for row in rows) <= long < short


@pytest.mark.parametrize("phrases", [False, True])
def test_a_label_only_example_has_one_target_and_a_whole_one_ends_with_the_stop_token(phrases):
    checkpoint = tiny_checkpoint("llama", phrases)
    [short], [whole] = examples(checkpoint, 1, whole=False), examples(checkpoint, 1)
    assert (
        short.inputs
        == checkpoint.tokenizer.encode(checkpoint.prompt.render(cases()[0].text) + checkpoint.prompt.primer).ids
    )
    assert short.ids[short.weights > 0].tolist() == [checkpoint.prompt.label_tokens[cases()[0].label].id]
    assert (whole.ids[-1, 0], whole.weights[-1, 0]) == (checkpoint.tokenizer.token_to_id("<|im_end|>"), 1)


def test_an_answer_that_does_not_fit_is_left_out_and_never_cut():
    checkpoint = tiny_checkpoint("llama")
    checkpoint.prompt.max_answer_tokens = 20
    assert list(encode(lessons(2), checkpoint.tokenizer, checkpoint.prompt, 1)) == [None, None]


def test_a_teacher_with_other_tokens_teaches_the_label_and_the_tokens_they_share():
    teacher, student = tiny_checkpoint("llama"), tiny_checkpoint("llama", phrases=True)
    teacher.prompt.max_answer_tokens = 256
    [example] = examples(student, 1)
    distill(teacher, lessons(1), [example], student.tokenizer, share=0.25)
    np.testing.assert_allclose(example.weights.sum(axis=1), 1, rtol=1e-5)

    primed = teacher.tokenizer.encode(teacher.prompt.render(cases()[0].text) + teacher.prompt.primer).ids
    beliefs = (
        teacher.model(torch.tensor([primed])).logits[0, -1, teacher.prompt.label_ids].softmax(dim=0).detach().numpy()
    )
    taught = [example.weights[0][example.ids[0] == token].sum() for token in student.prompt.label_ids]
    np.testing.assert_allclose(taught, 0.75 * np.array(lessons(1)[0].outcomes) + 0.25 * beliefs, atol=0.02)
    assert example.weights[1, 0] == 1  # the teacher has no token for the heading
    assert example.weights[-1, 0] == 0.75


@pytest.mark.parametrize("tied", [True, False])
def test_the_early_label_loss_asks_for_the_label_at_each_token_of_the_case(tied):
    checkpoint = tiny_checkpoint("llama", phrases=True, tie_word_embeddings=tied)
    rows, expected = examples(checkpoint, 3) + examples(checkpoint, 5, whole=False), 0
    for row in rows:
        end = len(row.inputs) - len(row.ids) + 1
        logits = checkpoint.model(torch.tensor([row.inputs[:end]])).logits[0, 1:, checkpoint.prompt.label_ids]
        losses = -logits.log_softmax(dim=1)[:, row.weights[0].argmax()]
        expected += np.average(losses.detach(), weights=range(1, end))
    [batch] = pack(rows, 4096)
    plain, early = (AnswerObjective(checkpoint, Training(early_label_weight=weight))(batch) for weight in (0, 2))
    assert (early - plain).item() == pytest.approx(2 * expected, rel=1e-3)
    early.backward()
    assert not any(weight.grad.is_sparse for weight in checkpoint.model.parameters())


def trained(tmp_path, validation=None, **settings):
    checkpoint = tiny_checkpoint("qwen3", phrases=True)
    if settings.get("optimizer") != "whitened":
        checkpoint.model = add_adapter(checkpoint.model, Lora(dropout=0.1), seed=0)
    model, rows = checkpoint.model, examples(checkpoint, 32)
    training = Training(**{"batch_size": 4, "learning_rate": 1e-2, "evaluations": 4} | settings)
    info = loop.train(
        AnswerObjective(checkpoint, training), rows, validation or rows[:8], training, 0, tmp_path / "checkpoint.pt"
    )
    return model, rows, info


@pytest.mark.parametrize("settings", [{}, {"optimizer": "whitened", "early_label_weight": 1}])
def test_a_resumed_run_reaches_the_same_weights(tmp_path, monkeypatch, settings):
    whole, _, info = trained(tmp_path, **settings)
    assert info["validation_loss"][8] < info["validation_loss"][2]
    (tmp_path / "checkpoint.pt").unlink()

    def interrupted(steps, *_):
        for step in steps:
            if step == 6:
                raise KeyboardInterrupt
            yield step

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(loop, "track", interrupted)
        trained(tmp_path, **settings)
    assert torch.load(tmp_path / "checkpoint.pt")["step"] == 4
    torch.testing.assert_close(trained(tmp_path, **settings)[0].state_dict(), whole.state_dict(), rtol=0, atol=0)


def test_the_best_checkpoint_is_kept_rather_than_the_last(tmp_path):
    contrary = examples(tiny_checkpoint("qwen3", phrases=True), 8)
    for example in contrary:
        example.weights *= -1
    model, _, info = trained(tmp_path, contrary)
    assert info["best_step"] == 2
    kept = AnswerObjective(replace(tiny_checkpoint("qwen3", phrases=True), model=model), Training())
    assert Replicas(kept).mean_loss(contrary) == pytest.approx(info["validation_loss"][2])


@pytest.mark.parametrize("optimizer", ["adamw", "whitened"])
def test_a_loss_that_is_not_finite_stops_the_run(tmp_path, optimizer):
    with pytest.raises(PocketlmError, match="not finite"):
        trained(tmp_path, learning_rate=1e30, optimizer=optimizer)


def test_a_run_that_only_does_harm_may_keep_its_start(tmp_path):
    checkpoint = tiny_checkpoint("llama")
    before, shown = checkpoint.model.model.norm.weight.clone(), examples(checkpoint, 4)
    settings = Training(batch_size=2, learning_rate=10, evaluations=1)
    assert (
        loop.train(
            AnswerObjective(checkpoint, settings), shown, shown, settings, 0, tmp_path / "run.pt", may_keep_start=True
        )["best_step"]
        == 0
    )
    assert torch.equal(checkpoint.model.model.norm.weight, before)


def test_compiled_layers_learn_the_same(tmp_path):
    losses = []
    for compiled in (False, True):
        checkpoint = tiny_checkpoint("llama", num_hidden_layers=2)
        shown = examples(checkpoint, 8) * 4
        settings = Training(batch_size=8, optimizer="whitened", learning_rate=3e-3, evaluations=1, compile=compiled)
        objective = AnswerObjective(checkpoint, settings)
        losses.append(loop.train(objective, shown, shown, settings, 0, tmp_path / f"{compiled}.pt"))
    assert losses[1]["validation_loss"][4] == pytest.approx(losses[0]["validation_loss"][4], rel=0.01)


def test_without_a_compiler_the_layers_run_as_they_are():
    class Layer(torch.nn.Module):
        def forward(self, states):
            return states.sin() * 3

    layer, states = Layer(), torch.rand(2, 5)
    with torch._inductor.config.patch({"cpp.cxx": ("no-such-compiler",)}), loop._compiled([layer]):
        torch.testing.assert_close(layer(states), states.sin() * 3)
