"""The one training loop: a cosine schedule, resumable, keeping the best weights on validation rows."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

import torch
from transformers import get_cosine_schedule_with_warmup

from pocketlm.build.objective import Objective
from pocketlm.build.replicas import Replicas, gathered
from pocketlm.build.settings import Training
from pocketlm.build.whitening import WhitenedMomentum
from pocketlm.core.errors import PocketlmError
from pocketlm.core.files import replacing
from pocketlm.core.progress import say, track
from pocketlm.core.ranks import on_first_rank, rank


def train(
    objective: Objective,
    examples: Sequence[Any],
    validation: Sequence[Any],
    settings: Training,
    seed: int,
    checkpoint: Path,
    may_keep_start: bool = False,
    score: Callable[[], float] | None = None,
) -> dict[str, Any]:
    """Train the objective's unfrozen weights on the examples, in order. Returns what the manifest records.

    With `score`, which measures the model as it stands, its negative takes the validation loss's place.
    """
    replicas = Replicas(objective, whole_matrices=settings.optimizer == "whitened" or score is not None)
    objective, weights = replicas.objective, replicas.weights
    steps = math.ceil(len(examples) / settings.batch_size)
    adamw, whitened = _optimizers(objective, settings)
    optimizers: list[Any] = [adamw, whitened] if whitened else [adamw]
    schedules = [get_cosine_schedule_with_warmup(each, int(settings.warmup * steps), steps) for each in optimizers]
    evaluated = {math.ceil(steps * part / settings.evaluations) for part in range(1, settings.evaluations + 1)}
    done, best, losses = 0, {}, {}

    def measure() -> float:
        objective.eval()
        return -on_first_rank(score) if score else replicas.mean_loss(validation)

    if checkpoint.exists():
        state = torch.load(checkpoint, "cpu", weights_only=True)
        for part, saved in zip((*optimizers, *schedules), state["parts"], strict=True):
            part.load_state_dict(saved)
        replicas.restore(state["weights"], optimizers)
        done, best, losses = state["step"], state["best"], state["losses"]
        say(f"  resuming from step {done} of {steps}")
    elif may_keep_start:
        best, losses[0] = _copied(weights), measure()

    for step in track(range(done + 1, steps + 1), "training", steps - done):
        if settings.patience and _since_the_best(losses) >= settings.patience:
            say(f"  stopping early: {settings.patience} evaluations have brought no gain")
            examples = examples[: (step - 1) * settings.batch_size]
            break
        torch.manual_seed(seed + step)  # dropout repeats exactly after a resume
        objective.train(settings.dropout)
        shown = examples[(step - 1) * settings.batch_size : step * settings.batch_size]
        with _passes(objective, settings, whitened, step):
            replicas.add_gradients(shown, 1 / settings.batch_size)
        if not gathered(torch.nn.utils.clip_grad_norm_(weights.values(), 1.0, foreach=True)).isfinite():
            raise PocketlmError(f"The loss is not finite at step {step}: lower the learning rate")
        for part in (*optimizers, *schedules):
            part.step()
        objective.zero_grad()
        if step in evaluated:
            losses[step] = measure()
            if not math.isfinite(losses[step]):
                raise PocketlmError(f"The validation loss is not finite at step {step}: lower the learning rate")
            found = f"score {-losses[step]:.3f}" if score else f"loss {losses[step]:.3f}"
            say(f"  step {step}/{steps}: validation {found}")
            if losses[step] == min(losses.values()):
                best = _copied(weights)
            state = gathered({"parts": [part.state_dict() for part in (*optimizers, *schedules)], "weights": weights})
            if not rank():
                # Given a path, torch hides why a write failed.
                with replacing(checkpoint) as draft, draft.open("wb") as file:
                    torch.save({**state, "step": step, "best": best, "losses": losses}, file)

    replicas.finish(best)
    return {
        "examples": len(examples),
        "tokens": sum(len(example.inputs) for example in examples),
        "trainable_weights": sum(weight.numel() for weight in weights.values()),
        "validation_loss": losses,
        "best_step": min(losses, key=losses.__getitem__),
    }


def _since_the_best(losses: Mapping[int, float]) -> int:
    return sum(step > min(losses, key=losses.__getitem__) for step in losses)


def _passes(
    objective: Objective, settings: Training, whitened: WhitenedMomentum | None, step: int
) -> AbstractContextManager[None]:
    """What a step's passes run under. Compiled layers would skip the optimizer's hooks."""
    if whitened and whitened.is_due(step):
        return whitened.watching()
    return _compiled(objective.layers) if settings.compile else nullcontext()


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
    return {name: weight.detach().to("cpu", copy=True) for name, weight in gathered(weights).items()}


def _optimizers(objective: Objective, settings: Training) -> tuple[torch.optim.AdamW, WhitenedMomentum | None]:
    """AdamW takes whatever the other does not."""
    projections = [
        module
        for layer in objective.layers
        for module in layer.modules()
        if settings.optimizer == "whitened"
        and isinstance(module, torch.nn.Linear)
        and isinstance(module.weight, torch.nn.Parameter)  # and not computed from blocks
        and module.weight.requires_grad
    ]
    taken = {linear.weight for linear in projections}
    rest = [weight for weight in objective.parameters() if weight.requires_grad and weight not in taken]
    adamw = torch.optim.AdamW([{"params": rest}], settings.learning_rate, (0.9, 0.98), weight_decay=0, fused=True)
    return adamw, WhitenedMomentum(projections, settings.learning_rate) if projections else None
