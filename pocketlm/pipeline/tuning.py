"""The train stage: a LoRA adapter trained here, or a trained model taken as it is."""

import shutil
from pathlib import Path
from typing import Any

import numpy as np
from scipy.special import log_softmax
from scipy.stats import ttest_rel
from tokenizers import Tokenizer

from pocketlm.bench.harness import LIKELIEST, Run
from pocketlm.build.lora import add_adapter
from pocketlm.compress.merge import attach_adapter, merge_adapter, round_to_nf4
from pocketlm.core.chat import ChatFormat
from pocketlm.core.checkpoints import Checkpoint, load_model, write_text_side
from pocketlm.core.errors import InputError
from pocketlm.core.progress import say
from pocketlm.core.prompt import PROMPT_FILE, Prompt
from pocketlm.core.tokenization import make_prompt, read_chat_format, read_tokenizer
from pocketlm.pipeline.cache import Workspace
from pocketlm.pipeline.job import Job
from pocketlm.pipeline.origin import SYSTEM_FILE, Origin
from pocketlm.pipeline.recipe import SHORT_CASE
from pocketlm.pipeline.training import ADAPTER, fit, float_predictor
from pocketlm.runtime.torch_decoder import torch_backend
from pocketlm.tasks.base import Case

_MERGE_CHECK_ROWS, _PROBE_ROWS, _PROBE_TOKENS = 64, 12, 32
_CLEARLY = 0.01  # a p-value
_MOST_TOO_LONG = 0.2


def train_stage(job: Job, work: Workspace) -> dict[str, Any]:
    origin, recipe, adapter = job.origin, job.recipe, work.out / ADAPTER
    tokenizer = read_tokenizer(origin.folder_with("tokenizer.json", "vocab.json"))
    chat = _chat_format(origin)
    if recipe.train.enabled:
        chat.bare_open = chat.bare_open if chat.system else _without_default_system(chat.bare_open, chat.system_close)
        chat.single_turn = True
    elif not chat.system:
        say(f"  No system prompt was given. If the model was trained with one, put it in {SYSTEM_FILE} in its folder.")
    prompt = make_prompt(tokenizer, chat, job.openings, recipe.model.context, recipe.model.max_answer_tokens)
    _check_lengths(job, tokenizer, prompt)
    write_text_side(work.out, tokenizer, prompt)
    cases = job.data.split("validation")[job.site][:_MERGE_CHECK_ROWS]

    info: dict[str, Any] = {"nf4": False}
    if recipe.train.enabled:
        model = add_adapter(load_model(origin.base, recipe.train.nf4), recipe.train.lora, recipe.seed)
        info = {**fit(job, Checkpoint(model, tokenizer, prompt), recipe.train, "train", work), "nf4": recipe.train.nf4}
        model.peft_config["default"].base_model_name_or_path = origin.name
        model.peft_config["default"].target_modules = sorted(recipe.train.lora.targets)  # a set's order varies
        model.save_pretrained(adapter, save_embedding_layers=False)
        (adapter / "README.md").unlink(missing_ok=True)  # peft's blank model card
        write_text_side(adapter, tokenizer, prompt)
    elif origin.adapter:
        adapter.mkdir()
        for file in origin.adapter.glob("adapter_*"):
            shutil.copyfile(file, adapter / file.name)
        info["nf4"] = recipe.model.adapter_nf4
        if info["nf4"] is None:
            info["nf4"] = _trained_on_nf4(job, Checkpoint(None, tokenizer, prompt), adapter, cases[:_PROBE_ROWS])
    if info["nf4"]:
        info["merge"] = _score_merge(job, Checkpoint(None, tokenizer, prompt), adapter, cases)
    return info


def _chat_format(origin: Origin) -> ChatFormat:
    ours = (origin.adapter or origin.base) / PROMPT_FILE
    if ours.exists():
        chat = Prompt.read(ours).chat
        return chat.model_copy(update={"system": origin.system or chat.system})
    return read_chat_format(origin.folder_with("tokenizer_config.json"), origin.system, origin.adapters_template)


def _check_lengths(job: Job, tokenizer: Tokenizer, prompt: Prompt) -> None:
    def length(text: str) -> int:
        return len(tokenizer.encode(text, add_special_tokens=False).ids)

    if length(prompt.render("")) + SHORT_CASE + prompt.max_answer_tokens > prompt.context:
        raise InputError("The system prompt and model.max_answer_tokens leave no room for a case: raise model.context")
    for name in job.data.stage.info["supplied_answers"] if job.recipe.train.enabled else ():
        cases = job.data.split("train").get(name, [])
        if long := [case.id for case in cases if length(case.answer or "") >= prompt.max_answer_tokens]:
            message = (
                f"{len(long)} of {len(cases)} answers in {name}, such as {long[0]}, exceed model.max_answer_tokens"
            )
            if len(long) > _MOST_TOO_LONG * len(cases):
                raise InputError(f"{message}: raise it")
            say(f"  {message}, and teach their level only")


def _without_default_system(bare_open: str, system_close: str) -> str:
    """The instructions are trained in, so a system line that the template adds by itself would only cost time."""
    _, _, user_open = system_close.partition("\n")
    return (
        user_open
        if user_open and bare_open.endswith(system_close) and user_open.startswith(bare_open[:4])
        else bare_open
    )


def _trained_on_nf4(job: Job, checkpoint: Checkpoint, adapter: Path, cases: list[Case]) -> bool:
    """peft does not record it. An adapter is surest of its own answers on the weights that it was trained on."""
    checkpoint.prompt = checkpoint.prompt.model_copy(update={"max_answer_tokens": _PROBE_TOKENS})
    sureness: dict[bool, list[float]] = {False: [], True: []}
    for nf4, means in sureness.items():
        base = load_model(job.origin.base)
        checkpoint.model = merge_adapter(round_to_nf4(base) if nf4 else base, adapter)
        backend = torch_backend(checkpoint)
        for case in cases:
            question = backend.decoder.encode(checkpoint.prompt.render(case.text))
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
        base = load_model(job.origin.base, nf4=not merged)
        checkpoint.model = merge_adapter(round_to_nf4(base), adapter) if merged else attach_adapter(base, adapter)
        runs.append(Run.of(float_predictor(job, checkpoint), cases))
    before, after = (run.scores(LIKELIEST).value("accuracy") for run in runs)
    same = float(np.mean(np.array(runs[0].calls(LIKELIEST)) == np.array(runs[1].calls(LIKELIEST))))
    say(
        f"  accuracy on NF4 {before:.3f}, merged {after:.3f}; the same level on {same:.1%} of {len(runs[0].cases)} rows"
    )
    return {"accuracy_on_nf4": before, "accuracy_merged": after, "same_level": same}
