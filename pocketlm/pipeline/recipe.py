"""The recipe schema. Unknown keys are refused."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import (
    Discriminator,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    Tag,
    model_validator,
)

from pocketlm.bench.gates import Gates
from pocketlm.build.settings import Distillation, Dpo, Grpo, Lora, Scratch, Server, Training
from pocketlm.compress.plan import Pruning
from pocketlm.core.prompt import Search
from pocketlm.core.strict import Strict
from pocketlm.core.task_info import OwnTask

Precision = Literal["Q4_0", "Q4_K_M", "IQ4_NL", "Q8_0", "F16"]
OnnxType = Literal["int4", "int8"]
ONNX_BLOCKS: dict[OnnxType, Precision] = {"int4": "Q4_0", "int8": "Q8_0"}  # the GGUF type with the same blocks
Seed = Annotated[int, Field(ge=0, lt=2**31)]
NAME = r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$"
SHORT_CASE = 32  # tokens
_TASK_FORM = Discriminator(lambda task: "name" if isinstance(task, str) else "own")


class ModelSettings(Strict):
    base: str | None = None  # a name on the Hugging Face hub, or a folder; an adapter names its own
    trained: bool = False  # the base has already learnt this task
    scratch: Scratch | None = None  # a new T5, in place of the base
    adapter: Path | None = None  # already trained
    adapter_nf4: bool | None = None  # whether it was trained on NF4; worked out when not given
    training_files: list[Path] = []  # what an imported model has seen, to keep it out of the scores
    system: str | None = None
    system_file: Path | None = None
    context: int = Field(default=1024, ge=128, le=32768)
    max_answer_tokens: PositiveInt = 384
    cut_long_text: bool = False  # an encoder then reads the start of a text that exceeds the context
    features: bool = False  # a scoring model adds a linear model on measures of the writing

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if not (self.base or self.adapter or self.scratch):
            raise ValueError("name a base or an adapter")
        if self.scratch and (self.base or self.adapter):
            raise ValueError("scratch starts a new model: set base to null, and name no adapter")
        if self.system is not None and self.system_file:
            raise ValueError("give system or system_file, not both")
        if self.max_answer_tokens + SHORT_CASE > self.context:
            raise ValueError("max_answer_tokens leaves no room for a case in the context")
        return self


class SourceSettings(Strict):
    role: Literal["split", "train", "validation", "test"] = "split"
    weight: NonNegativeFloat | None = None  # showings of each row in an epoch; by default, small sources get more
    max_rows: PositiveInt | None = None  # of its training rows; the others are left out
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
    soft_scores: float = Field(default=0, ge=0, le=1)  # how much of each training score comes from ridge regression
    site: str | None = None  # the source that stands for where the model will be used
    seed: Seed | None = None  # of the generator and the splits; by default, the recipe's


class Taught(Training):
    lora: Lora | None = Lora()  # None trains every weight
    from_teacher: Distillation = Distillation()


class Tuning(Taught):
    nf4: bool = False

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.nf4 and not self.lora:
            raise ValueError("weights in NF4 cannot be trained: give lora, or set nf4 to false")
        return self


class Recovery(Taught):
    distill: float = Field(default=0.5, ge=0, lt=1)  # the unpruned model's share of a target
    distill_examples: PositiveInt | None = None  # only the first so many are shown to it
    polish: Training | None = None  # a short second run, with settings of its own


class Finetuning(Training):
    enabled: bool = False
    lora: Lora = Lora()


class Likeness(Strict):
    references: Path  # JSON records, such as PubMedQA's
    field: str = "LONG_ANSWER"
    model: str = "distilbert/distilbert-base-uncased"
    layer: PositiveInt = 5


class Reasoning(Strict):
    cases: PositiveInt | None = None  # by default, every training row
    batch_size: PositiveInt = 32
    nli: str | None = None  # a model that drops inconsistent answers
    bertscore: Likeness | None = None


class TeacherSettings(Strict):
    base: str | None = None
    server: Server | None = None  # in place of the base
    seed: Seed | None = None  # by default, the recipe's
    train: Tuning = Tuning(enabled=False)
    prune: Pruning = Pruning(enabled=False)
    recover: Recovery = Recovery()
    context: int | None = Field(default=None, ge=128, le=32768)  # by default, the model's
    examined_rows: PositiveInt = 256
    reasoning: Reasoning = Reasoning()


class Retrieval(Strict):
    enabled: bool = False  # it puts the training rows' text in the bundle
    cases: int = Field(default=3, ge=1, le=16)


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
    name: str = Field(pattern=NAME)
    task: Annotated[str, Tag("name")] | Annotated[OwnTask, Tag("own")] = Field(
        default="triage", discriminator=_TASK_FORM
    )
    seed: Seed = 0
    model: ModelSettings
    data: DataSettings = DataSettings()
    teacher: TeacherSettings = TeacherSettings()
    train: Tuning = Tuning()
    prune: Pruning = Pruning(enabled=False)
    recover: Recovery = Recovery()
    finetune: Finetuning = Finetuning()
    dpo: Dpo = Dpo()
    grpo: Grpo = Grpo()
    retrieval: Retrieval = Retrieval()
    search: Search = Search()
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
        if self.distillations:
            self.check_teacher()
        elif not self.imports and (self.train.from_teacher.is_on or self.recover.from_teacher.is_on):
            raise ValueError(
                f"from_teacher has no effect there: set it under {'recover' if self.recovers else 'train'}"
            )
        if self.retrieval.enabled and "min_same_level" not in self.gates.model_fields_set:
            self.gates.min_same_level = None  # a bare answer is written without the similar cases
        return self

    def check_teacher(self) -> None:
        if not (self.teacher.base or self.teacher.server):
            raise ValueError("there is no teacher: name teacher.base or teacher.server")
        if self.teacher.server and any(each.needs_logits for each in self.distillations):
            raise ValueError("a teacher.server gives text only: of from_teacher, it can serve reasoning alone")
        if self.teacher.train.from_teacher.is_on or self.teacher.recover.from_teacher.is_on:
            raise ValueError("a teacher cannot have a teacher")
        if not self.teacher.server:
            self.of_teacher()

    @property
    def data_seed(self) -> int:
        return self.seed if self.data.seed is None else self.data.seed

    @property
    def recovers(self) -> bool:
        return self.prune.enabled and self.recover.enabled

    @property
    def trains(self) -> bool:
        return self.train.enabled or self.recovers

    @property
    def imports(self) -> bool:
        """Whether it starts from a model that has already learnt the task."""
        return bool(self.model.trained or self.model.adapter or not self.trains)

    @property
    def distillations(self) -> list[Distillation]:
        """Of the runs that take place and learn from the teacher."""
        runs = [self.train] * self.train.enabled + [self.recover] * self.recovers
        return [run.from_teacher for run in runs if run.from_teacher.is_on]

    def of_teacher(self) -> Recipe:
        """The teacher is tuned and pruned by the same stages, on the same rows."""
        teacher = self.teacher
        return Recipe(
            name=self.name,
            task=self.task,
            seed=self.seed if teacher.seed is None else teacher.seed,
            model=ModelSettings(
                base=teacher.base,
                context=teacher.context or self.model.context,
                max_answer_tokens=self.model.max_answer_tokens,
            ),
            data=self.data.model_copy(update={"seed": self.data_seed}),
            train=teacher.train,
            prune=teacher.prune,
            recover=teacher.recover,
            calibrate=CalibrationSettings(enabled=False),
            check=CheckSettings(enabled=False),
        )
