"""The user's own rows: text or fields, under our headers, common ones or those of a column map."""

from collections.abc import Iterable, Mapping
from typing import Any

from pocketlm.core.errors import InputError
from pocketlm.core.progress import say
from pocketlm.tasks.base import Case
from pocketlm.tasks.cells import listed, naming_cell, read_chat, read_id
from pocketlm.tasks.splits import OWN_PATIENT
from pocketlm.tasks.table_parts import Table, column_key, is_blank
from pocketlm.tasks.tables import cell_text
from pocketlm.tasks.triage.answer import OPENING, UNKNOWN, parse_answer
from pocketlm.tasks.triage.readers.layout import Cells, RowReader
from pocketlm.tasks.triage.readers.values import (
    UNITS,
    is_missing,
    read_level,
    read_pressure,
    read_role,
    read_value,
)
from pocketlm.tasks.triage.record import FIELDS, VITALS, record_case

# Our name, and the headers that mean it. Where a row has several, words are joined; else the first filled one wins.
_ALIASES = {
    "id": "id, case id, encounter id, visit id, stay id, record id",
    "group": "patient id, subject id, mrn",
    "split": "split",
    "label": "label, triage level, level, urgency, esi, esi level, acuity, triage category, urgency category, triage",
    "answer": "raw output, output, answer, response, completion",
    "messages": "messages",
    "text": "symptom description, input, text, case text, prompt, description, narrative, triage note, triage notes,"
    " symptoms, notes, note",
    "vitals": "vitals, vital signs",
    "complaint": "complaint, chief complaint, presenting complaint, reason for visit, cc",
    "age": "age, patient age, age in",
    "sex": "sex, gender",
    "ambulance": "ambulance, by ambulance, arrived by ambulance, arrival by ambulance, ems",
    "responsiveness": "responsiveness, avpu, consciousness, level of consciousness, mental status",
    "temperature_c": "temperature, temp, body temperature, bt",
    "heart_rate": "heart rate, hr, pulse, pulse rate",
    "respiratory_rate": "respiratory rate, rr, resp rate, resp, respirations, respiration rate, breathing rate",
    "systolic_bp": "systolic bp, sbp, systolic, systolic blood pressure, bp systolic, bp sys, sys bp",
    "diastolic_bp": "diastolic bp, dbp, diastolic, diastolic blood pressure, bp diastolic, bp dia, dia bp",
    "bp": "bp, blood pressure, bp mmhg, blood pressure mmhg",
    "spo2": "spo2, sp02, o2 sat, sao2, sats, saturation, oxygen saturation, o2 saturation, oxygen, o2,"
    " oxygen level, spo2 level",
    "pain": "pain, pain score, pain scale, pain level, nrs",
}
# Column key to our name and the unit that the header states: "Age (months)" is ("age", "months").
HEADERS = {
    column_key(alias) + unit: (name, unit)
    for name, aliases in _ALIASES.items()
    for alias in aliases.split(",")
    for unit in UNITS.get(name, ("",))
}
_INPUTS = ("text", "messages", "bp", *FIELDS)
_WORDS = ("complaint", "messages", "text", "vitals")  # joined in this order
_FOR_TRAINING = ("label", "answer", "split")


def check_column_map(columns: Mapping[str, str]) -> None:
    for name, header in columns.items():
        if name not in _ALIASES:
            raise InputError(f"the column map names {name!r}, which is not one of: {', '.join(_ALIASES)}")
        if not header.strip():
            raise InputError(f"the column map gives no header for {name}")


def has_labelled_cases(table: Table) -> bool:
    names = {HEADERS[key][0] for key in table.keys & HEADERS.keys()}
    return "label" in names and not names.isdisjoint(_INPUTS)


