"""Class weights, upsampling, DPO, GRPO and retrieval as recipe options."""

import json
from collections import Counter

import numpy as np
import pytest
from tiny_models import EASY, TASK, UNGATED

import pocketlm
from pocketlm.core.checkpoints import Checkpoint
from pocketlm.core.errors import InputError
from pocketlm.core.manifest import INDEX_FILE
from pocketlm.pipeline.cache import StageCache
from pocketlm.pipeline.recipe_files import load_recipe
from pocketlm.pipeline.run import build
from pocketlm.pipeline.stages import Stages
from pocketlm.runtime.retrieval import CaseIndex
from pocketlm.runtime.torch_decoder import torch_backend
from pocketlm.tasks.base import Case


@pytest.fixture(scope="module")
def recipe(small_llama, easy_rows):
    common = [
        f"model.base={small_llama}",
        "model.max_answer_tokens=128",
        "data={synthetic: 0, sources: {visits: {answer_share: 0.01}}}",
        "train={lora: null, max_examples: 96, batch_size: 8, learning_rate: 3.0e-3, validation_examples: 2}",
        "prune.enabled=false",
        "quantize={type: Q8_0}",
        "check={rows: 6, reference_rows: 3, answers: 1}",
        *UNGATED,
    ]
    return lambda *settings: load_recipe("triage", [*common, *settings], [easy_rows])


def test_class_weights_change_the_loss_and_upsampling_the_mix_at_the_same_budget(recipe):
    def shown(*settings):
        job = Stages.of(recipe("train.max_examples=600", "train.epochs=9", *settings), StageCache()).job
        lessons = job.curriculum.lessons(job.recipe.train, "train")
        return Counter(np.argmax(lesson.outcomes) for lesson in lessons), {lesson.outcomes for lesson in lessons}

    counts, targets = shown("train.class_weights={EMERGENCY: 3}")
    assert counts[0] == pytest.approx(200, abs=15) and targets == {(3, 0, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0)}
    counts, targets = shown("train.upsample={EMERGENCY: 2}")
    assert counts[0] == pytest.approx(300, abs=15) and counts.total() == 600 and (1, 0, 0, 0) in targets


@pytest.mark.parametrize(("method", "more"), [("dpo", ""), ("grpo", "whole_answers: false, group: 8")])
def test_alignment_makes_the_right_level_likelier_than_a_lower_one(recipe, method, more):
    setting = f"{method}={{enabled: true, max_examples: 48, batch_size: 6, learning_rate: 3.0e-3, {more}}}"
    stages = Stages.of(recipe(setting, "train.max_examples=64"), StageCache())
    _, history = stages.float_model(stages.train())
    texts = [case.text for case in stages.job.data.split("test")["visits"] if case.label == "EMERGENCY"]
    before, after = (
        np.array(torch_backend(Checkpoint.load(history[key].folder)).score(texts)) for key in ("merge", method)
    )
    assert (after[:, 0] - after[:, 2]).mean() > (before[:, 0] - before[:, 2]).mean() + 0.1


def test_grpo_rewards_whole_answers_and_the_result_ships(recipe, tmp_path, monkeypatch):
    from pocketlm.build import alignment

    answers, reward = [], alignment.reward
    monkeypatch.setattr(alignment, "reward", lambda *given: answers.append(given[3]) or reward(*given))
    bundle = build(recipe("grpo={enabled: true, max_examples: 2, batch_size: 2, group: 2}"), tmp_path / "out")
    assert len(answers) == 4 and all(answer.startswith("TRIAGE LEVEL:") for answer in answers)
    assert pocketlm.load(bundle, "gguf").predict(EASY["URGENT"]).probabilities and not (bundle / INDEX_FILE).exists()


def test_a_training_case_is_never_shown_itself_or_its_group():
    texts = {"sore left knee": "a", "sore left knee again": "a", "left\nknee": "b", "knee": "c", "rash": "d"}
    cases = [Case("", text, "ROUTINE", group=group) for text, group in texts.items()]
    index = CaseIndex([*cases, Case("", "sore left knee " * 40, "URGENT")], 2)
    assert index.neighbours(["sore left knee", "cough"]) == [
        "sore left knee again -> ROUTINE\nsore left knee -> ROUTINE\n",
        "",
    ]
    assert index.neighbours(["sore left knee"], cases[:1]) == ["knee -> ROUTINE\nleft knee -> ROUTINE\n"]


def test_retrieval_ships_training_rows_only_says_so_and_keeps_them_out_of_answers(
    recipe, tmp_path, capsys, monkeypatch
):
    settings = recipe("retrieval.enabled=true")
    bundle, data = build(settings, tmp_path / "out"), Stages.of(settings, StageCache()).job.data
    assert all(
        "holds its training cases' text" in text
        for text in (capsys.readouterr().out, (bundle / "README.md").read_text("utf-8"))
    )
    stored = {text for text, _ in json.loads((bundle / INDEX_FILE).read_bytes())["cases"]}
    assert stored == {case.text for case in data.split("train")["visits"]}

    predictor, prompts = pocketlm.load(bundle, "gguf"), []
    encode = predictor.backend.decoder.encode
    monkeypatch.setattr(predictor.backend.decoder, "encode", lambda text: prompts.append(text) or encode(text))
    predictor.predict(EASY["EMERGENCY"], explain=True)
    assert [prompt.count(f"-> {TASK.labels.critical}") for prompt in prompts[:2]] == [3, 0]

    (bundle / INDEX_FILE).unlink()
    with pytest.raises(InputError, match=INDEX_FILE):
        pocketlm.load(bundle, "gguf")
