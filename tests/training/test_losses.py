"""Each loss against a value worked out by hand."""

from math import log

import numpy as np
import pytest
import torch
from tiny_models import TASK, tiny_checkpoint

from pocketlm.build import alignment
from pocketlm.build.batches import pack
from pocketlm.build.distill import Prediction, mix, opinions
from pocketlm.build.encoder import LabelObjective, Pair
from pocketlm.build.examples import Example, Lesson, Opinion, encode
from pocketlm.build.head_loss import head_loss
from pocketlm.build.objective import AnswerObjective
from pocketlm.build.settings import Distillation, Dpo, Training
from pocketlm.build.teacher_losses import TeacherLosses
from pocketlm.build.vetting import bertscore
from pocketlm.core.checkpoints import load_model
from pocketlm.core.devices import in_fp32
from pocketlm.tasks.base import Case
from pocketlm.tasks.triage.answer import write_answer

# With an identity for a head, these states are the logits of (1/2, 1/4, 1/4).
STATES, HEAD = torch.tensor([[log(2), 0, 0]]), torch.eye(3)


def one_target(weights, label_at=0):
    return Example([0], np.array([[0, 1, 2]]), np.array([weights], dtype=np.float32), label_at, [(0, 1)])


def cross_entropy(example):
    return head_loss(STATES, HEAD, torch.tensor(example.ids), torch.tensor(example.weights)).item()


@pytest.mark.parametrize(("outcomes", "entropy", "emphasis"), [((1, 0, 0), log(2), 1.5), ((0, 1, 0), log(4), 1)])
def test_class_level_kl(outcomes, entropy, emphasis):
    losses = TeacherLosses(Distillation(classes=0.5), torch.tensor([[0, log(4), 0]]), torch.zeros(1, 2), 3)
    example = one_target(outcomes)
    losses.attach([Lesson("case", "", False, outcomes)], [example], {"case": 0})
    # At a temperature of 2 the teacher says (1/4, 1/2, 1/4), and a student with doubled logits (1/2, 1/4, 1/4).
    kl = log(1 / 2) / 4 + log(2) / 2
    assert losses(2 * STATES, HEAD, [example.opinion]).item() == pytest.approx(0.5 * emphasis * 4 * kl)
    assert cross_entropy(example) == pytest.approx(0.5 * entropy)


def test_a_text_that_the_teacher_never_saw_keeps_its_whole_label():
    losses, example = TeacherLosses(Distillation(classes=0.5, hidden=1), HEAD, HEAD, 3), one_target((1, 0, 0))
    losses.attach([Lesson("a gist", "", False, (1, 0, 0))], [example], {"case": 0})
    assert (cross_entropy(example), losses(STATES, HEAD, [example.opinion]).item()) == pytest.approx((log(2), 0))


def test_hidden_state_error_through_the_projection():
    # Standardized, the teacher's first state is (-1, 1). Normalized, the student's is (1, -1).
    losses = TeacherLosses(Distillation(hidden=0.5), torch.zeros(2, 2), torch.tensor([[10.0, 7], [30, 3]]), 2)
    losses.load_state_dict({"_projection.weight": torch.tensor([[2.0, 0], [0, 0]]), "_projection.bias": torch.zeros(2)})
    loss = losses(torch.tensor([[5.0, 1]]), torch.eye(2), [Opinion(0, 0)])
    assert loss.item() == pytest.approx(0.5 * ((2 + 1) ** 2 + (0 - 1) ** 2) / 2, rel=1e-4)


def test_token_level_kl_on_the_top_tokens():
    example = one_target((1, 0, 0), label_at=None)
    # The two that the student has hold 0.8, and so become (3/4, 1/4).
    teachers = Prediction(example.spans, np.array([[0, 2, 1]]), np.array([[0.6, 0.2, 0.1]]), np.empty(0))
    mix(example, teachers, student_ids=np.array([1, -1, 0]), share=0.5)
    assert cross_entropy(example) == pytest.approx(0.5 * log(2) + 0.5 * (0.75 * log(4) + 0.25 * log(2)))


def test_cross_entropy_on_a_teachers_reasoning_with_a_class_weight():
    student = tiny_checkpoint("llama", tie_word_embeddings=False)
    torch.nn.init.zeros_(student.model.lm_head.weight)  # every token is then as likely as any other
    answer = write_answer("URGENT", ["cut"], "Deep.", "Bleeds.")
    [example] = encode([Lesson("a cut", answer, True, (0, 3, 0, 0))], student.tokenizer, student.prompt, 0.1)
    others = len(student.tokenizer.encode(answer))  # without the label, and with the stop token
    loss = AnswerObjective(student, Training())(next(pack([example], 512)))
    assert loss.item() == pytest.approx((3 + 0.1 * others) * log(2048), rel=1e-5)