def plain_reader(table: Table, columns: Mapping[str, str], *, predicting: bool) -> tuple[RowReader, int]:
    """The reader, and how many rows at the top belong to the header.

    When `predicting`, levels and answers are not read, and an odd cell beside a complaint costs only a note.
    """
    headers = _headers(table, columns)
    if not any(headers[key][0] in _INPUTS for key in table.keys & headers.keys()):
        raise InputError(
            f"{table.path}: no column holds a case. Found {listed(table.headers)}; expected text (or"
            f" symptom_description, input, messages), or some of {', '.join(FIELDS)}."
            " A column map can name other headers."
        )
    units = _units_row(table, headers)
    headers |= {key: (headers[key][0], unit) for key, unit in units.items() if unit}
    ignored = _FOR_TRAINING if predicting else ()
    rank = {key: index for index, key in enumerate(headers) if headers[key][0] not in ignored}
    spelled = {column_key(header): header for header in table.headers}
    # Nobody expects a prediction to read the level, but "response" may be the patient's.
    accounted = {"", *headers} - ({"response"} - rank.keys())

    def name_unread(keys: Iterable[str]) -> None:
        if unread := [key for key in keys if key not in accounted]:
            accounted.update(unread)
            say(
                f"{table.path}: columns not read: {listed([spelled.get(key, key) for key in unread])}. To read one,"
                " name it in the column map (--column NAME=HEADER, or data.columns in a recipe)."
            )

    def read(cells: Cells, ordinal: str) -> Case:
        cells = _flattened(cells, headers)
        name_unread(cells)  # JSON rows can bring keys of their own
        values: dict[str, Any] = {}
        words: dict[str, list[str]] = {name: [] for name in _WORDS}
        problems: dict[str, str] = {}
        answered = any(
            headers[key][0] == "answer" and not is_blank(cells[key]) for key in cells.keys() & headers.keys()
        )
        for key in sorted(cells.keys() & rank.keys(), key=rank.__getitem__):
            name, unit = headers[key]
            if name in values or is_blank(cells[key]):
                continue
            try:
                with naming_cell(spelled.get(key, key), cells[key]):
                    found = _read_cell(name, cells[key], unit)
            except ValueError as error:
                if not predicting or name in ("complaint", "messages", "text"):
                    raise
                problems[str(error)] = name
                continue
            text = found.pop("words", "")
            if text and not _is_formatted_example(key, text, words["messages"] + words["text"], answered=answered):
                words[name].append(text)
            values = {name: value for name, value in found.items() if value not in (None, "")} | values
        parts = list(dict.fromkeys(text for texts in words.values() for text in texts))
        told = [text for text in parts if not is_missing(text)]
        if problems and not told:
            raise ValueError(next(iter(problems)))
        if predicting:
            values.pop("answer", None)  # a chat's last turn
        has_fields = not values.keys().isdisjoint(FIELDS)
        text = ". ".join(told if told or has_fields else parts[:1])
        return _case(values | {"complaint": text} if words["complaint"] else values, text, problems, ordinal)

    name_unread(spelled)
    return read, 1 if units else 0


def _flattened(cells: Cells, headers: Mapping[str, tuple[str, str]]) -> Cells:
    """The row with the readings of a `vitals` object among its own cells."""
    for key, cell in cells.items():
        if isinstance(cell, dict) and key in headers and headers[key][0] == "vitals":
            own = {name: value for name, value in cells.items() if name != key and not is_blank(value)}
            return {column_key(name): value for name, value in cell.items()} | own
    return cells


def _is_formatted_example(key: str, text: str, earlier: list[str], *, answered: bool) -> bool:
    """Training files often repeat the case in `text` or `prompt`, with its instruction and even its answer."""
    if key not in ("text", "prompt") or not earlier:
        return False
    return OPENING in text or (answered and earlier[0] in text)


def row_id(cells: Cells, columns: Mapping[str, str], ordinal: str) -> str:
    """The id of a row that could not be read."""
    aliases = [columns.get("id", "id"), *_ALIASES["id"].split(",")]
    ids = (cells.get(column_key(alias)) for alias in aliases)
    return next((str(cell).strip()[:100] for cell in ids if not is_blank(cell)), ordinal)


