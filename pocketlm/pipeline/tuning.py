"""The train stage: an adapter or whole weights trained here, or a trained model taken as it is."""

from pathlib import Path
from typing import Any

import numpy as np
from scipy.special import log_softmax
from scipy.stats import ttest_rel

from pocketlm.bench.harness import LIKELIEST, Run
from pocketlm.build.lora import add_adapter
from pocketlm.compress.merge import attach_adapter, copy_adapter, merge_adapter, round_to_nf4
from pocketlm.core.checkpoints import Checkpoint, write_text_side
from pocketlm.core.manifest import ADAPTER
from pocketlm.core.progress import say
from pocketlm.core.ranks import rank
from pocketlm.pipeline.cache import Workspace
from pocketlm.pipeline.job import Job
from pocketlm.pipeline.models import float_predictor, load_base
from pocketlm.pipeline.prompting import text_side
from pocketlm.pipeline.teachers import Teaching
from pocketlm.pipeline.training import fit
from pocketlm.runtime.torch_decoder import torch_backend
from pocketlm.tasks.base import Case

_MERGE_CHECK_ROWS, _PROBE_ROWS, _PROBE_TOKENS = 64, 12, 32
_CLEARLY = 0.01  # a p-value


def train_stage(job: Job, teaching: Teaching | None, work: Workspace) -> dict[str, Any]:
    origin, recipe, settings, adapter = job.origin, job.recipe, job.recipe.train, work.out / ADAPTER
    tokenizer, prompt = text_side(job)
    cases = job.data.split("validation")[job.site][:_MERGE_CHECK_ROWS]
    info: dict[str, Any] = {"nf4": False}
    if settings.enabled:
        student = Checkpoint(load_base(job, settings.nf4), tokenizer, prompt)
        if settings.lora:
            student.model = add_adapter(student.model, settings.lora, recipe.seed)
        info = {**fit(job, student, settings, "train", work, teaching=teaching), "nf4": settings.nf4}
    if rank():
        return info
    write_text_side(work.out, tokenizer, prompt)
    if settings.enabled and settings.lora:
        config = student.model.peft_config["default"]
        config.base_model_name_or_path = origin.name
        config.target_modules = sorted(config.target_modules)  # a set's order varies
        student.model.save_pretrained(adapter, save_embedding_layers=False)
        (adapter / "README.md").unlink(missing_ok=True)  # peft's blank model card
        write_text_side(adapter, tokenizer, prompt)
    elif settings.enabled:
        student.save(work.out)
    elif origin.adapter:
        copy_adapter(origin.adapter, adapter)
        info["nf4"] = recipe.model.adapter_nf4 if prompt.layout == "decoder" else False
        if info["nf4"] is None:
            info["nf4"] = _trained_on_nf4(job, Checkpoint(None, tokenizer, prompt), adapter, cases[:_PROBE_ROWS])
    if info["nf4"] and recipe.check.enabled:
        info["merge"] = _score_merge(job, Checkpoint(None, tokenizer, prompt), adapter, cases)
    return info


def _trained_on_nf4(job: Job, checkpoint: Checkpoint, adapter: Path, cases: list[Case]) -> bool:
    """peft does not record it. An adapter is surest of its own answers on the weights that it was trained on."""
    checkpoint.prompt = checkpoint.prompt.model_copy(update={"max_answer_tokens": _PROBE_TOKENS})
    sureness: dict[bool, list[float]] = {False: [], True: []}
    for nf4, means in sureness.items():
        base = load_base(job)
        checkpoint.model = merge_adapter(round_to_nf4(base) if nf4 else base, adapter)
        backend = torch_backend(checkpoint)
        for case in cases:
            question = backend.decoder.encode(checkpoint.prompt.render(case.text))
            if len(question) + _PROBE_TOKENS > checkpoint.prompt.context:
                continue
            answer = backend.decoder.encode(backend.generate(case.text).text)
            means.append(log_softmax(backend.logits(question + answer, len(answer) + 1), axis=1).max(axis=1).mean())
    # QLoRA is the usual way to train, so float weights have to be clearly better.
    nf4 = not ttest_rel(sureness[False], sureness[True], alternative="greater").pvalue < _CLEARLY
    say(
        f"  Taking the adapter as trained on {'NF4' if nf4 else 'float'} weights. If it was not, set model.adapter_nf4."
    )
    return nf4


def _score_merge(job: Job, checkpoint: Checkpoint, adapter: Path, cases: list[Case]) -> dict[str, Any]:
    runs = []
    for merged in (False, True):
        base = load_base(job, nf4=not merged)
        checkpoint.model = merge_adapter(round_to_nf4(base), adapter) if merged else attach_adapter(base, adapter)
        runs.append(Run.of(float_predictor(job, checkpoint), cases))
    before, after = (run.scores().value("accuracy") or run.headline() for run in runs)
    same = float(np.mean(np.array(runs[0].calls(LIKELIEST)) == np.array(runs[1].calls(LIKELIEST))))
    name = "accuracy" if job.task.labels.names else "ROUGE-L"
    say(
        f"  {name} on NF4 {before:.3f}, merged {after:.3f}; the same outcome on {same:.1%} of {len(runs[0].cases)} rows"
    )
    return {"accuracy_on_nf4": before, "accuracy_merged": after, "same_level": same}
