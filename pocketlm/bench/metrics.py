"""Which metrics each kind of task reports, under which titles."""

from pocketlm.core.task_info import Kind, TaskInfo

# The one by which models are compared and gated.
HEADLINES: dict[Kind, tuple[str, str]] = {
    "classify": ("macro_f1", "macro-F1"),
    "generate": ("rouge_l", "ROUGE-L"),
    "score": ("spearman", "Spearman"),
}
OF_TEXT = {"rouge_1": "ROUGE-1", "rouge_2": "ROUGE-2", "rouge_l": "ROUGE-L", "bleu": "BLEU"}
OF_NUMBERS = {"spearman": "Spearman", "mae": "MAE", "weighted_kappa": "weighted kappa", "within_one": "within one"}


def main_metrics(task: TaskInfo) -> dict[str, str]:
    if task.kind == "generate":
        return OF_TEXT | {f"{key}_original": f"{title}, to the original" for key, title in OF_TEXT.items()}
    if task.kind == "score":
        return OF_NUMBERS
    plain = {"accuracy": "accuracy", "macro_f1": "macro-F1"}
    if critical := task.critical:
        named = {"auc": f"{critical} AUC", f"recall_{critical}": f"{critical} recall"}
        return plain | named | {"false_alarms": f"others called {critical}"}
    return plain | {"calibration_error": "ECE"}
