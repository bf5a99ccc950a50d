"""The prune stage: a smaller shape, a smaller vocabulary, and the prompt that goes with them."""

from collections.abc import Sequence
from typing import Any

from pocketlm.build.settings import Training
from pocketlm.compress.plan import pruned_shape
from pocketlm.compress.prune import prune
from pocketlm.compress.stacks import prune_stacks
from pocketlm.compress.vocabulary import trim_embeddings, trim_tokenizer
from pocketlm.core.chat import ChatFormat
from pocketlm.core.checkpoints import Checkpoint
from pocketlm.core.progress import say
from pocketlm.core.tokenization import make_prompt
from pocketlm.pipeline.budgeting import budgeted_shape
from pocketlm.pipeline.cache import Stage, Workspace
from pocketlm.pipeline.job import Job
from pocketlm.pipeline.models import load_tuned
from pocketlm.pipeline.training import task_losses


def prune_stage(job: Job, tuned: Stage, work: Workspace) -> dict[str, Any]:
    plan, parent, checkpoint = job.recipe.prune, job.origin.shape, load_tuned(job, tuned)
    shape, losses = pruned_shape(parent, plan), task_losses(job, checkpoint, plan.examples, "prune")
    if checkpoint.prompt.layout != "decoder":
        say(f"  from {parent}\n  to   {shape}")
        layers = prune_stacks(checkpoint.model, plan, shape, losses)
        checkpoint.save(work.out)
        return {"layers_kept": layers}
    may_trim = plan.has_budget or plan.vocabulary or plan.phrases
    lessons = job.curriculum.lessons(Training(max_examples=50_000), "vocabulary") if may_trim else []
    texts = [checkpoint.prompt.render(lesson.text) + lesson.answer for lesson in lessons]
    info: dict[str, Any] = {}
    if plan.has_budget:
        shape, info["trade_off"] = budgeted_shape(job, checkpoint, losses, texts, work.scratch)
        info["trade_off"].show()
    say(f"  from {parent}\n  to   {shape}")
    kept, importance = prune(checkpoint.model, plan, shape, losses)
    if plan.vocabulary or plan.phrases or shape.vocabulary < parent.vocabulary:
        checkpoint = _trimmed(job, checkpoint, texts, shape.vocabulary)
    checkpoint.save(work.out)
    return info | {"layers_kept": kept.layers, "heads_kept": kept.heads, "layer_importance": importance.layers.tolist()}


def _trimmed(job: Job, checkpoint: Checkpoint, texts: Sequence[str], size: int) -> Checkpoint:
    settings, chat, openings = job.recipe.model, checkpoint.prompt.chat, job.openings
    phrases = [*filter(None, openings.values()), *job.task.scaffolding] if job.recipe.prune.phrases else []
    tokenizer, origins = trim_tokenizer(checkpoint.tokenizer, texts, size, phrases)
    trim_embeddings(checkpoint.model, origins)
    if phrases:
        first = checkpoint.tokenizer.encode(chat.prefix, add_special_tokens=False).ids[:1]
        start = checkpoint.tokenizer.decode(first, skip_special_tokens=False)
        # With the space, a case's first word has the token that it has anywhere else.
        chat = ChatFormat(bare_open=f"{start} ", answer_open=chat.stop, stop=chat.stop, single_turn=True)
    prompt = make_prompt(tokenizer, chat, openings, settings.context, settings.max_answer_tokens)
    return Checkpoint(checkpoint.model, tokenizer, prompt)
