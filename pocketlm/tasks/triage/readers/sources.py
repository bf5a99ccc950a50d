"""Files and folders, gathered into the labelled sources that training and bench use."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pocketlm.core.errors import InputError
from pocketlm.tasks.base import BadRow, Case, Source, Split
from pocketlm.tasks.tables import DATA_SUFFIXES, Row, data_suffix
from pocketlm.tasks.triage.answer import OPENING, UNKNOWN
from pocketlm.tasks.triage.readers.files import DataFile, open_file
from pocketlm.tasks.triage.readers.plain import has_labelled_cases
from pocketlm.tasks.triage.readers.public import MIMIC
from pocketlm.tasks.triage.readers.values import ROLES

OWN_TERMS = "Supplied by the person who built the model, under their own terms."


def read_sources(path: Path, columns: Mapping[str, str] = {}, *, strict: bool = True) -> list[Source]:
    """The sources in one file, or in a folder and its subfolders."""
    return read_all([path], columns, strict=strict)


def read_all(paths: Iterable[Path], columns: Mapping[str, str] = {}, *, strict: bool = True) -> list[Source]:
    """The sources in several files and folders, each with a name of its own.

    An unreadable row in the user's own file raises; with `strict` off it is listed in `Source.skipped`, and a file
    without any level gives unlabelled cases.
    """
    members: dict[tuple[str, str], dict[Path, DataFile]] = defaultdict(dict)
    for path in paths:
        for file in _files_in(path, columns) if path.is_dir() else [open_file(path, columns)]:
            members[_identity(file)][file.table.path.resolve()] = file
    sources: dict[str, Source] = {}
    for (place, wanted), files in sorted(members.items()):  # public sets sort first, and so keep their names
        name = _unused(wanted, sources)
        sources[name] = _source(name, [files[path] for path in sorted(files)], strict=strict and bool(place))
        if strict and not sources[name].cases:
            raise InputError(f"{next(iter(files.values())).table.path}: there are no labelled rows")
    return list(sources.values())


def _files_in(folder: Path, columns: Mapping[str, str]) -> list[DataFile]:
    files = []
    for path in sorted(folder.rglob("*")):
        hidden = any(part.startswith((".", "~$", "__MACOSX")) for part in path.relative_to(folder).parts)
        if hidden or path.is_dir():
            continue
        if data_suffix(path) in DATA_SUFFIXES:
            files.append(open_file(path, columns))
        elif data_suffix(path) == ".txt":  # mostly a licence or a codebook, but Excel saves tables so too
            with suppress(InputError):
                file = open_file(path, columns)
                if file.layout or has_labelled_cases(file.table):
                    files.append(file)
    # MIMIC's other tables (stays, medicines, later vitals) lie beside its triage table and are not sources.
    mimic = {file.table.path.parent for file in files if file.layout is MIMIC}
    files = [
        file for file in files if file.layout or file.table.path.parent not in mimic or "stayid" not in file.table.keys
    ]
    if not files:
        raise InputError(f"{folder}: no CSV, TSV, xlsx, JSON Lines or Stata file is in this folder")
    return files


def _stem(path: Path) -> str:
    return Path(re.sub(r"(?i)\.gz$", "", path.name)).stem


def _role(path: Path) -> Split | None:
    words = re.findall(r"[a-z]+", _stem(path).lower())
    roles = {ROLES[word] for word in words[:1] + words[-1:] if word in ROLES}
    return roles.pop() if len(roles) == 1 else None


def _identity(file: DataFile) -> tuple[str, str]:
    """Where a file's source lies (nowhere, for a public set) and its name. Files that agree in both are one source."""
    path = file.table.path
    if file.layout:
        return "", file.layout.name
    folder = path.parent.resolve()
    return (str(folder), folder.name or "data") if _role(path) else (str(folder / path.name), _stem(path))


def _unused(name: str, taken: Collection[str]) -> str:
    candidate, copy = name, 1
    while candidate in taken:
        copy += 1
        candidate = f"{name}-{copy}"
    return candidate


def _source(name: str, files: Sequence[DataFile], *, strict: bool) -> Source:
    layout = files[0].layout
    source = (
        Source(name, [], layout.terms, layout.studies_only, layout.shares) if layout else Source(name, [], OWN_TERMS)
    )
    found: dict[str, tuple[Case, Split | None, str]] = {}
    for file in files:
        prefix = f"{_stem(file.table.path)}:" if len(files) > 1 else ""
        role = "test" if layout and layout.test_only else _role(file.table.path)
        bad = []
        for result, number, stratum in _labelled(file, strict=strict):
            if isinstance(result, BadRow):
                bad.append(replace(result, id=prefix + result.id))
            else:
                case_id = prefix + result.id
                case_id = _unused(f"{case_id}@{number}", found) if case_id in found else case_id
                found[case_id] = (result, role or result.split, stratum)
        if strict and bad:
            more = f" ({len(bad) - 1} more of its rows cannot be used either)" if len(bad) > 1 else ""
            raise InputError(f"{file.table.path}, row {bad[0].row}: {bad[0].reason}{more}")
        source.skipped += bad

    strata = {stratum for _, split, stratum in found.values() if stratum and not split}
    held_out = max(strata) if len(strata) > 1 else None
    if layout and held_out:
        source.shares = layout.shares_beside_test
    for case_id, (case, split, stratum) in found.items():
        split = split or ("test" if stratum == held_out else None)
        source.cases.append(replace(case, id=case_id, source=name, split=split))
    return source


def _labelled(file: DataFile, *, strict: bool) -> Iterator[tuple[Case | BadRow, int, str]]:
    """Each row as a case that can be trained on or as the reason why not, with its number and its stratum."""
    stratum = file.layout.stratum if file.layout else None
    results: Iterable[tuple[Row, Case | BadRow]] = file.results()
    if not strict and not file.layout:
        results = list(results)
        if not any(isinstance(result, Case) and result.label for _, result in results):
            yield from ((result, row.number, "") for row, result in results)
            return
    for row, result in results:
        if isinstance(result, BadRow):
            yield result, row.number, ""
        elif result.label is None:
            advice = "" if file.layout else f": give one in a label column, or in the answer's {OPENING} line"
            yield BadRow(result.id, row.number, f"no triage level{advice}"), row.number, ""
        elif not result.text and result.label != UNKNOWN:
            yield BadRow(result.id, row.number, "a level but no case"), row.number, ""
        else:
            yield result, row.number, stratum(file.table, row.cells) if stratum else ""
