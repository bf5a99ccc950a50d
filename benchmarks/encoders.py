"""A T5 or encoder bundle against its unpruned base in transformers fp32: python -m benchmarks.encoders BUNDLE"""

import sys
from pathlib import Path

import torch

import pocketlm
from benchmarks.timing import Comparison, level_times
from pocketlm.bench.report import Table
from pocketlm.core.manifest import read_manifest
from pocketlm.pipeline.cache import StageCache
from pocketlm.pipeline.models import load_base
from pocketlm.pipeline.prompting import text_side
from pocketlm.pipeline.recipe import Recipe
from pocketlm.pipeline.stages import Stages

_TEXTS, _ROUNDS = 18, 3


def compare(bundle: Path) -> Comparison:
    """The peer reads the same tokens, and with the same search writes as many as we do."""
    manifest, ours = read_manifest(bundle), pocketlm.load(bundle, "onnx")
    job = Stages.of(Recipe.model_validate(manifest.recipe), StageCache()).job
    model, (tokenizer, prompt), search = load_base(job).cpu(), text_side(job), job.recipe.search
    model.set_attn_implementation("sdpa")
    cases = job.data.split("test")[job.site][:_TEXTS]
    texts = [case.text for case in cases if not ours.predict(case.text).error]
    lengths = {
        text: ours.backend.search(job.task.shown(text), job.task.may_start).tokens
        for text in texts
        if ours.backend.writes
    }

    @torch.inference_mode()
    def peer(text: str) -> object:
        ids = torch.tensor(
            [prompt.fitted(tokenizer.encode(prompt.render(job.task.shown(text)), add_special_tokens=False).ids)]
        )
        if not lengths:
            return model(ids).logits
        length = {"min_new_tokens": lengths[text], "max_new_tokens": lengths[text]}
        return model.generate(ids, num_beams=search.beams, no_repeat_ngram_size=search.no_repeat, **length)

    return level_times(manifest.name, [ours.predict, peer], texts, _ROUNDS)


if __name__ == "__main__":
    rows = [compare(Path(bundle)).row() for bundle in sys.argv[1:]]
    Table("One test row, on the CPU", [*Comparison.HEADER], rows).show()
