"""Cells as people type them, read into the values of a triage row. A ValueError says what is wrong with a cell."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any

from pocketlm.tasks.base import Split
from pocketlm.tasks.cells import ROLES
from pocketlm.tasks.table_parts import column_key
from pocketlm.tasks.tables import cell_text
from pocketlm.tasks.triage.answer import EMERGENCY, ROUTINE, UNKNOWN, URGENT
from pocketlm.tasks.triage.record import NOT_GIVEN, RESPONSIVENESS
from pocketlm.tasks.triage.vitals import POSSIBLE


def _spellings[T](meanings: Mapping[T, str]) -> dict[str, T]:
    return {column_key(word): meaning for meaning, words in meanings.items() for word in words.split(",")}


ESI_LEVELS = {1: EMERGENCY, 2: EMERGENCY, 3: URGENT, 4: ROUTINE, 5: ROUTINE}
_LEVEL_WORDS = {
    EMERGENCY: "emergency,emergent,immediate,resuscitation",
    URGENT: "urgent",
    ROUTINE: "routine,non urgent,less urgent,semi urgent",
}
_SCALES = ("esi", "esi level", "ktas", "ctas", "level", "triage level", "acuity")
LEVEL_SPELLINGS = {
    **{word: level for level, words in _LEVEL_WORDS.items() for word in words.split(",")},
    **{f"{scale} {number}": level for scale in _SCALES for number, level in ESI_LEVELS.items()},
}
_LEVELS = {column_key(phrase): level for phrase, level in LEVEL_SPELLINGS.items()}
_SEXES = _spellings({"female": "female,f,woman,girl", "male": "male,m,man,boy", None: "other,x,u,nonbinary,intersex"})
_AMBULANCE = _spellings(
    {True: "yes,y,true,t,1,x,ambulance,ems,helicopter", False: "no,n,false,f,0,walk in,walked,car,self,other"}
)
_AVPU = _spellings(
    {"alert": "a,awake", "voice": "v,verbal", "pain": "p,responds to pain", "unresponsive": "u,unconscious"}
)
_AVPU |= _spellings({name: f"{name},{phrase}" for name, phrase in RESPONSIVENESS.items()})
_MISSING = _spellings({None: f",{NOT_GIVEN}"})

_YEARS_PER_UNIT = _spellings(
    {
        1.0: ",y,yr,yrs,year,years,yo,years old,year old",
        1 / 12: "mo,mos,mth,mths,month,months,months old,month old",
        7 / 365.25: "w,wk,wks,week,weeks,weeks old,week old",
        1 / 365.25: "d,day,days,days old,day old",
    }
)
_SCALE_OF_UNIT = _spellings(
    {"": ",deg,degrees", "c": "c,oc,deg c,degrees c,celsius", "f": "f,of,deg f,degrees f,fahrenheit"}
)
_PER_MINUTE = (
    "",
    "bpm",
    *(what + per for what in ("", "b", "beats", "breaths") for per in ("min", "permin", "perminute")),
)
# What may follow a number, in its cell or in its header, as `column_key` spells it.
UNITS: dict[str, tuple[str, ...]] = {
    "age": tuple(_YEARS_PER_UNIT),
    "temperature_c": tuple(_SCALE_OF_UNIT),
    "heart_rate": _PER_MINUTE,
    "respiratory_rate": _PER_MINUTE,
    "systolic_bp": ("", "mmhg"),
    "diastolic_bp": ("", "mmhg"),
    "spo2": ("", "percent", "pct", "ra", "onra", "roomair", "onroomair"),
    "pain": ("", "10", "010", "of10", "outof10"),
}
_QUANTITY = re.compile(r"([-+]?(?:\d{1,9}(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d\d?)?)(?![\d.,]|\s*-\s*\d)(.*)", re.DOTALL)


def celsius(fahrenheit: float) -> float:
    return round((fahrenheit - 32) / 1.8, 1)


def is_missing(cell: Any) -> bool:
    return column_key(cell_text(cell)) in _MISSING


def read_value(name: str, cell: Any, unit: str = "") -> Any:
    """The value of a field in record.FIELDS other than the complaint, or None. `unit` is the header's."""
    if is_missing(cell):
        return None
    if name == "sex":
        return _choice(cell, _SEXES, "female or male")
    if name == "ambulance":
        return _choice(cell, _AMBULANCE, "yes or no")
    if name == "responsiveness":
        return _choice(cell, _AVPU, "alert, voice, pain or unresponsive (A, V, P or U)")
    number, own_unit = _quantity(cell, UNITS[name])
    if name == "age":
        return number * _YEARS_PER_UNIT[own_unit or unit]
    if name == "temperature_c":
        low, high = POSSIBLE[name]
        scale = _SCALE_OF_UNIT[own_unit] or ("f" if low <= celsius(number) <= high else _SCALE_OF_UNIT[unit])
        return celsius(number) if scale == "f" else number
    if name == "spo2" and 0 < number <= 1 and "%" not in cell_text(cell):
        return round(number * 100, 1)  # a spreadsheet stores 97% as 0.97
    return number


def read_pressure(cell: Any) -> dict[str, float | None]:
    if is_missing(cell):
        return {}
    systolic, slash, diastolic = cell_text(cell).partition("/")
    if not slash:
        raise ValueError("is not a pressure such as 120/80")
    palpated = column_key(diastolic) in ("p", "palp")
    return {
        "systolic_bp": read_value("systolic_bp", systolic),
        "diastolic_bp": None if palpated else read_value("diastolic_bp", diastolic),
    }


def read_level(cell: Any) -> str | None:
    text = cell_text(cell)
    if text.upper() == UNKNOWN:
        return UNKNOWN
    if is_missing(text):
        return None
    numbered = re.fullmatch(r"([1-5])(?:[.,]0+)?(?:\W+([^\W\d].*))?", text)  # 2, 2.0 or "2 - Emergent"
    if numbered and _LEVELS.get(column_key(numbered[2] or "")) in (None, ESI_LEVELS[int(numbered[1])]):
        return ESI_LEVELS[int(numbered[1])]
    return _choice(text, _LEVELS, "EMERGENCY, URGENT, ROUTINE or ESI 1-5")


def read_role(cell: Any) -> Split | None:
    return None if is_missing(cell) else _choice(cell, ROLES, "train, validation or test")


def _choice[T](cell: Any, meanings: Mapping[str, T], expected: str) -> T:
    key = column_key(re.sub(r"^(\d)[.,]0+$", r"\1", cell_text(cell)))
    if key not in meanings:
        raise ValueError(f"is not {expected}")
    return meanings[key]


def _quantity(cell: Any, units: tuple[str, ...]) -> tuple[float, str]:
    text = unicodedata.normalize("NFKC", cell_text(cell)).replace("−", "-").lower()
    match = _QUANTITY.fullmatch(text)
    if not match or column_key(match[2]) not in units:
        raise ValueError("is not a number in a unit that fits")
    return float(match[1].replace(",", ".")), column_key(match[2])
