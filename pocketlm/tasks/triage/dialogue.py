"""A conversation about one patient. Where a message could add or replace, it adds: nothing said is lost by a guess."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from pocketlm.tasks.base import Case
from pocketlm.tasks.dialogue import Dialogue, Move
from pocketlm.tasks.triage.rules import review
from pocketlm.tasks.triage.rules.cutting import cut
from pocketlm.tasks.triage.rules.text_vitals import read_vitals


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text.replace("'", "['’]"), re.IGNORECASE | re.DOTALL)


_POLITE = (
    r"(?:hi|hello|hey|there|good (?:morning|afternoon|evening)|thanks?|thank you|ok(?:ay)?|bye|goodbye|cheers"
    r"|how are you)\b[\s,.!?]*"
)
_ANOTHER = r"(?:new|next|another|different|second) (?:patient|pt|case|person)\b"
_RESTART = _pattern(
    rf"(?:{_POLITE}|now,? )*(?:(?:i have |i've got |this is |here is )?(?:an? )?{_ANOTHER}"
    r"|start (?:over|again)|/?reset|/clear|/new)"
    r"(?:,? please)?(?: *$| *[:,.;!\n-][\s:,.;!-]*| (?=\d))"
)
_UNDO = _pattern(r"/?(?:undo|(?:ignore|forget|scratch) that)[.!]*")
_PLEASANTRY = _pattern(rf"(?:{_POLITE})+")
_REPLACE = _pattern(r"correction\b(?!.*\b(?:also|too|as well)\b)")
_CORRECTING = _pattern(r"(?:(?:correction|actually|sorry|oops|wait|i meant|my mistake|no(?=,))\b[\s:,.-]*)+")
_PHRASE = r"(?:[^,.;!?]|(?<=\d)\.(?=\d)){1,60}"
_SWAPS = (
    _pattern(rf"(?P<right>{_PHRASE}?),? (?:and )?not (?P<wrong>{_PHRASE})[.!]?"),
    _pattern(rf"(?:it's |it is )?not (?P<wrong>{_PHRASE}?)(?:,? but|,) (?P<right>{_PHRASE})[.!]?"),
)
_DENIAL = _pattern(rf"(?:\w+(?:'s| is| has)? )?(?:no|(?:do|does)(?:n't| not) have(?: any)?) (?P<wrong>{_PHRASE})[.!]?")
_WRONG_NUMBER = _pattern(r",? not \d+(?:[./]\d+)?\W*$")
_LEAD_IN = _pattern(r"^(?:(?:it's|it is|it was|in|on|the|my|his|her|their|an?) )+")
_WHO = _pattern(r"(?:\W|\b(?:s?he|i|it|my|our|is|am|a|s|m|patient|dad|mum|mom|father|mother|son|daughter)\b)*")
_BARE = _pattern(r"(?:\W|\b(?:s?he|i|it|his|her|my|the|is|was|am|s|m|has|a|and|only)\b)*")
_SPEAKER = _pattern(r"\bi(?:'?m| am) \d")
_QUESTION = _pattern(
    r"(?:what|who|how|why|where|should|can|could|do|are|is)\b(?!.*\b(?:s?he|his|her|my)\b)[^\d.,;]{,40}\?"
)
_CONTINUES = _pattern(
    r"\b(?:s?he|they|it|his|her|their|i|my|since|for|also|now|still|no|not|yes|worse|better|started|ago)\b|\d"
)


class TriageDialogue(Dialogue):
    subject, restart = "patient", "new patient"
    welcome = "Describe one patient: what is wrong, since when, and their age if you know it."
    help = (
        'Further messages add to the case. To put one right: "actually she is 17, not 70", "undo", or "correction: ..."'
        ' in place of the last message. "new patient" starts again.'
    )
    examples: Sequence[str] = (
        "My dad has chest pain that spreads to his left arm",
        "My 4 year old has been vomiting since last night and won't drink",
        "I've had a runny nose and a mild sore throat for two days",
    )
    fields: Mapping[str, str] = {
        "age": "Age (years, or e.g. 6 months)",
        "temperature": "Temperature (°C or °F)",
        "heart_rate": "Pulse (a minute)",
        "respiratory_rate": "Breaths (a minute)",
        "bp": "Blood pressure (e.g. 120/80)",
        "spo2": "Oxygen (%)",
    }

    def read(self, message: str, earlier: Sequence[str]) -> Move:
        if restart := _RESTART.match(message):
            return Move("restart", message[restart.end() :])
        if _UNDO.fullmatch(message):
            return Move("undo")
        if _PLEASANTRY.fullmatch(message):
            return Move("pleasantry")
        marker = _CORRECTING.match(message)
        text = message[marker.end() :] if marker else message
        if marker or _WRONG_NUMBER.search(text):
            move = _new_readings(text, earlier) or _swap(text, earlier) or _denial(text, earlier)
            # "Actually he is blue, not moving" looks like a correction, and is a red flag.
            if move and _flags(text) <= _flags(". ".join([*move.earlier, move.text])):
                return move
        replaces = _REPLACE.match(message)
        return Move(
            "replace" if replaces else "add",
            text if replaces else message,
            continues=bool(_CONTINUES.search(message)) and not _QUESTION.fullmatch(message),
            may_be_another=bool(earlier and re.search(_ANOTHER, message, re.IGNORECASE)),
        )

    def is_only_background(self, text: str) -> bool:
        ages = [reading.span for reading in read_vitals(text) if reading.name == "age"]
        return bool(ages) and _WHO.fullmatch(cut(text, ages)) is not None


def _flags(text: str) -> set[str]:
    return set(review(Case("", text)).flags)


def _new_readings(text: str, earlier: Sequence[str]) -> Move | None:
    text = _WRONG_NUMBER.sub("", text)
    readings = read_vitals(text)
    # "Oxygen is 97 now, on the mask" and "her brother is 5" leave the earlier figure true.
    if not _BARE.fullmatch(cut(text, [reading.span for reading in readings])):
        return None
    if _SPEAKER.match(text) and not any(map(_SPEAKER.search, earlier)):  # "I'm 30", from a baby's parent
        return None
    names = {reading.name for reading in readings}
    stale = [[reading.span for reading in read_vitals(said) if reading.name in names] for said in earlier]
    times_said = Counter(reading.name for said in earlier for reading in read_vitals(said))
    if not any(stale) or any(times_said[name] > 1 for name in names):  # which of several is meant is a guess
        return None
    return Move("correct", text, tuple(cut(said, spans) for said, spans in zip(earlier, stale, strict=True)))


def _swap(text: str, earlier: Sequence[str]) -> Move | None:
    match = next(filter(None, (swap.fullmatch(text) for swap in reversed(_SWAPS))), None)
    # "Not drinking" and its like are symptoms.
    if not match or re.match(r"\s*(?:\S*ing\b|$)", match["wrong"]):
        return None
    right, wrong = (_LEAD_IN.sub("", match[part].strip()) for part in ("right", "wrong"))
    if len(right.split()) > len(wrong.split()) + 1:  # a sentence, which cannot stand in a phrase's place
        return _with(earlier, wrong, "", right)
    return _with(earlier, wrong, right, "")


def _denial(text: str, earlier: Sequence[str]) -> Move | None:
    match = _DENIAL.fullmatch(text)
    return _with(earlier, _LEAD_IN.sub("", match["wrong"].strip()), "", text) if match else None


def _with(earlier: Sequence[str], wrong: str, right: str, added: str) -> Move | None:
    """None unless `wrong` was said, and in one place only."""
    places = [
        (at, found)
        for at, said in enumerate(earlier)
        for found in re.finditer(rf"(?i)(?<!\d[./])\b{re.escape(wrong)}\b(?![./]\d)", said)
    ]
    if len(places) != 1:
        return None
    [(at, found)] = places
    said = earlier[at]
    mended = said[: found.start()] + right + said[found.end() :] if right else cut(said, [found.span()])
    mended = re.sub(r"\b([^\W\d]+) \1\b", r"\1", mended)  # "left knee" for "right" in "right knee"
    return Move("correct", added, (*earlier[:at], mended, *earlier[at + 1 :]))
