"""The families with an encoder, against transformers' own results."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch
from transformers import AutoModelForSeq2SeqLM

from pocketlm.build.characters import with_characters_of
from pocketlm.build.encoder import LabelObjective, Pair, Parent, ScoreObjective, TextObjective
from pocketlm.compress.plan import Pruning, pruned_shape
from pocketlm.compress.stacks import prune_stacks
from pocketlm.core.checkpoints import Checkpoint, load_model
from pocketlm.core.errors import InputError
from pocketlm.core.families import FAMILIES, read_shape
from pocketlm.core.manifest import Calibration
from pocketlm.core.prompt import Readout, Search
from pocketlm.core.tokenization import encoder_format, make_prompt, read_tokenizer
from pocketlm.export.onnx_parts import write_onnx_parts
from pocketlm.runtime.backend import Backend, Generation
from pocketlm.runtime.beam_search import beam_search
from pocketlm.runtime.kinds import predictor_for
from pocketlm.runtime.loading import file_backend
from pocketlm.runtime.torch_graphs import torch_graphs
from pocketlm.tasks.catalog import get_task

WITH_AN_ENCODER = [name for name, family in FAMILIES.items() if family.stacks]
TEXTS = ["Rain.", " ".join(["The ferry to the island leaves at nine, unless the wind is too strong."] * 5)]


def checkpoint_of(folder):
    layout, tokenizer = FAMILIES[read_shape(folder).family].layout, read_tokenizer(folder, any_kind=True)
    prompt = make_prompt(tokenizer, encoder_format(folder, tokenizer, None), {}, 128, 12)
    prompt.layout = layout
    if layout == "encoder":
        prompt.readout = Readout(columns=[0, 1], offsets=[0, 0], scales=[1, 1])
    torch.manual_seed(0)
    return Checkpoint(load_model(folder, new_outputs=2 if prompt.readout else None), tokenizer, prompt)


def ids_of(checkpoint, text):
    return torch.tensor([checkpoint.tokenizer.encode(text).ids], device=checkpoint.model.device)


def outputs(checkpoint, text=TEXTS[1]):
    ids = ids_of(checkpoint, text)
    answer = {} if checkpoint.prompt.readout else {"decoder_input_ids": ids[:, :4], "use_cache": False}
    return checkpoint.model(ids, **answer).logits


@pytest.mark.parametrize("family", WITH_AN_ENCODER)
def test_a_prompt_has_the_tokenizers_own_ids_and_no_spelled_out_token(base_of, family):
    checkpoint = checkpoint_of(base_of(family))
    prompt, tokenizer = checkpoint.prompt, checkpoint.tokenizer
    assert tokenizer.encode(prompt.render(TEXTS[1]), add_special_tokens=False).ids == tokenizer.encode(TEXTS[1]).ids
    ids = tokenizer.encode(prompt.render(f"a {prompt.chat.stop} b"), add_special_tokens=False).ids
    assert ids.count(ids[-1]) == 1


@pytest.mark.parametrize("family", WITH_AN_ENCODER)
def test_a_pruned_model_reloads_with_the_same_outputs(base_of, family, tmp_path):
    checkpoint, parent = checkpoint_of(base_of(family)), read_shape(base_of(family))
    plan = Pruning(remove={"layers": 1, "ffn": 64, "decoder_layers": 2 * (family == "t5")}, keep_layers=[2])
    shape = pruned_shape(parent, plan)

    def losses(model):
        yield outputs(replace(checkpoint, model=model)).square().mean()

    kept = prune_stacks(checkpoint.model, plan, shape, losses)
    checkpoint.save(tmp_path)
    assert 2 in kept[0] and str(read_shape(tmp_path)) == str(shape) != str(parent)
    torch.testing.assert_close(outputs(Checkpoint.load(tmp_path)), outputs(checkpoint))
    with pytest.raises(InputError, match="layers and ffn only"):
        pruned_shape(parent, Pruning(remove={"heads": 1}))


def test_pruning_takes_the_channels_that_do_nothing(base_of):
    checkpoint, plan = checkpoint_of(base_of("bert")), Pruning(remove={"ffn": 64})
    for layer in checkpoint.model.bert.encoder.layer:
        layer.output.dense.weight.data[:, ::2] = 0
    before, shape = outputs(checkpoint), pruned_shape(read_shape(base_of("bert")), plan)
    prune_stacks(checkpoint.model, plan, shape, lambda _: [outputs(checkpoint).sum()])
    torch.testing.assert_close(outputs(checkpoint), before)


@pytest.mark.parametrize("search", [Search(beams=1), Search(beams=3, no_repeat=2), Search(beams=4, length_penalty=0)])
def test_beam_search_writes_what_transformers_does(base_of, search):
    checkpoint = checkpoint_of(base_of("t5"))
    # With few tokens, it soon repeats itself or ends.
    head = checkpoint.model.lm_head = torch.nn.Linear(64, 16).to(checkpoint.model.device)
    head.weight.data *= 3
    head.bias.data[[0, 2]], checkpoint.model.config.vocab_size = -99, 16
    checkpoint.prompt = checkpoint.prompt.model_copy(update={"search": search, "max_answer_tokens": 40})
    options = {"num_beams": search.beams, "no_repeat_ngram_size": search.no_repeat, "max_new_tokens": 40}
    for text in TEXTS:
        ids = ids_of(checkpoint, text)
        theirs = checkpoint.model.generate(ids, **options, length_penalty=search.length_penalty, early_stopping=True)
        ours = torch_graphs(checkpoint).generate(text)
        assert (ours.text, ours.tokens) == (checkpoint.tokenizer.decode(theirs[0].tolist()), theirs.shape[1] - 1)


def test_an_answer_that_may_not_go_on_is_ended():
    def step(beams, _):
        return np.log(np.tile([0.001, 0.5, 0.3, 0.1, 0.05, 0.049], (len(beams), 1)))

    best, *_ = beam_search(step, 0, 20, Search(beams=2), allowed=lambda tokens: len(tokens) <= 3)
    assert best == [1, 1, 1, 0]


@pytest.mark.parametrize("penalty", [-1, 0, 1, 2])
def test_no_answer_comes_before_a_better_one(penalty):
    def score(tokens):
        return logs[range(len(tokens)), [0, *tokens[:-1]], tokens].sum() / len(tokens) ** penalty

    def step(beams, _):
        return np.array([logs[len(beam), beam[-1] if beam else 0] for beam in beams])

    for seed in range(300):
        logs = np.log(np.random.default_rng(seed).dirichlet([0.2] * 6, size=(30, 6)) + 1e-9)
        scores = [*map(score, beam_search(step, 0, 30, Search(beams=3, length_penalty=penalty), lambda _: True))]
        assert scores == sorted(scores, reverse=True)


def test_a_clear_winner_comes_at_once_and_the_others_when_asked_for():
    lengths = []

    def step(beams, _):
        lengths.append(len(beams[0]))
        return np.log([[0.98, 0.01, 0.01] if beam == [1] or len(beam) == 5 else [1e-9, 0.99, 0.01] for beam in beams])

    answers = beam_search(step, 0, 20, Search(beams=2), allowed=lambda _: True)
    assert next(answers) == [1, 0] and max(lengths) == 1
    assert len(next(answers)) == 6


@pytest.mark.parametrize(
    ("found", "served", "unread"),
    [
        (["Rain for 3 days", "Rain all week.", "Wet"], "Rain all week", ["Wet"]),
        (["Rain for 3 days", "Rain rain"], "Rain for 3 days", []),
    ],
)
def test_the_search_goes_on_only_until_an_answer_has_no_fault(found, served, unread):
    backend, left = Backend(), iter(found)
    backend.search = lambda *_: (Generation(text, stopped=True, tokens=4) for text in left)
    prediction = predictor_for(get_task("titler"), backend, Calibration()).predict("It will rain all week")
    assert (prediction.answer, [*left], bool(prediction.notes)) == (served, unread, not unread)


def test_a_search_keeps_to_the_titlers_format(base_of):
    checkpoint, task = checkpoint_of(base_of("t5")), get_task("titler")
    head = checkpoint.model.lm_head = torch.nn.Linear(64, checkpoint.tokenizer.get_vocab_size()).to(
        checkpoint.model.device
    )
    head.weight.data *= 0
    for liking, word in enumerate(["snow", "wind", "rain"], 2):
        head.bias.data[checkpoint.tokenizer.token_to_id(f"▁{word}")] = 10 * liking
    checkpoint.prompt.search, backend = Search(beams=2, length_penalty=0), torch_graphs(checkpoint)
    assert backend.generate(TEXTS[0]).text.startswith("rain rain")
    assert task.fault(next(backend.search(TEXTS[0], task.may_start)).text, TEXTS[0]) is None


def test_t5_gains_the_characters_that_it_lacks(base_of):
    stock, text = read_tokenizer(base_of("t5"), any_kind=True), "Pain fell by 4±2 (p<0.05) at ≥ 38°C."
    ours = with_characters_of([text], stock)
    assert stock.decode(stock.encode(text).ids) != text == ours.decode(ours.encode(text).ids)
    assert (ours.get_vocab_size(), ours.encode(TEXTS[1]).ids) == (stock.get_vocab_size(), stock.encode(TEXTS[1]).ids)


def test_t5s_activation_is_fused_and_gives_the_same_outputs(base_of):
    ours = checkpoint_of(base_of("t5"))
    stock = AutoModelForSeq2SeqLM.from_pretrained(base_of("t5")).to(ours.model.device)
    assert any(isinstance(module, torch.nn.GELU) for module in ours.model.modules())
    torch.testing.assert_close(outputs(ours), outputs(replace(ours, model=stock)), atol=1e-4, rtol=1e-4)


def test_float_onnx_writes_what_torch_does(base_of, tmp_path):
    checkpoint = checkpoint_of(base_of("t5"))
    expected = [torch_graphs(checkpoint).generate(text) for text in TEXTS]
    write_onnx_parts(checkpoint, tmp_path, bits=None)
    assert [file_backend(tmp_path, checkpoint.prompt).generate(text) for text in TEXTS] == expected
    for graph in map(Path.read_bytes, tmp_path.glob("*.onnx")):
        assert b"RMSNormalization" in graph and b"site-packages" not in graph


@pytest.mark.parametrize(
    ("family", "bits", "tolerance"), [("roberta", None, 1e-5), ("distilbert", 8, 2e-3), ("bert", 4, 2e-2)]
)
def test_onnx_scores_as_transformers_does(base_of, family, bits, tolerance, tmp_path):
    checkpoint = checkpoint_of(base_of(family))
    expected = torch.cat([outputs(checkpoint, text) for text in TEXTS]).numpy(force=True)
    write_onnx_parts(checkpoint, tmp_path, bits)
    assert np.array(file_backend(tmp_path, checkpoint.prompt).score(TEXTS)) == pytest.approx(expected, abs=tolerance)


class Constant:
    """A model that gives the same outputs whatever it reads."""

    device, pad_token_id = torch.device("cpu"), 0

    def __init__(self, logits):
        self.logits, self.config = torch.tensor([logits]), self

    def __call__(self, **_):
        return self

    def prepare_decoder_input_ids_from_labels(self, labels):
        return labels


def test_each_loss_is_as_worked_out_by_hand():
    quarters = np.log([0.25, 0.75]).tolist()
    assert ScoreObjective([3, 1], Constant([1.0, 2.0]), 99)([Pair([5], [0, 4])]).item() == pytest.approx(1.75)
    taught = LabelObjective(Constant(quarters), 99, parent=Parent(Constant([0.0, 0.0]), 0.4))
    assert taught([Pair([5], [1, 0])]).item() == pytest.approx(-0.8 * quarters[0] - 0.2 * quarters[1])
    smoothed = TextObjective(Constant([quarters, quarters]), 99, smoothing=0.2)
    assert smoothed([Pair([5], [1, 1])]).item() == pytest.approx(2 * (-0.1 * quarters[0] - 0.9 * quarters[1]))
    assert smoothed([Pair([5], [1, 1])], held_out=True).item() == pytest.approx(-2 * quarters[1])
