"""The one training loop: a cosine schedule, resumable, keeping the best weights by validation loss."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

import torch
from transformers import get_cosine_schedule_with_warmup

from pocketlm.build.batches import pack
from pocketlm.build.examples import Example
from pocketlm.build.objective import Objective
from pocketlm.build.settings import Training
from pocketlm.build.whitening import WhitenedMomentum
from pocketlm.core.checkpoints import Checkpoint
from pocketlm.core.devices import training_precision
from pocketlm.core.errors import PocketlmError
from pocketlm.core.progress import say, track


def train(
    student: Checkpoint,
    examples: Sequence[Example],
    validation: Sequence[Example],
    settings: Training,
    seed: int,
    checkpoint: Path,
    may_keep_start: bool = False,
) -> dict[str, Any]:
    """Train the model's unfrozen weights on the examples, in order. Returns what the manifest records."""
    model, objective = student.model, Objective(student, settings)
    weights = {name: weight for name, weight in model.named_parameters() if weight.requires_grad}
    steps = math.ceil(len(examples) / settings.batch_size)
    adamw, whitened = _optimizers(model, settings)
    optimizers: list[Any] = [adamw, whitened] if whitened else [adamw]
    schedules = [get_cosine_schedule_with_warmup(each, int(settings.warmup * steps), steps) for each in optimizers]
    evaluated = {math.ceil(steps * part / settings.evaluations) for part in range(1, settings.evaluations + 1)}
    done, best, losses = 0, {}, {}
    if checkpoint.exists():
        state = torch.load(checkpoint, model.device, weights_only=True)
        model.load_state_dict(state["weights"], strict=False)
        for part, saved in zip((*optimizers, *schedules), state["parts"], strict=True):
            part.load_state_dict(saved)
        done, best, losses = state["step"], state["best"], state["losses"]
        say(f"  resuming from step {done} of {steps}")
    elif may_keep_start:
        best, losses[0] = _copied(weights), mean_loss(model, validation, settings.tokens_per_pass)

    for step in track(range(done + 1, steps + 1), "training", steps - done):
        torch.manual_seed(seed + step)  # dropout repeats exactly after a resume
        model.train()
        shown = examples[(step - 1) * settings.batch_size : step * settings.batch_size]
        with _passes(model, settings, whitened, step):
            for batch in pack(shown, settings.tokens_per_pass, settings.row_tokens):
                with training_precision(model.device):
                    loss = objective.loss(batch) / settings.batch_size
                loss.backward()
        if not torch.nn.utils.clip_grad_norm_(weights.values(), 1.0, foreach=True).isfinite():
            raise PocketlmError(f"The loss is not finite at step {step}: lower the learning rate")
        for part in (*optimizers, *schedules):
            part.step()
        model.zero_grad()
        if step in evaluated:
            losses[step] = mean_loss(model, validation, settings.tokens_per_pass)
            if not math.isfinite(losses[step]):
                raise PocketlmError(f"The validation loss is not finite at step {step}: lower the learning rate")
            say(f"  step {step}/{steps}: validation loss {losses[step]:.3f}")
            if losses[step] == min(losses.values()):
                best = _copied(weights)
            state = {"parts": [part.state_dict() for part in (*optimizers, *schedules)], "weights": weights}
            torch.save({**state, "step": step, "best": best, "losses": losses}, checkpoint.with_suffix(".new"))
            checkpoint.with_suffix(".new").replace(checkpoint)

    model.load_state_dict(best, strict=False)
    model.eval()
    return {
        "examples": len(examples),
        "tokens": sum(len(example.inputs) for example in examples),
        "trainable_weights": sum(weight.numel() for weight in weights.values()),
        "validation_loss": losses,
        "best_step": min(losses, key=losses.__getitem__),
    }


def _passes(
    model: Any, settings: Training, whitened: WhitenedMomentum | None, step: int
) -> AbstractContextManager[None]:
    """What a step's passes run under. Compiled layers would skip the optimizer's hooks."""
    if whitened and whitened.is_due(step):
        return whitened.watching()
    return _compiled(model.get_decoder().layers) if settings.compile else nullcontext()


@contextmanager
def _compiled(layers: Sequence[Any]) -> Iterator[None]:
    """The layers share their code, so it compiles once. Without a compiler they run as they are."""
    for layer in layers:
        layer.forward = torch.compile(layer.forward, dynamic=True)
    try:
        with torch._dynamo.config.patch(suppress_errors=True):
            yield
    finally:
        for layer in layers:
            del layer.forward


def _copied(weights: Mapping[str, torch.Tensor]) -> dict[str, torch.Tensor]:
    return {name: weight.detach().clone() for name, weight in weights.items()}


def _optimizers(model: Any, settings: Training) -> tuple[torch.optim.AdamW, WhitenedMomentum | None]:
    """AdamW takes whatever the other does not."""
    projections = [
        module
        for module in model.get_decoder().layers.modules()
        if settings.optimizer == "whitened"
        and isinstance(module, torch.nn.Linear)
        and isinstance(module.weight, torch.nn.Parameter)  # and not computed from blocks
        and module.weight.requires_grad
    ]
    taken = {linear.weight for linear in projections}
    rest = [weight for weight in model.parameters() if weight.requires_grad and weight not in taken]
    adamw = torch.optim.AdamW([{"params": rest}], settings.learning_rate, (0.9, 0.98), weight_decay=0, fused=True)
    return adamw, WhitenedMomentum(projections, settings.learning_rate) if projections else None


@torch.no_grad()
def mean_loss(model: Any, examples: Sequence[Example], tokens_per_pass: int) -> float:
    model.eval()
    with training_precision(model.device):
        return sum(batch.loss(model).item() for batch in pack(examples, tokens_per_pass)) / len(examples)
