"""How the model that a recipe starts from is prompted, and how its outputs are read."""

import json

import numpy as np
from tokenizers import Tokenizer

from pocketlm.bench.number_scores import true_numbers
from pocketlm.build.characters import with_characters_of
from pocketlm.core.chat import ChatFormat
from pocketlm.core.errors import InputError
from pocketlm.core.families import FAMILIES
from pocketlm.core.progress import say
from pocketlm.core.prompt import PROMPT_FILE, Prompt, Readout
from pocketlm.core.tokenization import encoder_format, make_prompt, plain_format, read_chat_format, read_tokenizer
from pocketlm.pipeline.job import Job
from pocketlm.pipeline.origin import SYSTEM_FILE, Origin
from pocketlm.pipeline.recipe import SHORT_CASE
from pocketlm.tasks.features import features

_MOST_TOO_LONG = 0.2


def text_side(job: Job) -> tuple[Tokenizer, Prompt]:
    origin = job.origin
    any_kind = origin.is_teacher or origin.layout != "decoder"
    tokenizer = read_tokenizer(origin.folder_with("tokenizer.json", "vocab.json", "vocab.txt"), any_kind)
    if origin.layout == "encoder-decoder" and not job.recipe.imports:
        tokenizer = with_characters_of((f"{case.text} {case.answer or ''}" for case in job.curriculum.cases), tokenizer)
    prompt = (_decoder_prompt if origin.layout == "decoder" else _encoder_prompt)(job, tokenizer)
    if origin.layout != "encoder":
        _check_lengths(job, tokenizer, prompt)
    return tokenizer, prompt


def _decoder_prompt(job: Job, tokenizer: Tokenizer) -> Prompt:
    origin, recipe = job.origin, job.recipe
    chat = _chat_format(origin)
    if recipe.train.enabled or (recipe.recovers and not origin.adapter):
        chat.bare_open = chat.bare_open if chat.system else _without_default_system(chat.bare_open, chat.system_close)
        chat.single_turn = True
    elif origin.is_teacher:
        chat.system = chat.system or job.task.instructions
    elif not chat.system:
        say(f"  No system prompt was given. If the model was trained with one, put it in {SYSTEM_FILE} in its folder.")
    return make_prompt(tokenizer, chat, job.openings, recipe.model.context, recipe.model.max_answer_tokens)


def _encoder_prompt(job: Job, tokenizer: Tokenizer) -> Prompt:
    origin, settings = job.origin, job.recipe.model
    config, ours = json.loads((origin.base / "config.json").read_bytes()), origin.folder_with(PROMPT_FILE) / PROMPT_FILE
    earlier = Prompt.read(ours) if ours.exists() else None
    chat = encoder_format(origin.base, tokenizer, origin.system or (earlier.chat.system if earlier else None))
    positions = config.get("max_position_embeddings", np.inf) - FAMILIES[origin.shape.family].unused_positions
    prompt = make_prompt(tokenizer, chat, {}, min(settings.context, positions), settings.max_answer_tokens)
    prompt.layout, prompt.cuts_long_text = origin.layout, settings.cut_long_text
    if origin.layout == "encoder":
        is_new = not job.recipe.imports
        prompt.readout = _new_readout(job) if is_new else _imported_readout(job, config.get("id2label", {}), earlier)
    return prompt


def _plain_readout(columns: list[int]) -> Readout:
    return Readout(columns=columns, offsets=[0] * len(columns), scales=[1] * len(columns))


def _new_readout(job: Job) -> Readout:
    """For scores, the network learns in standard units what the mean and any features leave over."""
    from sklearn.linear_model import RidgeCV
    from sklearn.preprocessing import StandardScaler

    task, cases = job.task, [case for case in job.curriculum.cases if case.answer]
    readout = _plain_readout(list(range(len(task.labels.names or task.aspects))))
    if task.kind != "score":
        return readout
    true = true_numbers(task, cases or job.data.split("validation")[job.site])
    readout.offsets, readout.scales = true.mean(axis=0).tolist(), np.maximum(true.std(axis=0), 1e-6).tolist()
    if job.recipe.model.features and cases:
        scaler, measured = StandardScaler(), [features(case.text) for case in cases]
        ridge = RidgeCV(np.logspace(0, 5, 11), alpha_per_target=True).fit(scaler.fit_transform(measured), true)
        weights = np.atleast_2d(ridge.coef_) / scaler.scale_
        readout.feature_weights, readout.offsets = (
            weights.tolist(),
            (ridge.intercept_ - weights @ scaler.mean_).tolist(),
        )
    return readout


def _imported_readout(job: Job, named: dict[str, str], earlier: Prompt | None) -> Readout:
    """Outputs are matched by their names in config.json, or else taken in the recipe's order."""
    wanted = [name.casefold() for name in job.task.labels.names or job.task.aspects]
    places = {name.casefold(): int(place) for place, name in named.items() if not name.startswith("LABEL_")}
    if places and not job.origin.adapter and sorted(places) != sorted(wanted):
        raise InputError(f"{job.origin.name} has the outputs {', '.join(named.values())}, which are not the task's")
    if places and not job.origin.adapter:
        order = [places[name] for name in wanted]
    else:
        order = list(range(len(wanted)))
        say(f"  The model does not name its outputs, so they are taken as: {', '.join(wanted)}.")
    readout = earlier.readout if earlier and earlier.readout else _plain_readout(sorted(order))
    rows = [readout.columns.index(place) for place in order]
    return Readout(**{key: [values[row] for row in rows] if values else [] for key, values in readout})


def _chat_format(origin: Origin) -> ChatFormat:
    ours = (origin.adapter or origin.base) / PROMPT_FILE
    if ours.exists():
        chat = Prompt.read(ours).chat
        return chat.model_copy(update={"system": origin.system or chat.system})
    try:
        return read_chat_format(origin.folder_with("tokenizer_config.json"), origin.system, origin.adapters_template)
    except InputError:
        if not origin.is_teacher:
            raise
        return plain_format(origin.base, origin.system)


def _check_lengths(job: Job, tokenizer: Tokenizer, prompt: Prompt) -> None:
    def length(text: str) -> int:
        return len(tokenizer.encode(text, add_special_tokens=False).ids)

    if (
        length(prompt.render("")) + SHORT_CASE + prompt.max_answer_tokens * (prompt.layout == "decoder")
        > prompt.context
    ):
        raise InputError("The system prompt and model.max_answer_tokens leave no room for a case: raise model.context")
    learns = job.recipe.train.enabled or (job.recipe.recovers and not job.task.explains)
    for name in job.data.stage.info["supplied_answers"] if learns else ():
        cases = job.data.split("train").get(name, [])
        if long := [case.id for case in cases if length(case.answer or "") >= prompt.max_answer_tokens]:
            message = (
                f"{len(long)} of {len(cases)} answers in {name}, such as {long[0]}, exceed model.max_answer_tokens"
            )
            if len(long) > _MOST_TOO_LONG * len(cases):
                raise InputError(f"{message}: raise it")
            say(f"  {message}, and {'teach their level only' if job.task.labels.names else 'are left out'}")


def _without_default_system(bare_open: str, system_close: str) -> str:
    """The instructions are trained in, so a system line that the template adds by itself would only cost time."""
    _, _, user_open = system_close.partition("\n")
    return (
        user_open
        if user_open and bare_open.endswith(system_close) and user_open.startswith(bare_open[:4])
        else bare_open
    )