def _headers(table: Table, columns: Mapping[str, str]) -> dict[str, tuple[str, str]]:
    """HEADERS, with the user's own in place of ours for each name that the column map settles in this file."""
    mapped = {column_key(header): name for name, header in columns.items() if column_key(header) in table.keys}
    standard = {HEADERS[key][0] for key in table.keys & HEADERS.keys()}
    # One map serves every file of a run, and so meets files of free text that it was not written for.
    if mapped or standard.isdisjoint(("text", "messages")):
        for name, header in columns.items():
            if name in _INPUTS and name not in standard and column_key(header) not in mapped:
                raise InputError(
                    f"{table.path}: no column {header!r}, which is mapped to {name}. Found {listed(table.headers)}"
                )
    own = {key: (name, _stated_unit(name, columns[name])) for key, name in mapped.items()}
    return own | {key: value for key, value in HEADERS.items() if key not in own and value[0] not in mapped.values()}


def _units_row(table: Table, headers: Mapping[str, tuple[str, str]]) -> dict[str, str]:
    """The units by column key, where the first row holds units or dashes in place of numbers."""
    first = next(table.rows(), None)
    cells = {key: str(cell).strip() for key, cell in (first.cells if first else {}).items() if not is_blank(cell)}
    units = {key: column_key(cell) for key, cell in cells.items() if key in headers and headers[key][0] in UNITS}
    if any(unit not in UNITS[headers[key][0]] or unit == "10" for key, unit in units.items()):  # 10 is also a score
        return {}
    only_dashes = not any(map(column_key, cells.values()))
    return units if only_dashes or any(unit.isalpha() for unit in units.values()) else {}


def _stated_unit(name: str, header: str) -> str:
    last_word = column_key(header.replace("_", " ").replace("(", " ").strip().rpartition(" ")[2])
    unit = HEADERS.get(column_key(header), (name, last_word))[1]
    return unit if unit in UNITS.get(name, ()) else ""


def _read_cell(name: str, cell: Any, unit: str) -> dict[str, Any]:
    match name:
        case "id":
            return {name: read_id(cell)}
        case "text" | "complaint" | "vitals":
            return {"words": cell_text(cell)}
        case "answer":
            return {name: cell_text(cell)}
        case "group":
            return {name: None if is_missing(cell) else OWN_PATIENT + read_id(cell)}
        case "split":
            return {name: read_role(cell)}
        case "label":
            return {name: read_level(cell)}
        case "messages":
            return read_chat(cell)
        case "bp":
            return read_pressure(cell)
    return {name: read_value(name, cell, unit)}


def _case(values: Mapping[str, Any], text: str, problems: Mapping[str, str], ordinal: str) -> Case:
    """`problems` says what is wrong with each cell that was left out, and which of our names it had."""
    fields = {name: values[name] for name in FIELDS if name in values}
    label, answer = _level_and_answer(values.get("label"), values.get("answer"))
    if fields and label == UNKNOWN and not answer:
        label = None  # beside a patient's fields, "unknown" is a level that nobody recorded
    case_id = values.get("id", ordinal)
    rest: dict[str, Any] = {
        "label": label,
        "answer": answer,
        "group": values.get("group"),
        "split": values.get("split"),
        "notes": tuple(f"{problem} and was not used" for problem in problems),
    }
    if not fields:
        return Case(case_id, text, **rest)
    vital_lost = any(name in ("bp", "vitals", *VITALS) for name in problems.values())
    return record_case(case_id, fields | {"complaint": text}, vital_lost=vital_lost, **rest)


def _level_and_answer(label: str | None, answer: str | None) -> tuple[str | None, str | None]:
    if answer is None:
        return label, None
    stated = parse_answer(answer).label
    if stated is None and len(answer.split()) <= 2:
        with naming_cell("the answer", answer):
            stated, answer = read_level(answer), None  # a bare level is a label, not an answer to imitate
    if label and stated and label != stated:
        raise ValueError(f"the level is {label}, but the answer says {stated}")
    return label or stated, answer
