"""From a user's file to a bundle that answers, for each kind of task and each layout."""

import csv
import json
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
import yaml
from peft import LoraConfig, get_peft_model
from transformers import AutoModelForSequenceClassification

import pocketlm
from pocketlm.bench.gates import Gates
from pocketlm.bench.report import Report
from pocketlm.cli.init import Kinds, init
from pocketlm.core.errors import GateError, InputError
from pocketlm.core.manifest import read_manifest
from pocketlm.pipeline import teaching
from pocketlm.pipeline.recipe_files import load_recipe
from pocketlm.pipeline.run import build
from pocketlm.runtime.backend import Backend, Generation
from pocketlm.runtime.chat.card import Card
from pocketlm.runtime.chat.conversation import Chat, Conversation

# Three share their first token, and one is the start of another.
TOPICS = {"card": "wallet", "card fee": "charged", "card lost": "stolen", "yes": "agreed"}
FILLERS = ["today", "again", "since", "lunch", "after", "work", "at", "home", "on", "the", "bus", "last", "night"]
UNGATED = [f"gates.{gate}=null" for gate in Gates.model_fields]


def write_rows(path, row_for, count=160):
    rng, rows = random.Random(0), []
    for number in range(count):
        topic = list(TOPICS)[number % len(TOPICS)]
        rows.append(row_for(" ".join([*rng.sample(FILLERS, 3), TOPICS[topic], *rng.sample(FILLERS, 2)]), topic))
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return path


def started(data, **changes):
    """The recipe that `init` writes, with whole sections replaced."""
    init(data, recipe := data.with_suffix(".yaml"))
    recipe.write_text(yaml.dump(yaml.safe_load(recipe.read_bytes()) | changes), encoding="utf-8")
    return str(recipe)


def quick(rate, **more):
    return {"lora": None, "epochs": 6, "batch_size": 16, "learning_rate": rate, "evaluations": 1} | more


def shipped_scores(bundle):
    [(key, check), *_] = read_manifest(bundle).scores.items()
    [result] = Report(**check["report"]).sets.values()
    return result.models[read_manifest(bundle).artifacts[key].precision], result.models


def stars(text, topic):
    return {"text": text, "stars": 1 + list(TOPICS).index(topic), "price": 400 - 100 * list(TOPICS).index(topic)}


@pytest.fixture(scope="module")
def classifier(tmp_path_factory, small_llama):
    data = write_rows(tmp_path_factory.mktemp("own") / "tickets.csv", lambda text, topic: {"Body": text, "Team": topic})
    cut = {"remove": {"layers": 1}, "examples": 2}
    recover = quick(4e-3, distill=0, epochs=10, optimizer="whitened", answer_weight=1)
    recipe = started(data, model={"base": str(small_llama), "max_answer_tokens": 32}, prune=cut, recover=recover)
    return build(load_recipe(recipe, ["export.ollama=false", "export.onnx=[int8]"]), data.with_name("bundle")), data


def test_labels_that_start_alike_are_told_apart_in_every_backend(classifier, ollama):
    bundle, texts = classifier[0], [f"at home {word} after lunch" for word in TOPICS.values()]
    assert len({token.id for token in read_manifest(bundle).main.prompt.label_tokens.values()}) <= 3
    found = {name: [*map(pocketlm.load(bundle, name).predict, texts)] for name in ("torch", "gguf", "onnx", "ollama")}
    for predictions in found.values():
        assert [each.label for each in predictions] == list(TOPICS)
        for each, exact in zip(predictions, found["torch"], strict=True):
            assert each.probabilities == pytest.approx(exact.probabilities, abs=0.05)
    [name] = [entry.model for entry in ollama.list().models if entry.model.startswith("tickets:")]
    assert [ollama.generate(name, text).response for text in texts] == list(TOPICS)


def test_predict_bench_and_the_chat_serve_an_own_task(classifier, run_pocketlm, tmp_path):
    bundle, data = classifier
    lines = [*map(json.loads, run_pocketlm("predict", bundle, data).stdout.splitlines())]
    assert len(lines) == 160 and list(lines[0]) == ["id", "label", "probabilities", "decided_by"]
    assert np.mean([line["label"] == list(TOPICS)[row % 4] for row, line in enumerate(lines)]) > 0.9
    page = tmp_path / "bench.html"
    shown = run_pocketlm("bench", bundle, "--data", data, "--backend", "gguf", "--html", page, "--details").stdout
    assert (
        "tickets, 16 cases" in shown
        and "logistic regression" in shown
        and "false alarms" not in page.read_text("utf-8")
    )
    chat = Chat(pocketlm.load(bundle))
    first = chat.turn(Conversation(), "at home stolen after lunch")
    [*_, reply] = chat.replies(chat.turn(first.conversation, "at work agreed last night"))
    assert Card.of(reply, chat.predictor.task).level == "yes"


