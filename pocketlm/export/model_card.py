"""The bundle's README.md."""

from collections.abc import Sequence

from pocketlm.core.manifest import Manifest

SEEN_ROWS_WARNING = (
    "This model was trained elsewhere. If it saw any of the test rows, its scores are too high: "
    "name its files in model.training_files to leave those rows out."
)


def model_card(manifest: Manifest, tables: Sequence[str]) -> str:
    """`tables` are the scores, in Markdown."""
    lines = [f"# {manifest.name}", "", f"**{manifest.notice}**", ""]
    lines += [f"- Failed: {failure}" for failure in manifest.failed_gates]
    if manifest.studies_only:
        lines += ["**For studies only:** the terms of its training data do not cover a deployed model.", ""]
    if manifest.privacy_warning:
        lines += [f"**{manifest.privacy_warning}**", ""]
    if manifest.may_have_seen_test_rows:
        lines += [SEEN_ROWS_WARNING, ""]
    task, has_gguf = manifest.task, "gguf" in manifest.artifacts
    outputs = f" ({', '.join([*task.labels, *task.aspects])})" * bool(task.labels or task.aspects)
    lines += [
        f"A model for the task `{task.name}`{outputs}, made by pocketlm from `{manifest.base_model}`, "
        "whose licence also applies.",
        "",
        "```",
        *[f"ollama create {manifest.name} -f Modelfile"] * has_gguf,
        'pocketlm predict . --text "..." --explain',
        "```",
        "",
        *["Ollama runs the weights alone. `pocketlm predict` adds the task's rules and its checks on the input.\n"]
        * has_gguf,
        "## Files",
        "",
        "| file | type | MB | bits per weight | operating point |",
        "| --- | --- | --- | --- | --- |",
    ]
    for artifact in manifest.artifacts.values():
        point = artifact.calibration
        offsets = ", ".join(f"{label} {offset:+.2f}" for label, offset in point.offsets.items())
        meaning = f"{offsets}, for {point.recall:.0%} recall on {point.source}" if point.recall else "none"
        size = f"{artifact.bytes / 1e6:.1f} | {artifact.bits_per_weight:g}"
        lines.append(f"| `{artifact.path}` | {artifact.precision} | {size} | {meaning} |")
    lines += ["", "## Data", "", "| source | train / validation / test rows | terms |", "| --- | --- | --- |"]
    lines += [
        f"| {name} | {' / '.join(map(str, info.rows.values()))} | {info.terms} |"
        for name, info in manifest.data.items()
    ]
    plot = ["![Recall and false alarms against the offset](threshold.png)"] * bool(task.critical)
    scores = [*plot, *tables] if tables else ["Not checked."]
    return "\n".join([*lines, "", "## Scores", "", "\n\n".join(scores), ""])
