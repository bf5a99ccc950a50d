"""A teacher's answers to cases whose label is given: written in batches, kept as they come, and checked."""

import json
from collections.abc import Callable, Sequence
from itertools import batched
from pathlib import Path

import torch

from pocketlm.core.checkpoints import Checkpoint
from pocketlm.core.devices import training_precision
from pocketlm.core.files import replacing
from pocketlm.core.progress import track
from pocketlm.runtime.backend import Generation
from pocketlm.tasks.base import Case
from pocketlm.tasks.task import Task

# From cases' texts, each with its answer's first line, to the whole answers.
Writer = Callable[[Sequence[tuple[str, str]]], list[Generation]]
_CACHED_TOKENS = 32_768  # at once: 8 GB of keys and values for an 8B Llama


def write_answers(write: Writer, task: Task, cases: Sequence[Case], batch_size: int, folder: Path) -> list[Generation]:
    """Each finished batch is a file in `folder`, and a rerun writes only those that are missing."""
    answers, starts = [], range(0, len(cases), batch_size)
    for start in track(starts, "writing", len(starts)):
        file = folder / f"answers-{start}.json"
        if not file.exists():
            batch = write([(case.text, task.opening(case.label)) for case in cases[start : start + batch_size]])
            with replacing(file) as draft:
                draft.write_text(json.dumps([vars(answer) for answer in batch]), encoding="utf-8")
        answers += [Generation(**answer) for answer in json.loads(file.read_bytes())]
    return answers


@torch.no_grad()
def write_locally(teacher: Checkpoint, primed: Sequence[tuple[str, str]]) -> list[Generation]:
    prompt, tokenizer, model = teacher.prompt, teacher.tokenizer, teacher.model
    stop = tokenizer.token_to_id(prompt.chat.stop)
    rows = [tokenizer.encode(prompt.render(text) + start, add_special_tokens=False).ids for text, start in primed]
    fitting = [torch.tensor(row) for row in rows if len(row) + prompt.max_answer_tokens <= prompt.context]
    continuations = []
    longest = max(map(len, fitting), default=0) + prompt.max_answer_tokens
    for some in batched(fitting, max(1, _CACHED_TOKENS // longest), strict=False):
        ids = torch.nn.utils.rnn.pad_sequence([*some], True, -1, "left").to(model.device)
        with training_precision(model.device):
            continuations += model.generate(
                input_ids=ids.clamp_min(0),
                attention_mask=(ids >= 0).long(),
                do_sample=False,
                repetition_penalty=1.0,  # some models' own default would punish quoting the case
                max_new_tokens=prompt.max_answer_tokens,
                eos_token_id=stop,
                pad_token_id=stop,
            )[:, ids.shape[1] :].tolist()
    answers, written = [], iter(continuations)
    for row, (_, start) in zip(rows, primed, strict=True):
        tokens = next(written) if len(row) + prompt.max_answer_tokens <= prompt.context else []
        end = tokens.index(stop) if stop in tokens else len(tokens)
        answers.append(Generation(start + tokenizer.decode(tokens[:end]), stop in tokens, end))
    return answers


def rejection(task: Task, case: Case, answer: Generation) -> str | None:
    """Why a student may not learn from this answer."""
    text = task.clean(answer.text)
    parsed = task.parse(text)
    if text in ("", task.opening(case.label)):
        return "empty"
    if not answer.stopped:
        return "did not stop"
    if parsed.problem:
        return f"malformed: {parsed.problem}"
    if parsed.label != case.label:
        return "another level"
    return task.fault(text, case.text)