def test_a_decoder_learns_to_answer_from_chats(tmp_path, small_llama):
    data = tmp_path / "chats.jsonl"
    with write_rows(
        tmp_path / "rows.csv", lambda text, topic: {"user": text, "assistant": text[::-1][:1] + topic}
    ).open(encoding="utf-8") as file:
        chats = [{"system": "Be brief."} | row for row in csv.DictReader(file)]
    data.write_text(
        "".join(
            json.dumps({"messages": [{"role": r, "content": c} for r, c in chat.items()]}) + "\n" for chat in chats
        ),
        encoding="utf-8",
    )
    recipe = started(data, train=quick(4e-3, answer_weight=1, optimizer="whitened"))
    settings = [f"model.base={small_llama}", "task.kind=generate", "task.labels=[]", "prune.enabled=false", *UNGATED]
    bundle = build(load_recipe(recipe, [*settings, "export.ollama=false"]), tmp_path / "bundle")
    predictor = pocketlm.load(bundle)
    assert read_manifest(bundle).main.prompt.chat.system == "Be brief."
    assert (
        predictor.predict("today at home stolen after work").as_json(False, "generate")["answer"].endswith("card lost")
    )
    assert "too long" in predictor.predict("word " * 2000).error


def test_an_encoder_scores_after_a_cut_and_runs_without_torch(tmp_path, base_of, run_pocketlm):
    data = write_rows(tmp_path / "reviews.csv", stars)
    init(data, recipe := tmp_path / "reviews.yaml", targets=["stars", "price"])
    settings = {
        "model.base": str(base_of("bert")),
        "model.features": True,
        "train": quick(2e-3, epochs=15),
        "prune": {"remove": {"layers": 1, "ffn": 64}, "examples": 8},
        "recover": quick(1e-3, epochs=3, keep_best="score", evaluations=6, patience=1),
    }
    bundle = build(load_recipe(str(recipe), last=settings), tmp_path / "bundle")
    scores, others = shipped_scores(bundle)
    assert scores.value("spearman") > 0.9 and scores.value("mae_stars") < 0.5 * others["constant guess"].value(
        "mae_stars"
    )
    assert {"float", "float, unpruned", "TF-IDF + ridge"} < others.keys() and not (bundle / "model.gguf").exists()
    code = "import sys, pocketlm; print(pocketlm.load(sys.argv[1]).predict('stolen ' * 900), 'torch' in sys.modules)"
    printed = subprocess.run([sys.executable, "-c", code, bundle], capture_output=True, text=True, check=True).stdout
    assert "only its start was read" in printed and "'stars': " in printed and printed.endswith("False\n")
    assert "Spearman" in run_pocketlm("bench", bundle, "--data", data, "--backend", "onnx").stdout
    with pytest.raises(InputError, match="has no GGUF"):
        pocketlm.load(bundle, "ollama")


def test_a_trained_classifier_keeps_its_own_order_of_labels(tmp_path, base_of):
    data = write_rows(tmp_path / "tickets.csv", lambda text, topic: {"text": text, "label": topic})
    names = dict(enumerate(reversed(TOPICS)))
    model = AutoModelForSequenceClassification.from_pretrained(base_of("distilbert"), id2label=names)
    model.classifier.bias.data = torch.tensor([0.0, 5, 0, 0])
    shutil.copytree(base_of("distilbert"), tmp_path / "trained")
    model.save_pretrained(tmp_path / "trained")
    with pytest.raises(GateError, match="max_one_level"):
        build(load_recipe(started(data), base=str(tmp_path / "trained")), tmp_path / "bundle")
    assert pocketlm.load(tmp_path / "bundle.failed").predict("anything").label == names[1]


def test_an_adapter_that_gives_one_score_to_all_fails_the_collapse_gate(tmp_path, base_of):
    data = write_rows(
        tmp_path / "reviews.csv", lambda text, topic: {"text": text, "score": stars(text, topic)["stars"]}
    )
    model = AutoModelForSequenceClassification.from_pretrained(base_of("bert"), num_labels=1)
    model.classifier.bias.data += 2.5
    get_peft_model(model, LoraConfig(task_type="SEQ_CLS")).save_pretrained(tmp_path / "adapter")
    with pytest.raises(GateError, match="min_score_spread"):
        build(load_recipe(started(data), adapter=tmp_path / "adapter"), tmp_path / "bundle")
    assert pocketlm.load(tmp_path / "bundle.failed").predict("anything").scores["score"] == pytest.approx(2.5, abs=0.2)