def test_the_losses_add_up_whatever_the_packing_and_across_tokenizers():
    teacher, student = tiny_checkpoint("llama", hidden_size=48), tiny_checkpoint("llama", phrases=True)
    lessons = [Lesson("cough " * n, TASK.opening("URGENT"), False, (0, 1, 0, 0)) for n in (1, 9, 4)]
    with in_fp32():
        texts, logits, states = opinions(teacher, lessons)
    losses, expected = TeacherLosses(Distillation(classes=0.25, hidden=2), logits, states, 96), 2 * 3
    examples = list(encode(lessons, student.tokenizer, student.prompt, 1))
    losses.attach(lessons, examples, {text: row for row, text in enumerate(texts)})
    for lesson in lessons:
        ours, theirs = (
            each.model(torch.tensor([each.tokenizer.encode(each.prompt.render(lesson.text) + each.prompt.primer).ids]))
            .logits[0, -1]
            .detach()
            for each in (student, teacher)
        )
        p, q = (theirs[teacher.prompt.label_ids] / 2).softmax(0), (ours[student.prompt.label_ids] / 2).softmax(0)
        expected += -0.75 * ours.log_softmax(0)[student.prompt.label_ids[1]] + 0.25 * 4 * (p * (p / q).log()).sum()
    objective = AnswerObjective(student, Training(), losses)
    assert sum(map(objective, objective.passes(examples))).item() == pytest.approx(float(expected), rel=1e-4)


def test_a_teacher_leaves_the_early_label_loss_as_it_is():
    student, lessons = tiny_checkpoint("llama"), [Lesson("a cough", TASK.opening("URGENT"), False, (0, 1, 0, 0))]

    def early_loss(classes):
        examples = list(encode(lessons, student.tokenizer, student.prompt, 1))
        TeacherLosses(Distillation(classes=classes), HEAD, HEAD, 96).attach(lessons, examples, {"a cough": 0})
        plain, early = (
            AnswerObjective(student, Training(early_label_weight=w))(next(pack(examples, 512))) for w in (0, 1)
        )
        return (early - plain).item()

    assert early_loss(0.5) == pytest.approx(early_loss(0), rel=1e-4)


def test_dpo_starts_at_log_two_plus_its_likelihood_term(tmp_path, monkeypatch):
    student, seen = tiny_checkpoint("llama", tie_word_embeddings=False), []
    torch.nn.init.zeros_(student.model.lm_head.weight)
    compute = alignment._LabelDpo.compute_loss
    monkeypatch.setattr(alignment._LabelDpo, "compute_loss", lambda *a, **k: seen.append(compute(*a, **k)) or seen[-1])
    cases = [Case("1", "a cut", "URGENT"), Case("2", "a cold", "ROUTINE")]
    alignment.run_dpo(student, TASK, cases, Dpo(likelihood_weight=0.5), 0, tmp_path)
    assert seen[0].item() == pytest.approx(log(2) + 0.5 * log(2048), rel=1e-2)


def test_dpo_prefers_the_right_level_to_a_lower_one():
    student = tiny_checkpoint("llama")
    names = {token.id: label[0] for label, token in student.prompt.label_tokens.items()}
    pairs = alignment.preference_pairs(student, TASK, [Case("", "x", label) for label in TASK.labels.names] * 20, 0)
    assert {"".join(map(names.get, p["chosen_ids"] + p["rejected_ids"])) for p in pairs} == {
        "EU",
        "ER",
        "UR",
        "RE",
        "RU",
    }


@pytest.mark.parametrize(
    ("truth", "label", "answer", "earned"),
    [
        ("URGENT", "URGENT", None, 1),
        ("URGENT", "EMERGENCY", None, 0),
        ("EMERGENCY", "ROUTINE", None, -4),
        ("ROUTINE", None, None, -2),
        ("URGENT", "URGENT", write_answer("URGENT", ["Deep  cut", "fever"], "a", "b"), 1.75),
        ("URGENT", "URGENT", "TRIAGE LEVEL: URGENT", 1),
    ],
)
def test_grpos_reward(truth, label, answer, earned):
    assert alignment.reward(TASK, Case("", "a deep cut", truth), label, answer, under_penalty=2) == earned


def test_the_encoders_loss_and_the_order_of_its_scores(small_bert):
    encoder = LabelObjective(load_model(small_bert, new_outputs=4), 99)
    texts = [Pair([5, 6, 7, 8]), Pair([9]), Pair([10, 11])]
    np.testing.assert_allclose(encoder.logits(texts), [encoder.logits([text])[0] for text in texts], atol=1e-5)
    torch.nn.init.zeros_(encoder.model.classifier.weight)
    encoder.model.classifier.bias.data = torch.tensor([4.0, 2, 1, 1], device=encoder.model.device).log()
    batch = [Pair([1, 2], (1, 0, 0, 0)), Pair([1], (0, 3, 0, 0))]
    assert encoder(batch).item() == pytest.approx(log(2) + 3 * log(4))


def test_bertscore():
    # The candidate's tokens match at 1 and 0.6, and the reference's one token at 1.
    assert bertscore(torch.tensor([[2.0, 0], [3, 4]]), torch.tensor([[5.0, 0]])) == pytest.approx(2 * 0.8 / 1.8)
