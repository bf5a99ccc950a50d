"""Gathering files into sources: which files belong together, their roles, and ids that stay apart."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from pocketlm.core.errors import InputError
from pocketlm.tasks.base import BadRow, Case, Source, Split
from pocketlm.tasks.cells import ROLES

OWN_TERMS = "Supplied by the person who built the model, under their own terms."
NO_FILE = "no CSV, TSV, xlsx, JSON Lines or Stata file is in this folder"


def visible_files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.rglob("*")):
        hidden = any(part.startswith((".", "~$", "__MACOSX")) for part in path.relative_to(folder).parts)
        if not (hidden or path.is_dir()):
            yield path


def stem(path: Path) -> str:
    return Path(re.sub(r"(?i)\.gz$", "", path.name)).stem


def role(path: Path) -> Split | None:
    words = re.findall(r"[a-z]+", stem(path).lower())
    roles = {ROLES[word] for word in words[:1] + words[-1:] if word in ROLES}
    return roles.pop() if len(roles) == 1 else None


def identity(path: Path) -> tuple[str, str]:
    """Where a file's source lies, and its name. Files that agree in both are one source."""
    folder = path.parent.resolve()
    return (str(folder), folder.name or "data") if role(path) else (str(folder / path.name), stem(path))


def unused(name: str, taken: Collection[str]) -> str:
    candidate, copy = name, 1
    while candidate in taken:
        copy += 1
        candidate = f"{name}-{copy}"
    return candidate


def gather(source: Source, files: Mapping[Path, Iterable[tuple[Case | BadRow, int]]], strict: bool) -> None:
    """Add each file's rows, which come with their numbers, to the source."""
    ids: set[str] = set()
    for path, rows in files.items():
        prefix, split, bad = f"{stem(path)}:" if len(files) > 1 else "", role(path), []
        for result, number in rows:
            case_id = prefix + result.id
            if isinstance(result, BadRow):
                bad.append(replace(result, id=case_id))
            else:
                ids.add(case_id := unused(f"{case_id}@{number}", ids) if case_id in ids else case_id)
                source.cases.append(replace(result, id=case_id, source=source.name, split=split or result.split))
        if strict and bad:
            more = f" ({len(bad) - 1} more of its rows cannot be used either)" if len(bad) > 1 else ""
            raise InputError(f"{path}, row {bad[0].row}: {bad[0].reason}{more}")
        source.skipped += bad