class Titles(Backend):
    name, device = "teacher", "cpu"

    def stream(self, text, start=""):
        yield Generation(f'Title: "About the {text.split()[3]} one."', True, 1)

    def write(self, primed):
        return [self.generate(text) for text, _ in primed]


def test_a_titler_from_scratch_learns_a_teachers_titles(tmp_path, monkeypatch):
    monkeypatch.setattr(teaching, "_server", lambda _: Titles())
    titled = write_rows(
        tmp_path / "notes.csv", lambda text, topic: {"text": text, "title": f"About the {TOPICS[topic]} one"}, 40
    )
    untitled = write_rows(tmp_path / "more.csv", lambda text, topic: {"text": f"{text} there", "title": ""})
    settings = {
        "model.scratch": {"layers": 1, "width": 64, "vocabulary": 512},
        "teacher.server": {"url": "http://127.0.0.1:9/v1", "model": "never asked"},
        "data.sources.notes.role": "validation",
        "train": quick(1e-2, epochs=20, optimizer="whitened", label_smoothing=0.1, from_teacher={"reasoning": True}),
        "export.onnx": ["int4"],
    }
    bundle = build(load_recipe("titler-scratch", UNGATED, [titled, untitled], last=settings), tmp_path / "bundle")
    assert pocketlm.load(bundle).predict("on the bus stolen last night there").answer == "About the stolen one"
    assert read_manifest(bundle).scores["onnx"]["report"]["answers"]["hard cases"]["rows"] == 35


class Stars(Titles):
    def stream(self, text, start=""):
        yield Generation(f"stars: {1 + list(TOPICS.values()).index(text.split()[3])}", True, 1)


def test_a_cut_encoder_learns_a_teachers_scores_for_blank_rows(tmp_path, base_of, monkeypatch):
    monkeypatch.setattr(teaching, "_server", lambda _: Stars())
    rated = write_rows(
        tmp_path / "rated.csv", lambda text, topic: {"text": text, "stars": stars(text, topic)["stars"]}, 40
    )
    blank = write_rows(tmp_path / "blank.csv", lambda text, topic: {"text": f"{text} there", "stars": ""})
    init(rated, recipe := tmp_path / "rated.yaml", kind=Kinds.score)
    settings = {
        "model.base": str(base_of("bert")),
        "teacher.server": {"url": "http://127.0.0.1:9/v1", "model": "never asked"},
        "data.sources.rated.role": "validation",
        "train": {"enabled": False},
        "prune": {"remove": {"layers": 2}, "examples": 4},
        "recover": quick(2e-3, epochs=12, distill=0, from_teacher={"reasoning": True}),
    }
    bundle = build(load_recipe(str(recipe), data=[blank], last=settings), tmp_path / "bundle")
    assert read_manifest(bundle).scores["onnx"]["evidence"]["score"] > 0.8


@pytest.mark.parametrize(
    ("recipe", "family", "formats", "settings", "message"),
    [
        ("titler", "t5", ["gguf"], [], "has no GGUF"),
        ("titler", "t5", [], ["export.other_types=[Q8_0]"], "has no GGUF"),
        ("titler", "t5", [], ["train.nf4=true"], "needs a decoder"),
        ("titler", "t5", [], ["dpo.enabled=true"], "labels by severity"),
        ("titler", "t5", [], ["prune.vocabulary=1000"], "layers and ffn only"),
        ("titler", "t5", [], ["train.from_teacher.reasoning=true"], "set it under recover"),
        ("sciqa", "bert", [], [], "cannot do the task sciqa. These families can: llama, qwen2, qwen3, t5"),
        ("sciqa", "t5", [], [], "needs --data"),
    ],
)
def test_what_cannot_be_built_is_refused_before_training(base_of, tmp_path, recipe, family, formats, settings, message):
    cache, changes = Path(os.environ["POCKETLM_CACHE"]), [f"model.base={base_of(family)}", "prune.remove={}"]
    before = {*cache.glob("train-*")}
    with pytest.raises(InputError, match=message):
        build(load_recipe(recipe, [*changes, *settings]), tmp_path / "bundle", formats)
    assert {*cache.glob("train-*")} == before
