"""Files and folders, gathered into the labelled sources that training and bench use."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pocketlm.core.errors import InputError
from pocketlm.tasks.base import BadRow, Case, Source
from pocketlm.tasks.sources import NO_FILE, OWN_TERMS, gather, identity, unused, visible_files
from pocketlm.tasks.table_parts import Row
from pocketlm.tasks.tables import DATA_SUFFIXES, data_suffix
from pocketlm.tasks.triage.answer import OPENING, UNKNOWN
from pocketlm.tasks.triage.readers.files import DataFile, open_file
from pocketlm.tasks.triage.readers.plain import has_labelled_cases
from pocketlm.tasks.triage.readers.public import MIMIC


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
            key = ("", file.layout.name) if file.layout else identity(file.table.path)
            members[key][file.table.path.resolve()] = file
    sources: dict[str, Source] = {}
    for (place, wanted), files in sorted(members.items()):  # public sets sort first, and so keep their names
        name = unused(wanted, sources)
        sources[name] = _source(name, [files[path] for path in sorted(files)], strict=strict and bool(place))
        if strict and not sources[name].cases:
            raise InputError(f"{next(iter(files.values())).table.path}: there are no labelled rows")
    return list(sources.values())


def _files_in(folder: Path, columns: Mapping[str, str]) -> list[DataFile]:
    files = []
    for path in visible_files(folder):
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
        raise InputError(f"{folder}: {NO_FILE}")
    return files


def _source(name: str, files: Sequence[DataFile], *, strict: bool) -> Source:
    layout = files[0].layout
    source = (
        Source(name, [], layout.terms, layout.studies_only, layout.shares) if layout else Source(name, [], OWN_TERMS)
    )
    rows = {file.table.path: list(_labelled(file, strict=strict)) for file in files}
    gather(source, {path: [row[:2] for row in found] for path, found in rows.items()}, strict)
    strata = [stratum for found in rows.values() for result, _, stratum in found if isinstance(result, Case)]
    unplaced = {stratum for case, stratum in zip(source.cases, strata, strict=True) if stratum and not case.split}
    held_out = max(unplaced) if len(unplaced) > 1 else None
    if layout and held_out:
        source.shares = layout.shares_beside_test
    for index, (case, stratum) in enumerate(zip(source.cases, strata, strict=True)):
        if (layout and layout.test_only) or (stratum == held_out and not case.split):
            source.cases[index] = replace(case, split="test")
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
