"""Local teachers, on tiny models and cases that one phrase decides."""

import json
import shutil

import pytest
import torch
from safetensors.torch import load_file
from tiny_models import EASY, LEARNS_THE_EASY_ROWS, TASK, UNGATED, save_small_base
from transformers import AutoModelForCausalLM, GPT2Config

from pocketlm.build import vetting
from pocketlm.build.reasoning import rejection, write_answers, write_locally
from pocketlm.core.errors import GateError, InputError
from pocketlm.core.manifest import read_manifest
from pocketlm.pipeline import teaching
from pocketlm.pipeline.cache import StageCache
from pocketlm.pipeline.models import load_teacher
from pocketlm.pipeline.origin import find_model
from pocketlm.pipeline.recipe_files import load_recipe
from pocketlm.pipeline.run import build
from pocketlm.pipeline.stages import Stages
from pocketlm.runtime.backend import Generation
from pocketlm.runtime.torch_decoder import torch_backend
from pocketlm.tasks.base import Case
from pocketlm.tasks.triage.answer import write_answer

FEW = "max_examples: 16, batch_size: 8, evaluations: 1, validation_examples: 4"
GOOD = write_answer("URGENT", ["deep cut"], "Seen.", "It matters.")


@pytest.fixture(scope="module")
def recipe(small_llama, easy_rows):
    common = [f"model.base={small_llama}", "model.max_answer_tokens=128", "data.synthetic=0", "data.sources={}"]
    return lambda *settings: load_recipe("triage-kd", [*common, *UNGATED, *settings], [easy_rows])


@pytest.fixture(scope="module")
def able_teacher(recipe, tmp_path_factory):
    """A Llama that knows the easy cases, published as OpenBioLLM is: in a .bin file, with no chat template."""
    folder = save_small_base("llama", tmp_path_factory.mktemp("teacher"), template=False)
    tuning = json.dumps(LEARNS_THE_EASY_ROWS)
    tuned = Stages.of(recipe(f"teacher.base={folder}", f"teacher.train={tuning}"), StageCache()).teacher().trained.tuned
    torch.save(load_file(tuned.folder / "model.safetensors"), folder / "pytorch_model.bin")
    (folder / "model.safetensors").unlink()
    return folder


def test_triage_kd_runs_its_whole_chain_across_two_tokenizers(recipe, able_teacher, small_bert, tmp_path):
    references = tmp_path / "answers.json"
    references.write_text(json.dumps({"1": {"LONG_ANSWER": "Prompt care matters."}}), encoding="utf-8")
    settings = [
        f"model.base={save_small_base('qwen3', tmp_path / 'qwen3')}",
        f"teacher.base={able_teacher}",
        f"teacher.train={{nf4: true, {FEW}}}",
        "teacher.prune={remove: {ffn: 32}, examples: 8}",
        f"teacher.recover={{distill: 0, {FEW}}}",
        f"teacher.reasoning={{cases: 12, bertscore: {{references: {references}, model: {small_bert}, layer: 1}}}}",
        *(f"train.from_teacher.{loss}=0.5" for loss in ("tokens", "hidden")),
        *(
            f"{run}.{setting}"
            for run in ("train", "finetune")
            for setting in ("max_examples=32", "validation_examples=4")
        ),
        "quantize.importance_examples=4",
        "check={rows: 6, reference_rows: 3, answers: 1}",
    ]
    bundle = build(recipe(*settings), tmp_path / "kd")
    stages = read_manifest(bundle).stages
    assert [name.removeprefix("teacher.") for name in stages] == [
        *("train", "prune", "recover", "examine", "opinions", "reasoning", "vet", "tokens"),
        *("train", "merge", "finetune", "quantize"),
    ]
    assert stages["teacher.examine"]["trusted"] and stages["teacher.reasoning"]["kept"] > 6
    assert stages["train"]["trainable_weights"] > stages["merge"]["weights"] > stages["finetune"]["trainable_weights"]
    assert set(stages["teacher.vet"]["bertscore"]) == {"reasoning", "words shuffled", "references shuffled"}
    assert EASY["URGENT"] not in (bundle / "manifest.json").read_text(encoding="utf-8")


@pytest.mark.parametrize(("nf4", "cached_tokens"), [("false", 32_768), ("true", 400)])
def test_a_batch_of_answers_is_what_each_would_be_alone(recipe, able_teacher, monkeypatch, nf4, cached_tokens):
    monkeypatch.setattr("pocketlm.build.reasoning._CACHED_TOKENS", cached_tokens)
    for module in ("devices", "checkpoints"):
        monkeypatch.setattr(f"pocketlm.core.{module}.has_bf16", lambda _: False)
    settings = recipe(f"teacher.base={able_teacher}", f"teacher.train={{nf4: {nf4}, {FEW}}}")
    teacher = load_teacher(Stages.of(settings, StageCache()).teacher())
    primed = [("at home " * n + phrase, TASK.opening(label)) for n, (label, phrase) in enumerate(EASY.items())]
    too_long, *written = write_locally(teacher, [("x " * 2000, primed[0][1]), *primed])
    assert [answer.text for answer in written] == [torch_backend(teacher).generate(*pair).text for pair in primed]
    assert all(answer.stopped for answer in written) and too_long.text == primed[0][1]


