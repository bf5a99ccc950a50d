"""Gathering the stages' outputs into a bundle, and putting it in place without losing the last one."""

import shutil
from pathlib import Path

from filelock import FileLock

from pocketlm.bench.gates import Evidence, failed_gates
from pocketlm.bench.report import Report, detail_tables, summary_tables
from pocketlm.core.errors import InputError, naming_a_full_disk
from pocketlm.core.files import checksums, sha256
from pocketlm.core.manifest import ADAPTER, INDEX_FILE, MANIFEST_FILE, Artifact, Manifest, read_manifest
from pocketlm.core.prompt import PROMPT_FILE
from pocketlm.core.versions import installed_versions
from pocketlm.export.model_card import model_card
from pocketlm.export.modelfile import modelfile
from pocketlm.pipeline.shipping import Built, Shipped


def failed_path(out: Path) -> Path:
    return out.with_name(f"{out.name}.failed")


def check_destination(out: Path) -> None:
    for folder in (out, failed_path(out)):
        if folder.exists() and (folder.is_file() or any(folder.iterdir())):
            try:
                read_manifest(folder)
            except InputError as error:
                raise InputError(f"Will not overwrite {folder}: {error}") from error


def write_bundle(built: Built, out: Path) -> tuple[Path, Manifest]:
    """A bundle that failed a gate goes beside `out`, which keeps the last good one."""
    out.parent.mkdir(parents=True, exist_ok=True)
    with _lock(out), naming_a_full_disk(out.parent):
        _tidy(out)
        try:
            manifest = _assemble(built, _draft(out))
            check_destination(out)
            target = failed_path(out) if manifest.failed_gates else out
            _replace(target, _draft(out))
        finally:
            _tidy(out)
    return target, manifest


def restore_bundle(out: Path) -> None:
    """Of a build that was killed as it swapped one bundle for the next."""
    if any(_set_aside(target).exists() for target in (out, failed_path(out))):
        with _lock(out):
            _tidy(out)


def _lock(out: Path) -> FileLock:
    return FileLock(out.with_name(f".{out.name}.lock"))


def _draft(out: Path) -> Path:
    return out.with_name(f".{out.name}.new")


def _set_aside(target: Path) -> Path:
    return target.with_name(f".{target.name}.old")


def _tidy(out: Path) -> None:
    for target in (out, failed_path(out)):
        if _set_aside(target).exists() and not (target / MANIFEST_FILE).exists():
            _set_aside(target).rename(target)
        shutil.rmtree(_set_aside(target), ignore_errors=True)
    shutil.rmtree(_draft(out), ignore_errors=True)


def _replace(target: Path, draft: Path) -> None:
    if (target / MANIFEST_FILE).exists():
        _carry_over(target, draft)
    if target.exists():
        target.rename(_set_aside(target))
    draft.rename(target)


def _carry_over(bundle: Path, draft: Path) -> None:
    """Whatever the user has put in the bundle, or edited, stays. Where its name is taken, it becomes NAME.yours."""
    built = read_manifest(bundle).checksums
    for path in sorted(bundle.rglob("*"), reverse=True):  # so that an earlier NAME.yours keeps its name
        name = path.relative_to(bundle).as_posix()
        is_ours = name == MANIFEST_FILE or (name in built and path.is_file() and sha256(path) == built[name])
        if not is_ours and (path.is_file() or path.is_symlink()):
            while (draft / name).exists():
                name += ".yours"
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(path, draft / name, follow_symlinks=False)


def _copy(source: Path, target: Path) -> None:
    shutil.copytree(source, target, ignore=shutil.ignore_patterns(".*"), dirs_exist_ok=True)


def _add_file(shipped: Shipped, bundle: Path, place: str, notice: str) -> Artifact:
    artifact, folder = Artifact(**shipped.exported.info["file"]), bundle / place
    for stage in filter(None, (shipped.exported, shipped.checked)):
        _copy(stage.folder, folder)
    if artifact.format == "gguf":
        text = modelfile(folder / artifact.path, artifact.prompt, notice)
        (folder / "Modelfile").write_text(text, encoding="utf-8", newline="\n")
    paths = artifact.model_dump(include={"path", "drafts"}, exclude_none=True)
    return artifact.model_copy(update={key: Path(place, path).as_posix() for key, path in paths.items()})


def _assemble(built: Built, folder: Path) -> Manifest:
    job, main = built.job, built.main
    key, place = ("onnx", "onnx") if job.only_onnx else ("gguf", ".")
    files = {key: main, **built.others}
    checks = {name: shipped.checked.info for name, shipped in files.items() if shipped.checked}
    failures = [
        failure if name == key else f"{name}: {failure}"
        for name, check in checks.items()
        for failure in failed_gates(job.recipe.gates, Evidence(**check["evidence"]))
    ]
    size, limit = main.exported.info["file"]["bytes"], job.recipe.prune.max_size
    if limit and size > limit:
        failures.append(f"prune.max_size: the file has {size:,} bytes, and the limit is {limit:,}")
    notice = ("This model FAILED its checks. " if failures else "") + job.task.notice
    artifacts = {key: _add_file(main, folder, place, notice), "hf": Artifact(**main.exported.info["hf"])}
    artifacts |= {name: _add_file(shipped, folder, name, notice) for name, shipped in built.others.items()}
    _copy(main.merged.folder, folder / "hf")
    if (built.tuned.folder / ADAPTER).exists():
        _copy(built.tuned.folder / ADAPTER, folder / ADAPTER)
        for name in ("tokenizer.json", PROMPT_FILE):  # an imported adapter has neither, and `bench` needs both
            shutil.copyfile(built.tuned.folder / name, folder / ADAPTER / name)
    if job.curriculum.index:
        job.curriculum.index.write(folder / INDEX_FILE)
    stages = built.history | {"quantize": main.quantized}
    manifest = Manifest(
        name=job.recipe.name,
        task=job.task.info,
        family=job.origin.shape.family,
        base_model=job.origin.name,
        notice=notice,
        studies_only=job.data.studies_only,
        failed_gates=failures,
        artifacts=artifacts,
        data=job.data.sources,
        recipe=job.recipe.model_dump(mode="json"),
        versions=installed_versions(),
        stages={name: stage.info for name, stage in stages.items()},
        scores=checks,
        checksums={},
    )
    report = Report(**checks[key]["report"]) if checks else Report()
    tables = [table.markdown() for make in (summary_tables, detail_tables) for table in make(report, manifest.task)]
    (folder / "README.md").write_text(model_card(manifest, tables), encoding="utf-8")
    manifest.checksums = checksums(folder)
    manifest.write(folder / MANIFEST_FILE)
    return manifest
