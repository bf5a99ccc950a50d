"""The recipe's settings for one run of the training loop."""

from typing import Literal

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt

from pocketlm.core.strict import Strict

Projection = Literal["q_proj", "k_proj", "v_proj", "o_proj", "gate_proj", "up_proj", "down_proj"]


class Lora(Strict):
    rank: PositiveInt = 16
    alpha: PositiveFloat = 32
    dropout: float = Field(default=0.05, ge=0, lt=1)
    targets: list[Projection] = Field(
        default=["q_proj", "k_proj", "v_proj", "o_proj", "gate_proj", "up_proj", "down_proj"], min_length=1
    )


class Training(Strict):
    enabled: bool = True
    epochs: PositiveFloat = 1
    max_examples: PositiveInt | None = None
    batch_size: PositiveInt = 32  # examples a step, however many passes they take
    tokens_per_pass: PositiveInt = 4096  # bounds memory, and does not change the result
    row_tokens: PositiveInt = 384  # longer rows hold less padding, but attention costs the square of their length
    learning_rate: PositiveFloat = 2e-4
    optimizer: Literal["adamw", "whitened"] = "adamw"
    compile: bool = False  # torch.compile: half a minute, for steps that are a fifth shorter
    warmup: float = Field(default=0.05, ge=0, lt=1)
    answer_share: float = Field(default=1, gt=0, le=1)  # the other examples end at the label, at a fraction of the cost
    answer_weight: PositiveFloat = 0.1  # of each other answer token's loss, the label's being 1
    gist_share: float = Field(default=0, ge=0, le=1)  # of the label-only examples, those cut to their deciding words
    scrambled_share: float = Field(default=0, ge=0, le=1)  # of the whole ones, those that quote random words
    looping_share: float = Field(default=0, ge=0, le=1)  # of the whole ones, those that show the way out of a loop
    early_label_weight: NonNegativeFloat = 0  # of the label's loss at the case's own tokens
    copy_drills: NonNegativeFloat = 0  # for each example
    evaluations: PositiveInt = 4  # each also saves a checkpoint
    validation_examples: PositiveInt = 256
