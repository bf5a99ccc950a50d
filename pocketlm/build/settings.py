"""The recipe's settings for each kind of training."""

from typing import Literal

from pydantic import Field, HttpUrl, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt, field_validator

from pocketlm.core.strict import Strict

Projection = Literal["q_proj", "k_proj", "v_proj", "o_proj", "gate_proj", "up_proj", "down_proj"]


class Lora(Strict):
    rank: PositiveInt = 16
    alpha: PositiveFloat = 32
    dropout: float = Field(default=0.05, ge=0, lt=1)
    targets: list[Projection] = Field(
        default=["q_proj", "k_proj", "v_proj", "o_proj", "gate_proj", "up_proj", "down_proj"], min_length=1
    )


class Scratch(Strict):
    """The shape of a new T5."""

    layers: PositiveInt = 3  # of the encoder, and of the decoder
    width: int = Field(default=256, ge=64, multiple_of=64)
    vocabulary: int = Field(default=8000, ge=512)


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
    dropout: bool = True  # false switches off the model's and LoRA's, which on a CPU halves an encoder's time
    warmup: float = Field(default=0.05, ge=0, lt=1)
    answer_share: float = Field(default=1, gt=0, le=1)  # the other examples end at the label, at a fraction of the cost
    answer_weight: PositiveFloat = 0.1  # of each other answer token's loss, the label's being 1
    gist_share: float = Field(default=0, ge=0, le=1)  # of the label-only examples, those cut to their deciding words
    scrambled_share: float = Field(default=0, ge=0, le=1)  # of the whole ones, those that quote random words
    looping_share: float = Field(default=0, ge=0, le=1)  # of the whole ones, those that show the way out of a loop
    early_label_weight: NonNegativeFloat = 0  # of the label's loss at the case's own tokens
    copy_drills: NonNegativeFloat = 0  # for each example
    class_weights: dict[str, PositiveFloat] = {}  # of the label's loss, by label
    upsample: dict[str, PositiveInt] = {}  # how many times as often a label's rows are drawn
    label_smoothing: float = Field(default=0, ge=0, lt=1)  # for the families with an encoder
    keep_best: Literal["loss", "score"] = "loss"  # `score` is the task's own, such as ROUGE-L
    patience: PositiveInt | None = None  # stop after so many evaluations with no gain
    evaluations: PositiveInt = 4  # each also saves a checkpoint
    validation_examples: PositiveInt = 256


class Distillation(Strict):
    """What a run learns from the teacher, in any combination."""

    classes: float = Field(default=0, ge=0, lt=1)  # alpha: the share of the label's loss that is KL to the teacher
    temperature: PositiveFloat = 2
    critical_weight: PositiveFloat = 1.5  # of that KL, on cases of the most severe label
    tokens: float = Field(default=0, ge=0, lt=1)  # the teacher's share of each other token's target
    top_tokens: int = Field(default=16, ge=4, le=512)
    hidden: NonNegativeFloat = 0  # the weight of the squared error to its last hidden state at the label
    reasoning: bool = False  # its answers in place of the references

    @property
    def needs_logits(self) -> bool:
        return bool(self.classes or self.tokens or self.hidden)

    @property
    def is_on(self) -> bool:
        return self.needs_logits or self.reasoning


class Server(Strict):
    url: HttpUrl  # up to and including /v1
    model: str
    key_variable: str | None = None  # the environment variable that holds its key
    parallel: int = Field(default=4, ge=1, le=64)
    timeout: PositiveFloat = 120  # seconds
    retries: NonNegativeInt = 5

    @field_validator("url")
    @classmethod
    def _holds_no_secret(cls, url: HttpUrl) -> HttpUrl:
        if url.username or url.password or url.query:
            raise ValueError("the manifest records this, so it may have no password or query: use key_variable")
        return url


class Alignment(Strict):
    """A run of one of TRL's trainers."""

    enabled: bool = False
    lora: Lora = Lora(dropout=0)
    max_examples: PositiveInt = 4096
    batch_size: PositiveInt = 16  # cases a step
    learning_rate: PositiveFloat = 2e-5


class Dpo(Alignment):
    beta: PositiveFloat = 0.1
    likelihood_weight: NonNegativeFloat = 0.2  # of cross-entropy on the right label, which DPO alone may let fall


class Grpo(Alignment):
    group: int = Field(default=4, ge=2)  # answers sampled for each case
    temperature: PositiveFloat = 1
    beta: NonNegativeFloat = 0.04  # of the KL to the starting model
    under_penalty: NonNegativeFloat = 1  # for each step that a label is too low; the right one earns 1
    whole_answers: bool = True  # false samples the label alone, at a fraction of the cost
