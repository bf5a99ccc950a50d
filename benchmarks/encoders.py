"""A T5 or encoder bundle against its unpruned base in transformers fp32: python -m benchmarks.encoders BUNDLE"""

import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import torch

import pocketlm
from benchmarks.timing import Comparison, level_times
from pocketlm.bench.report import Table
from pocketlm.core.checkpoints import load_model
from pocketlm.core.manifest import read_manifest
from pocketlm.pipeline.cache import StageCache
from pocketlm.pipeline.models import load_base
from pocketlm.pipeline.prompting import text_side
from pocketlm.pipeline.recipe import Recipe
from pocketlm.pipeline.stages import Stages

_TEXTS, _ROUNDS = 18, 3


def compare(bundle: Path) -> Iterator[Comparison]:
    """The peer reads the same tokens, and with the same search takes a step for each token of our answer.

    A real search goes on until other beams end too. So an unpruned T5 is also set against its own float weights.
    """
    manifest, ours = read_manifest(bundle), pocketlm.load(bundle, "onnx")
    job = Stages.of(Recipe.model_validate(manifest.recipe), StageCache()).job
    model, (tokenizer, prompt), search = load_base(job).cpu(), text_side(job), job.recipe.search
    model.set_attn_implementation("sdpa")
    cases = job.data.split("test")[job.site][:_TEXTS]
    texts = [case.text for case in cases if not ours.predict(case.text).error]
    lengths = {
        text: next(ours.backend.search(job.task.shown(text), job.task.may_start)).tokens
        for text in texts
        if ours.backend.writes
    }

    beams = {"num_beams": search.beams, "no_repeat_ngram_size": search.no_repeat}

    def ids(text: str) -> torch.Tensor:
        encoded = tokenizer.encode(prompt.render(job.task.shown(text)), add_special_tokens=False)
        return torch.tensor([prompt.fitted(encoded.ids)])

    @torch.inference_mode()
    def peer(text: str) -> object:
        if not lengths:
            return model(ids(text)).logits
        return model.generate(ids(text), **beams, min_new_tokens=lengths[text], max_new_tokens=lengths[text])

    yield level_times(manifest.name, [ours.predict, peer], texts, _ROUNDS)
    if lengths and not job.recipe.prune.enabled:
        tuned = load_model(bundle / "hf").cpu()
        tuned.set_attn_implementation("sdpa")
        ending = {"early_stopping": True, "length_penalty": search.length_penalty}
        whole = partial(tuned.generate, **beams, **ending, max_new_tokens=prompt.max_answer_tokens)
        yield level_times("to the search's end", [ours.predict, lambda text: whole(ids(text))], texts, _ROUNDS)


if __name__ == "__main__":
    rows = [each.row() for bundle in sys.argv[1:] for each in compare(Path(bundle))]
    Table("One test row, on the CPU", [*Comparison.HEADER], rows).show()
