"""Refusing, before any work, what a task or a model family cannot have."""

from collections.abc import Collection, Iterator

from pocketlm.build.settings import Lora
from pocketlm.core.errors import InputError
from pocketlm.core.families import FAMILIES, Layout
from pocketlm.core.prompt import Search
from pocketlm.core.task_info import Kind
from pocketlm.pipeline.recipe import Quantization, Recipe
from pocketlm.tasks.task import Task

_LAYOUTS: dict[Kind, tuple[Layout, ...]] = {
    "classify": ("decoder", "encoder"),
    "generate": ("decoder", "encoder-decoder"),
    "score": ("encoder",),
}


def check_suitable(recipe: Recipe, task: Task, family: str, formats: Collection[str]) -> None:
    layouts = ("decoder",) if task.explains else _LAYOUTS[task.kind]
    if FAMILIES[family].layout not in layouts:
        able = ", ".join(name for name, each in FAMILIES.items() if each.layout in layouts)
        raise InputError(f"A {family} model cannot do the task {task.name}. These families can: {able}")
    if FAMILIES[family].layout != "decoder" and (
        "gguf" in formats or recipe.export.other_types or recipe.export.ollama
    ):
        raise InputError(f"A {family} model has no GGUF, and cannot run in Ollama: use --format onnx, or `make onnx`")
    for key, is_set, is_possible, needs in _demands(recipe, task, FAMILIES[family].layout):
        if is_set and not is_possible:
            raise InputError(f"{key} needs {needs}")


def _demands(recipe: Recipe, task: Task, layout: Layout) -> Iterator[tuple[str, object, bool, str]]:
    """Each setting, whether it is set, whether it can be, and what it takes."""
    model, taught, decodes, classifies = (
        recipe.model,
        recipe.distillations,
        layout == "decoder",
        bool(task.labels.names),
    )
    runs = [recipe.train] * recipe.train.enabled + [recipe.recover] * recipe.recovers
    drills = any(run.copy_drills or run.early_label_weight for run in runs)
    chosen_type = not recipe.imports and recipe.quantize.type != Quantization().type
    for key, is_set in {
        "train.nf4": recipe.train.nf4 or model.adapter_nf4,
        "quantize.type (set export.onnx instead)": chosen_type,
        "quantize.aware": recipe.quantize.aware.enabled,
        "retrieval": recipe.retrieval.enabled,
        "copy_drills or early_label_weight": drills,
        "lora.targets": any(run.lora and run.lora.targets != Lora().targets for run in runs),
        "from_teacher, but for reasoning,": any(each.needs_logits for each in taught),
    }.items():
        yield key, is_set, decodes, "a decoder, such as a Llama or a Qwen"
    yield "model.cut_long_text", model.cut_long_text, not decodes, "a family with an encoder"
    yield "label_smoothing", any(run.label_smoothing for run in runs), not decodes, "a family with an encoder"
    yield "search", recipe.search != Search(), layout == "encoder-decoder", "an encoder-decoder, such as T5"
    yield "model.features", model.features, task.kind == "score", "a task that scores"
    yield "data.soft_scores", recipe.data.soft_scores, task.kind == "score", "a task that scores"
    yield "model.scratch", model.scratch, recipe.train.enabled and not recipe.train.lora, "train.lora: null"
    for key, is_set in {
        "retrieval": recipe.retrieval.enabled,
        "early_label_weight": any(run.early_label_weight for run in runs),
        "from_teacher.classes or .hidden": any(each.classes or each.hidden for each in taught),
        "soft_labels": any(source.soft_labels or source.recombine for source in recipe.data.sources.values()),
    }.items():
        yield key, is_set, classifies, "a task that classifies"
    yield "dpo or grpo", recipe.dpo.enabled or recipe.grpo.enabled, task.labels.by_severity, "labels by severity"
    wants_text = any(each.reasoning for each in taught)
    yield "from_teacher.reasoning", wants_text, task.explains or not classifies, "answers that are more than a label"
    yield "teacher.reasoning.nli", wants_text and recipe.teacher.reasoning.nli, task.explains, "a task that explains"
