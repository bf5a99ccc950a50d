"""NHAMCS, the CDC's survey of emergency-department visits, whose complaints are codes."""

import re
from pathlib import Path

from pocketlm.core.errors import InputError
from pocketlm.tasks.base import Case
from pocketlm.tasks.table_parts import Table, open_text
from pocketlm.tasks.tables import cell_text
from pocketlm.tasks.triage.readers.layout import Cells, Layout, RowReader
from pocketlm.tasks.triage.readers.values import ESI_LEVELS, celsius
from pocketlm.tasks.triage.record import record_case

_MEASURES = {
    "age": "age",
    "heart_rate": "pulse",
    "respiratory_rate": "respr",
    "systolic_bp": "bpsys",
    "diastolic_bp": "bpdias",
    "spo2": "popct",
    "pain": "painscale",
}
_REASONS = ("rfv1", "rfv2", "rfv3")
_CODES = ("immedr", "sex", "arrems", "agedays", "tempf")
_NO_READING = 998
_NO_COMPLAINT = (89980, 89990)  # the form was incomplete or illegible

_SITES = (
    *("head", "face", "chest", "shoulder", "hand", "finger", "foot", "scrotum"),
    *("nervous system", "respiratory system", "psychological disorders", "infection"),
)
_FILLER = re.compile(
    r"\(.*?(\)|$)"
    r"|\b(nos|nec|not elsewhere.*|all degrees|type( of.*)?$|specified site not referable.*)\b"
    r"|\b(other (and|or) )?(site |or )?unspecified( kinds| sites)?\b"
    r"|^(oth|other)\b|\bsymptoms/(?=problems)"
    r"|, (ache|aching|soreness|discomfort|contractures|spasms|pain in head)\b"
    r"|(?<=pain), cramps\b"
)
_DANGLING = re.compile(r"^((and|or|of)\b ?)+|( (and|or|of|to|the|in|for|any|due|referable|except|other))+$")


def read_codebook(folder: Path) -> dict[int, str]:
    """Reason-for-visit texts by code, from the newest of the CDC's SAS format files in a folder."""
    for path in sorted((path for path in folder.iterdir() if path.suffix.lower() == ".txt"), reverse=True):
        with open_text(path) as file:
            block = re.search(r"VALUE RFVF\b(.*?)(?:^\s*;|\Z)", file.read(), re.DOTALL | re.MULTILINE)
        if block:
            texts = {
                int(code): text.lower() for code, text in re.findall(r"(?m)^\s*(\d+)\s*=\s*['\"](.*)['\"]", block[1])
            }
            return {code: _compact(text) for code, text in texts.items() if code not in _NO_COMPLAINT}
    raise InputError(
        f"{folder}: NHAMCS gives complaints as codes; put the CDC's format file (such as ed22for.txt, with its"
        " VALUE RFVF block) beside the data"
    )


def _compact(text: str) -> str:
    """The codebook cuts its texts at 40 characters. A cut word is finished if it names the site, and else dropped."""
    if cut := re.search(r"([a-z]*)\.\.\.$", text):
        finished = (word for word in _SITES if len(cut[1]) > 2 and word.startswith(cut[1]))
        text = text[: cut.start()] + next(finished, "")
    # Commas go, since they separate the reasons of one visit.
    text = " ".join(re.sub(r",|--| - ", " ", _FILLER.sub("", text.replace(" relat to ", " related to "))).split())
    return _DANGLING.sub("", text).strip("/ ")


def _number(cells: Cells, key: str) -> float | None:
    """Negative values stand for the kinds of missing."""
    cell = cells.get(key)
    try:
        number = float(cell.replace(",", ".") if isinstance(cell, str) else cell)  # type: ignore[arg-type]
    except TypeError, ValueError:
        if cell_text(cell) in ("", "NA"):
            return None
        raise ValueError(f"{key.upper()} {cell!r} is not a number; the file must hold codes, not their texts") from None
    return number if number >= 0 else None


def _reader(table: Table) -> RowReader:
    codebook = read_codebook(table.path.parent)

    def read(cells: Cells, ordinal: str) -> Case:
        level, sex, ambulance, days, fahrenheit = (_number(cells, key) or 0 for key in _CODES)
        numbers = {name: _number(cells, key) for name, key in _MEASURES.items()}
        reasons = (codebook.get(int(_number(cells, key) or 0)) for key in _REASONS)
        fields = {name: number for name, number in numbers.items() if number != _NO_READING} | {
            "complaint": ", ".join(dict.fromkeys(filter(None, reasons))),
            "sex": {1: "female", 2: "male"}.get(int(sex)),
            "ambulance": {1: True, 2: False}.get(int(ambulance)),
            # Tenths of a degree, unless the program that wrote the file applied the implied decimal point.
            "temperature_c": celsius(fahrenheit / 10 if fahrenheit > 200 else fahrenheit) if fahrenheit else None,
        }
        if days:
            fields["age"] = days / 365.25
        return record_case(ordinal, fields, label=ESI_LEVELS.get(int(level)))

    return read


def _year(table: Table, cells: Cells) -> str:
    named = re.search(r"(?:19|20)\d\d", table.path.name)
    return cell_text(cells.get("year")) or (named[0] if named else "")


NHAMCS = Layout(
    "nhamcs",
    "National Hospital Ambulatory Medical Care Survey, US CDC/NCHS, labelled by emergency-department staff;"
    " for statistical reporting and analysis only.",
    signature=("immedr", "rfv1"),
    other_columns=("year", *_CODES, *_REASONS, *_MEASURES.values()),
    reader=_reader,
    studies_only=True,
    stratum=_year,
    shares_beside_test=(0.95, 0.05, 0.0),
)