def test_an_untuned_teacher_of_any_family_is_examined_and_refused(recipe, small_llama, tmp_path):
    for name in ("tokenizer.json", "tokenizer_config.json"):
        shutil.copy(small_llama / name, tmp_path)
    torch.manual_seed(0)
    AutoModelForCausalLM.from_config(GPT2Config(vocab_size=2048, n_embd=16, n_layer=1, n_head=2)).save_pretrained(
        tmp_path
    )
    untuned = [f"teacher.base={tmp_path}", "teacher.train={enabled: false}", "teacher.reasoning.cases=3"]
    with pytest.raises(GateError, match=r"majority class's 0\.\d\d\. It may not supply soft labels"):
        build(recipe(*untuned), tmp_path / "out")
    with pytest.raises(GateError, match=r"None of the teacher's answers.*did not stop"):
        build(recipe(*untuned, "train.from_teacher.classes=0"), tmp_path / "out")


@pytest.mark.parametrize(
    ("text", "stopped", "reason"),
    [
        (GOOD, True, None),
        ("TRIAGE LEVEL: URGENT\n", True, "empty"),
        (GOOD, False, "did not stop"),
        (GOOD.replace("Step 2", "Step two"), True, "malformed: bad step 2 line"),
        (write_answer("ROUTINE", ["deep cut"], "a", "b"), True, "another level"),
        (GOOD.replace("deep cut", "deep cut, fever"), True, "ungrounded"),
    ],
)
def test_a_bad_answer_is_rejected_with_its_reason(text, stopped, reason):
    assert rejection(TASK, Case("1", "A deep cut.", "URGENT"), Generation(text, stopped, 1)) == reason


def test_writing_goes_on_where_it_was_interrupted(tmp_path):
    cases, asked = [Case("", str(number), "URGENT") for number in range(5)], []

    def write(primed):
        asked.append([text for text, _ in primed])
        if len(asked) == 2:
            raise KeyboardInterrupt
        return [Generation(start + text, True, 1) for text, start in primed]

    with pytest.raises(KeyboardInterrupt):
        write_answers(write, TASK, cases, 2, tmp_path)
    assert [answer.text[-7:] for answer in write_answers(write, TASK, cases, 2, tmp_path)] == [
        f"URGENT{n}" for n in range(5)
    ]
    assert asked == [["0", "1"], ["2", "3"], ["2", "3"], ["4"]]


def test_the_teachers_answers_take_the_place_of_as_many_references(recipe):
    job = Stages.of(recipe("data.sources={visits: {answer_share: 0.1}}", "train.epochs=20"), StageCache()).job
    taught = {case.text: case.answer.replace("Seen.", "Taught.") for case in job.curriculum.cases[:30]}
    plain, lessons = (job.curriculum.lessons(job.recipe.train, "train", answers) for answers in (None, taught))
    whole = [lesson for lesson in lessons if lesson.whole]
    assert all("Taught." in lesson.answer for lesson in whole) and len(lessons) == len(plain)
    assert len(whole) == pytest.approx(sum(lesson.whole for lesson in plain), rel=0.25)


def test_nli_drops_what_contradicts_the_case_and_counts_by_level(recipe):
    answers = {
        text: write_answer("URGENT", ["x"], findings, "It needs prompt care.")
        for text, findings in {
            "The man has a high fever.": "The man has a high fever.",
            "The woman is wide awake.": "The woman is unconscious and is not awake.",
        }.items()
    }
    job = Stages.of(recipe(), StageCache()).job
    kept, tallies = teaching._consistent(job, answers, find_model("cross-encoder/nli-MiniLM2-L6-H768", "nli"))
    assert list(kept) == ["The man has a high fever."]
    assert tallies == {"EMERGENCY": {}, "URGENT": {"kept": 1, "contradicts the case": 1}, "ROUTINE": {}}


def test_likeness_is_one_for_a_copy_and_less_for_both_controls(small_bert):
    texts = ["early care lowers the risk of stroke", "rest and fluids help a cold", "most rashes fade in a week"] * 3
    found = vetting.likeness(small_bert, 1, texts, texts[:3])
    assert found["reasoning"] == pytest.approx(1) and max(found["words shuffled"], found["references shuffled"]) < 0.95


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("teacher.base=null", "there is no teacher"),
        ("teacher.server={url: 'http://127.0.0.1:1/v1', model: m}", "text only"),
        ("teacher.server={url: 'http://me:secret@127.0.0.1/v1', model: m}", "no password"),
        ("teacher.train.from_teacher.classes=0.5", "cannot have a teacher"),
        ("train.nf4=true", "NF4 cannot be trained"),
        ("train.upsample={Emergency: 2}", "no label Emergency"),
        ("teacher.reasoning.bertscore.references=absent.json", "absent.json"),
    ],
)
def test_bad_settings_are_refused_before_any_training(recipe, setting, message, tmp_path):
    with pytest.raises(InputError, match=message):
        build(recipe(setting), tmp_path / "out")
