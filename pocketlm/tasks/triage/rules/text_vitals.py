"""Vital signs and age, read from free text.

Patterns are kept as strings: `re` compiles each on first use, so a text without digits pays for few of them.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pocketlm.tasks.triage.rules.words import NUMBER_WORDS


class Reading(NamedTuple):
    name: str  # a name in record.FIELDS, "gcs" or "glucose_mmol"
    value: float  # in °C, years or mmol/L, however it was written
    span: tuple[int, int]  # of the value with its label and unit


_NUMBER = r"\d{1,4}(?:\.\d+|,\d(?!\d))?+"
_LABELS = {
    "spo2": r"s[pa][o0][2₂]|(?:o[2₂]|oxygen)(?: sat\w*| levels?)?|sats?|satting|saturat\w+|pulse ox\w*|oximeter",
    "temperature_c": r"temp(?:erature)?s?|fevers?|febrile|pyrexial?|thermometer|t ?max|bt|t",
    "heart_rate": r"pulse(?: rate)?|heart ?(?:rate|beat)|heart is (?:beat|rac|go)ing|(?:tachy|brady)cardi[ac]|hr|pr|p",
    "respiratory_rate": r"(?:resp\w*|breathing) rate|resps?|respirations?|rr",
    "systolic_bp": r"(?:blood )?pressure|[sn]?bp|b/p|systolic",
    "gcs": r"gcs|glasgow coma (?:scale|score)",
    "glucose_mmol": r"(?:sugars?|glucose)(?: levels?)?|bgl?|bsl|cbg|bm",
}
_LINKS = (
    r"(?:[ :=~(]|-(?= )|(?<! )-|\b(?:is|was|are|were|of|at|to|has|been|now|only|just|still|about|around|over|above"
    r"|under|below|up|down|reads?|reading|says|shows|showing|hit|reached|spiked|dropped|dropping|fell|gone|high|low"
    r"|in the|as|today)\b){0,12}+"
)
_DEGREES = r"(?:[°º]|deg(?:rees?)?\b)"
_SCALE = r"(?:c|f|celsius|centigrade|fahrenheit)\b(?!/)"
_UNIT = (
    rf"{_DEGREES}(?: ?{_SCALE})?|{_SCALE}|%|percent|bpm|mm ?hg|mmol(?:/l)?|mg/dl|/ ?min|(?:beats|breaths) \w+ min\w*"
)
_LABELLED = (
    rf"(?<![\w'’/])(?:{'|'.join(f'(?P<{name}>{label})' for name, label in _LABELS.items())}){_LINKS}"
    rf"(?P<number>-?{_NUMBER})(?P<second> ?(?:/|over) ?(?P<lower>\d{{1,4}}+))?(?: ?(?P<unit>{_UNIT}))?"
)
_UNLABELLED = (
    rf"(?<![\w./,])(?P<number>{_NUMBER})(?P<second>/(?P<lower>\d{{1,3}}))? ?(?:"
    rf"(?P<temperature_c>{_DEGREES}(?: ?{_SCALE})?|{_SCALE}|(?=fever|temp))|(?P<heart_rate>bpm|beats (?:a|per) min\w*)"
    r"|(?P<respiratory_rate>breaths(?: a | per |/)min\w*)|(?P<systolic_bp>mm ?hg)"
    r"|(?P<spo2>% ?(?:on )?(?:ra|room air|air|sats?|spo2|oxygen sat\w*)\b))"
)
# What follows a duration, a dose, a date, a time or a count.
_OTHER_QUANTITY = (
    r"(?: ?(?:-|to|or) ?\d+)?[ -]?(?:(?:sec(?:ond)?|min(?:ute)?|hour|day|night|week|wk|month|year|yr|time|litre|liter"
    r"|unit|dose|tablet|pill|spoon|point|lb)s?|hrs|h|hr(?![ :=]*\d)|d|x|yo|y/o|mg|mcg|g|kg|ml|l|lpm|cm|mm|am|pm|st|nd"
    r"|rd|th|jan\w*|feb(?:ruary)?|march|april|may|june|july|aug\w*|sept\w*|oct\w*|nov\w*|dec(?:ember)?|out of 10)\b"
    r"|[:/]\d|\d|\+"
)
_SURROUNDINGS = r"\b(?:outside|outdoors|weather|heat|heatwave|oven|water|bath|room(?! air)|angle|bends?|bent|flex\w*)\b"
_EXERCISE = r"[^.,;]{0,12}\b(?:when|while|during|on) [^.,;]{0,12}(?:run|jog|exercis|train|work(?:ing)? ?out|cycl)"
_BODY_CELSIUS = (34, 43)

_COUNT = rf"\d{{1,3}}(?:[.,]\d)?|(?:\w+ty[ -])?(?:{'|'.join(NUMBER_WORDS)})|an?"
_PER_YEAR = {"y": 1, "m": 12, "w": 52, "d": 365, "h": 8760}
_PERIOD = r"(?:year|yr|month|mth|mo|week|wk|day|hour)s?|[ymwd]"
_AGED_THINGS = r"(?:cut|wound|burn|rash|bruise|bite|injury|scar|tattoo|piercing|leftover|food|rice|pupp|kitten|house)"
_AGES = (
    rf"\b(?P<count>{_COUNT})[ -]?(?P<period>{_PERIOD})(?:,? (?:and )?\w+ (?:month|week|day)s?)?[ -](?:old|of age)\b"
    rf"(?! {_AGED_THINGS})",
    r"\b(?P<count>\d{1,3})[ -]?(?P<period>y[/.]?o|[mwd]/o|wo)[mf]?\b",
    r"(?:^|(?<=[(\n])|(?<=[.,] )|(?<=pt ))(?P<count>[1-9]\d?) ?(?P<period>mo|wk)?(?:(?-i:[MF])|male|female)\b(?!/)",
    r"^(?P<count>[1-9]\d?)(?P<period>mo|wk|)(?:[mf]\b|(?<!\d)\b)",
    r"(?:(?<!at )(?<!since )(?<!the )\baged?:?|\b(?:baby|infant|son|daughter)(?:,| is|['’]s)?(?: only| just)?(?= \w+ "
    rf"[wmd])|\bborn) (?P<count>{_COUNT})\b(?: (?P<period>{_PERIOD})\b)?"
    r"(?! (?:preg|early|prem|late|overdue|into))(?(period)|(?<=\d)(?<![bB]orn \d)(?<![bB]orn \d\d))",
    r"\b(?:i['’]?m|i am|s?he['’]s|s?he is|who is) (?P<count>\d{1,3})(?P<period>)(?=,|\.(?!\d)| and| with|$)",
)
_AGE_WORDS = {"newborn": 0.02, "neonate": 0.02, "infant": 0.5, "baby": 0.5, "toddler": 2}
_AGE_WORD = rf"(?:^|\b(?:my|our|the) )({'|'.join(_AGE_WORDS)})\b"
_UNBORN = (
    r"pregnan|\b(?:expecting|unborn|trimester|contractions|waters? (?:\w+ )?broke"
    r"|baby(?:['’]s| is| was)? due(?! (?:a|for|to|his|her)\b))"
)


def read_vitals(text: str) -> list[Reading]:
    """Every reading in the text. One with a label is returned even when no patient could have it."""
    signs = list(_signs(text)) if re.search(r"\d", text) else []
    return signs + _ages(text, taken={place for sign in signs for place in range(*sign.span)})


def _signs(text: str) -> Iterator[Reading]:
    taken: set[int] = set()
    for pattern in (_LABELLED, _UNLABELLED):
        for match in re.finditer(pattern, text, re.IGNORECASE):
            if match.start("number") not in taken and (readings := _interpret(match, labelled=pattern is _LABELLED)):
                taken.update(range(*match.span()))
                yield from readings


def _interpret(match: re.Match[str], *, labelled: bool) -> list[Reading]:
    groups = match.groupdict()
    name = next(name for name in _LABELS if groups.get(name) is not None)
    label, unit = (groups[name].lower(), (groups["unit"] or "").lower()) if labelled else ("", groups[name].lower())
    value, lower = float(groups["number"].replace(",", ".")), groups["lower"]
    before, after = match.string[max(0, match.start() - 25) : match.start()], match.string[match.end() :][:45]
    if not unit and re.match(_OTHER_QUANTITY, after, re.IGNORECASE):
        return []
    if name == "systolic_bp":
        return _pressure(match, label, value)
    if name == "temperature_c":
        fahrenheit = "f" in unit or (value >= 68 and "c" not in unit)
        celsius = round((value - 32) / 1.8, 1) if fahrenheit else value
        bodily = _BODY_CELSIUS[0] <= celsius <= _BODY_CELSIUS[1]
        if lower or (
            not (label and 25 <= celsius <= 43) and re.search(_SURROUNDINGS, f"{before} {after[:15]}", re.IGNORECASE)
        ):
            return []
        if not bodily and (len(label) < 3 or (abs(value) < 20 and not unit and not label.startswith("temp"))):
            return []
        value = celsius if celsius <= _BODY_CELSIUS[1] + 2 or "f" in unit else value
    elif name == "glucose_mmol":
        if label == "bm" and value.is_integer() and not unit:  # also "bowel movements"
            return []
        value = round(value / 18, 1) if "mg" in unit or (value > 35 and "mmol" not in unit) else value
    elif not _is_plain_reading(name, label, value, unit, before, after) or (lower and (name, lower) != ("gcs", "15")):
        return []
    return [Reading(name, value, match.span())]


def _pressure(match: re.Match[str], label: str, value: float) -> list[Reading]:
    lower = match["lower"]
    if lower is None:  # a bare "pressure" may be an eye's or a chest's
        return [] if label in ("", "pressure") or 0 < value < 40 else [Reading("systolic_bp", value, match.span())]
    if 0 < value <= 31 and int(lower) <= 31:  # a pain score or a date
        return []
    return [Reading("systolic_bp", value, match.span()), Reading("diastolic_bp", int(lower), match.span("second"))]


def _is_plain_reading(name: str, label: str, value: float, unit: str, before: str, after: str) -> bool:
    """False where a short label has its other meaning."""
    if name == "gcs":
        return 3 <= value <= 15
    if name == "spo2":  # oxygen is also given, in litres or at up to 60%
        given = re.search(r"\bon $", before, re.IGNORECASE) and value <= 60
        return not given and (unit in ("%", "percent") or not label or value >= (60 if label == "sat" else 20))
    if name == "heart_rate":
        hours = label == "hr" and value < 60 and re.search(r"\b(?:[12]|an) ?$", before, re.IGNORECASE)
        unlikely = label in ("p", "pr") and not 25 <= value <= 250
        return not (hours or unlikely or re.match(_EXERCISE, after, re.IGNORECASE))
    return True


def _ages(text: str, taken: set[int]) -> list[Reading]:
    """Stated ages, or else the age that a word such as "toddler" implies."""
    ages = []
    for pattern in _AGES if re.search(r"\d|\b(?:old|aged?|born|baby)\b", text, re.IGNORECASE) else ():
        for match in re.finditer(pattern, text, re.IGNORECASE):
            if match.start("count") not in taken:
                taken.add(match.start("count"))
                years = _count(match["count"]) / _PER_YEAR[(match["period"] or "y")[0].lower()]
                ages.append(Reading("age", years, match.span()))
    words = () if ages else re.finditer(_AGE_WORD, text.lower())
    born = (word for word in words if word[1] != "baby" or not re.search(_UNBORN, text, re.IGNORECASE))
    if word := next(born, None):
        ages.append(Reading("age", _AGE_WORDS[word[1]], word.span()))
    return ages


def _count(written: str) -> float:
    if written[0].isdecimal():
        return float(written.replace(",", "."))
    return sum(NUMBER_WORDS.get(word, 1) for word in re.split("[ -]", written.lower()))
