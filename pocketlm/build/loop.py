"""The one training loop: AdamW on a cosine schedule, resumable, keeping the best weights by validation loss."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from transformers import get_cosine_schedule_with_warmup

from pocketlm.build.batches import pack
from pocketlm.build.examples import Example
from pocketlm.build.settings import Training
from pocketlm.core.devices import training_precision
from pocketlm.core.errors import PocketlmError
from pocketlm.core.progress import say, track


def train(
    model: Any,
    examples: Sequence[Example],
    validation: Sequence[Example],
    settings: Training,
    seed: int,
    checkpoint: Path,
) -> dict[str, Any]:
    """Train the model's unfrozen weights on the examples, in order. Returns what the manifest records."""
    weights = {name: weight for name, weight in model.named_parameters() if weight.requires_grad}
    steps = math.ceil(len(examples) / settings.batch_size)
    boosts = {True: settings.embedding_boost, False: 1}
    groups = [{"params": [w], "lr": settings.learning_rate * boosts["embed_tokens" in name]} for name, w in weights.items()]
    optimizer = torch.optim.AdamW(groups, settings.learning_rate, (0.9, 0.98), weight_decay=0, fused=True)
    schedule = get_cosine_schedule_with_warmup(optimizer, int(settings.warmup * steps), steps)
    evaluated = {math.ceil(steps * part / settings.evaluations) for part in range(1, settings.evaluations + 1)}
    done, best, losses = 0, {}, {}
    if checkpoint.exists():
        state = torch.load(checkpoint, model.device, weights_only=True)
        model.load_state_dict(state["weights"], strict=False)
        optimizer.load_state_dict(state["optimizer"])
        schedule.load_state_dict(state["schedule"])
        done, best, losses = state["step"], state["best"], state["losses"]
        say(f"  resuming from step {done} of {steps}")

    for step in track(range(done + 1, steps + 1), "training", steps - done):
        torch.manual_seed(seed + step)  # dropout repeats exactly after a resume
        model.train()
        for batch in pack(
            examples[(step - 1) * settings.batch_size : step * settings.batch_size], settings.tokens_per_pass
        ):
            with training_precision(model.device):
                loss = batch.loss(model) / settings.batch_size
            loss.backward()
        if not torch.nn.utils.clip_grad_norm_(weights.values(), 1.0, foreach=True).isfinite():
            raise PocketlmError(f"The loss is not finite at step {step}: lower the learning rate")
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        if step in evaluated:
            losses[step] = mean_loss(model, validation, settings.tokens_per_pass)
            if not math.isfinite(losses[step]):
                raise PocketlmError(f"The validation loss is not finite at step {step}: lower the learning rate")
            say(f"  step {step}/{steps}: validation loss {losses[step]:.3f}")
            if losses[step] == min(losses.values()):
                best = {name: weight.detach().clone() for name, weight in weights.items()}
            state = {"optimizer": optimizer.state_dict(), "schedule": schedule.state_dict(), "weights": weights}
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


@torch.no_grad()
def mean_loss(model: Any, examples: Sequence[Example], tokens_per_pass: int) -> float:
    model.eval()
    with training_precision(model.device):
        return sum(batch.loss(model).item() for batch in pack(examples, tokens_per_pass)) / len(examples)
