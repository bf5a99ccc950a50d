"""The recipe schema. Unknown keys are refused."""

from pathlib import Path
from typing import Literal, Self

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from pocketlm.bench.gates import Gates
from pocketlm.build.settings import Lora, Training
from pocketlm.compress.plan import Pruning
from pocketlm.core.strict import Strict

Precision = Literal["Q4_0", "Q4_K_M", "IQ4_NL", "Q8_0", "F16"]
OnnxType = Literal["int4", "int8"]
ONNX_BLOCKS: dict[OnnxType, Precision] = {"int4": "Q4_0", "int8": "Q8_0"}  # the GGUF type with the same blocks
SHORT_CASE = 32  # tokens


class ModelSettings(Strict):
    base: str | None = None  # a name on the Hugging Face hub, or a folder; an adapter names its own
    adapter: Path | None = None  # already trained
    adapter_nf4: bool | None = None  # whether it was trained on NF4; worked out when not given
    training_files: list[Path] = []  # what an imported model has seen, to keep it out of the scores
    system: str | None = None
    system_file: Path | None = None
    context: int = Field(default=1024, ge=128, le=32768)
    max_answer_tokens: PositiveInt = 384

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if not (self.base or self.adapter):
            raise ValueError("name a base or an adapter")
        if self.system is not None and self.system_file:
            raise ValueError("give system or system_file, not both")
        if self.max_answer_tokens + SHORT_CASE > self.context:
            raise ValueError("max_answer_tokens leaves no room for a case in the context")
        return self


class SourceSettings(Strict):
    role: Literal["split", "train", "validation", "test"] = "split"
    weight: NonNegativeFloat | None = None  # showings of each row in an epoch; by default, small sources get more
    answer_share: float | None = Field(default=None, ge=0, le=1)  # in place of the stage's
    starts_at: float = Field(default=0, ge=0, lt=1)  # how far into a run its first row comes
    balance: float = Field(default=0, ge=0, le=1)  # 1 weighs every level alike
    soft_labels: float = Field(default=0, ge=0, le=1)  # how much of each label comes from the simple models
    recombine: NonNegativeInt = 0  # further rows: one row's text with another's fields, labelled by the simple models


class DataSettings(Strict):
    synthetic: int = Field(default=5100, ge=0, le=500_000)  # cases to generate; 0 switches the generator off
    paths: list[Path] = []
    columns: dict[str, str] = {}
    sources: dict[str, SourceSettings] = {}
    site: str | None = None  # the source that stands for where the model will be used


class Tuning(Training):
    lora: Lora = Lora()
    nf4: bool = False


class Recovery(Training):
    lora: Lora | None = Lora()  # None trains every weight
    distill: float = Field(default=0.5, ge=0, lt=1)  # the teacher's share of a target; the rest stays the reference's
    distill_examples: PositiveInt | None = None  # only the first so many are shown to the teacher
    polish: Training | None = None  # a short second run, with settings of its own


class AwareTraining(Training):
    enabled: bool = False
    max_examples: PositiveInt | None = 4096
    learning_rate: PositiveFloat = 6e-5  # of the blocks' scales, as a share of each
    answer_weight: PositiveFloat = 1
    distill: float = Field(default=1, ge=0, le=1)  # the float model's share of a target


class Quantization(Strict):
    enabled: bool = True  # off ships F16
    type: Precision = "Q4_0"
    aware: AwareTraining = AwareTraining()  # Q4_0 only
    importance_examples: NonNegativeInt = 128  # to which the 4-bit types are fitted; 0 rounds plainly
    also_unpruned: bool = False

    @property
    def precision(self) -> Precision:
        return self.type if self.enabled else "F16"


class CalibrationSettings(Strict):
    enabled: bool = True
    recall: float = Field(default=0.95, gt=0, lt=1)
    synthetic_recall: float = Field(default=0.97, gt=0, lt=1)  # people's own words are harder than generated ones
    rows: PositiveInt = 3000
    abstain_offset: NonNegativeFloat = 0  # on the logit for declining
    space_penalty: NonNegativeFloat = 0  # on a lone space, which a small model writes when unsure what to quote


class CheckSettings(Strict):
    enabled: bool = True
    rows: PositiveInt = 20_000  # of each source
    reference_rows: PositiveInt = 250  # of those, the ones that the float models also score
    answers: PositiveInt = 200


class ExportSettings(Strict):
    ollama: bool | None = None  # by default, register when Ollama runs and the data's terms allow it
    onnx: list[OnnxType] | None = None  # by default, those that the bundle being replaced has
    other_types: list[Precision] = []  # further GGUFs of the same model


class Recipe(Strict):
    name: str = Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$")
    task: str = "triage"
    seed: int = Field(default=0, ge=0, lt=2**31)
    model: ModelSettings
    data: DataSettings = DataSettings()
    train: Tuning = Tuning()
    prune: Pruning = Pruning(enabled=False)
    recover: Recovery = Recovery()
    quantize: Quantization = Quantization()
    calibrate: CalibrationSettings = CalibrationSettings()
    check: CheckSettings = CheckSettings()
    gates: Gates = Gates()
    export: ExportSettings = ExportSettings()

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.model.adapter and self.train.enabled:
            raise ValueError("model.adapter is already trained: set train.enabled to false")
        if self.prune.enabled and self.prune.phrases and self.recover.enabled and self.recover.lora:
            raise ValueError("prune.phrases adds tokens that LoRA cannot learn: set recover.lora to null")
        if self.prune.has_budget and not self.prune.enabled:
            raise ValueError("prune.max_size and prune.speedup need prune.enabled")
        return self
