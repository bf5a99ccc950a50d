"""Which ages a vital sign in free text is judged by: an age in the text need not be the patient's."""

import re
from collections.abc import Sequence
from functools import lru_cache

from pocketlm.tasks.triage.rules.danger import ASSUMED_AGE
from pocketlm.tasks.triage.rules.text_vitals import Reading

_REACH = 200  # characters before a reading in which its owner is looked for
_OWNER = (
    r"\b(?:(?P<writer>my (?:own |resting )?(?:pulse|heart|hr|bp|blood pressure|pressure|breathing|resp\w*|vitals"
    r"|temp\w*|sats|oxygen))|s?he|his|hers?|their|its|baby|infant|newborn|toddler|child|son|daughter|old)\b"
)
_SOMEONE_ELSE = (
    r"pregnan|\b(?:post ?partum|gave birth|giving birth|c[ -]section|caesarean|cesarean"
    r"|my (?:husband|wife|partner|(?:boy|girl)friend|dad|father|mum|mom|mother|sister|brother|gran(?:d?[mp]a|ny)?)"
    r"|i (?:feel|felt)(?! (?:like|that|his|her|the|s?he)\b)|i (?:fainted|collapsed|passed out|fell)"
    r"|i(?:['’]?m| am| was| got) (?:so |very |really )?(?:dizzy|faint|bleeding|breathless|weak|unwell|ill))\b"
)
_AS_OBJECT = r"\b(?:\w+ing(?: up)?|from|after|since|had|have|of|to|near)(?: (?:my|our|the|a|her|his|their))? $"
_OLD_SYMPTOM = r" (?:\w+ )?(?:cough|cold|\w*ache|pain|sprain|lump|swelling|sore|ulcer|blister|infection)s?\b"
_JOINING_WORD = r" (?:with|has|had|is|was|got|w|boy|girl|baby|male|female|son|daughter|infant|m|f)\b"


def ages_for(text: str, place: int, ages: Sequence[Reading]) -> list[float]:
    """The ages that the owner of the reading at `place` may have. In doubt, an adult's is among them."""
    near = text[max(0, place - _REACH) : place] + "".join(re.findall(r"^[^\d,.;]*", text[place : place + 20]))
    owners = [match["writer"] for match in re.finditer(_OWNER, near, re.IGNORECASE)]
    if owners and owners[-1]:
        return [age.value for age in ages if _is_the_writers(text, age)] or [ASSUMED_AGE]
    ages = [age for age in ages if not _dates_a_symptom(text, age)]
    doubt = not ages or _names_another(text) or any(_is_a_bystanders(text, age) for age in ages)
    return [age.value for age in ages] + [ASSUMED_AGE] * doubt


@lru_cache(maxsize=1)  # asked again for each reading of a text
def _names_another(text: str) -> bool:
    return bool(re.search(_SOMEONE_ELSE, text, re.IGNORECASE))


def _before(text: str, age: Reading) -> str:
    return text[max(0, age.span[0] - 30) : age.span[0]]


def _is_the_writers(text: str, age: Reading) -> bool:
    stated = _before(text, age) + text[slice(*age.span)]
    return bool(re.search(r"\bi(?:['’]?m| am) (?:an? )?\d[^,.;]*$", stated, re.IGNORECASE))


def _dates_a_symptom(text: str, age: Reading) -> bool:
    """As in "3 day old cough", but not in "my 3 day old has pain"."""
    after = text[age.span[1] : age.span[1] + 40]
    if age.value >= 1 or not re.search(
        r"^\w+[ -]?(?:day|week|wk|hour)s?[ -]old$", text[slice(*age.span)], re.IGNORECASE
    ):
        return False
    return bool(re.match(_OLD_SYMPTOM, after, re.IGNORECASE) and not re.match(_JOINING_WORD, after, re.IGNORECASE))


def _is_a_bystanders(text: str, age: Reading) -> bool:
    return bool(re.search(_AS_OBJECT, _before(text, age), re.IGNORECASE))
