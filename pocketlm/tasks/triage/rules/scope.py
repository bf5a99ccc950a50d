"""Whether a finding is denied, or belongs to the past or to someone's family.

A cue counts only when nothing but known linking words stands between it and the finding. Any other wording leaves
the finding standing, since a missed emergency costs more than a false alarm.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pocketlm.tasks.triage.rules.words import NEGATORS

_WINDOW = 30  # words to either side; it bounds the work per finding

_LINK = (
    r"(?:(?:an?|any|the|my|his|her|their|of|to|for|in|(?:sign|symptom|episode|thought|plan|feeling)s?|evidence|talk"
    r"|history|hx|intent(?:ion)?|have|had|having|been|being|feel|felt|get(?:ting)?|got|gone|going|turn(?:ed|ing)"
    r"|look|seem|experienc(?:ed|ing)|current(?:ly)?|active(?:ly)?|new|recent|further|more|other|obvious|associated"
    r"|known|real(?:ly)?|actual(?:ly)?|longer|ever|severe|sudden|significant|major|acute|left|right|sided|very"
    r"|previous|prior|family|recurrent|multiple|[0-9]) ){0,5}"
)
# Words that open a new statement, and so end a list.
_STATEMENT = (
    r"(?:but|however|though|although|except|just|only|now|then|so|i|he|she|they|we|it|pt|patient|is|are|was|has|have"
    r"|had|with|reports?|c/o|complains|admits|endorses|states|presents|found|or|nor|and|no|not)"
)
_ITEM = rf"(?:(?!{_STATEMENT} )\w+ ){{1,4}}"
_SEPARATOR = r"(?:, (?:or |nor |and )?|or |nor |and |/ )"
_ITEMS = rf"(?:{_ITEM}{_SEPARATOR})+"
_ITEM_ENDS = r"(?:$|[,/\n]|or |nor |and )"

_NO = r"(?:no|nil|without|neither|not (?:have|had|having|got))"
_DENIES = r"(?:denies|negative for)(?: :)?"
_DENIED = rf"(?<!:) (?:{_NO}|{_DENIES}|not|never|nor|wont|(?<!not )ruled out|free of) {_LINK}$"
_DENIED_AFTER = (
    r"(?:(?:is|was|were|has|have|been|:) ){0,3}(?:ruled out|excluded|(?:absent|denies|negative) (?:$|[,\n]))"
    r"|: (?:no|none|nil) (?:$|[,\n])"
)
_UNTIL = r"(?:\w+ ){0,4}(?:until|till|like this|like it|(?:this|so|as) (?:bad|severe|strong|much)(?:ly)?) "

_COUNT = r"(?:\d+|a|an|a few|a couple of|several|many|some)"
_LONG_AGO = (
    rf"(?:(?:in|back in) (?:19|20)\d\d|(?:{_COUNT} )?(?:years?|yrs?|months?|weeks|decades?) (?:ago|back)|long ago"
    r"|last (?:year|month|spring|summer|autumn|fall|winter)|in the past(?! (?:\d|few|hour|day|week|half|couple))"
    r"|(?:as a|in) (?:child|kid|baby|teen|teenager|student|childhood)(?= (?:$|,|and|but))"
    r"|when (?:i|he|she) was (?:\d+|a|young|younger|little)|at (?:the )?age|at [3-9]\d(?= (?:$|,|and|but|so))"
    r"|in (?:my|his|her|their) (?:\d0 s|\w+ties|teens)|runs? in (?:the|my|our|his|her)|in (?:the|my|our) family) "
)
_HEDGE = r"(?:(?:about|around|over|nearly|almost|once|twice|back|attempt|(?:to|on) \w+|as an? \w+) ){0,3}"
_HISTORY = (
    r"(?<!hour)(?<!hours)(?<!hr)(?<!day)(?<!days)(?<!week)(?<!minute)(?<!min)(?<!recent) "
    rf"(?:(?:history|hx) of|h/o|pmhx?(?: :)?|fhx?(?: :)?|used to|died (?:of|from|after)|previous) {_LINK}$"
    rf"| {_LONG_AGO}(?:, )?(?:i|he|she|they|my \w+) (?:had|suffered|took|was|tried to) {_LINK}$"
)
# These can be said only of a named illness: "known epileptic, unresponsive" is happening now.
_ON_RECORD = (
    r" (?:history|hx|known|prior|past|(?<!year )(?<!years )(?<!yr )(?<!month )(?<!week )(?<!day )old"
    r"|post|s/p|survived|recover(?:ed|ing) from|(?:after|since|following|from|for"
    r"|about) (?:my|his|her|their)|(?:follow up|review|check up|checkup|rehab) (?:for|after|of|following)|risks? (?:of"
    r"|for)|chances? of|prevent(?:ing|ion of)?|avoid|in case of|(?:tablets|pills|medication|medicine|meds) for"
    r"|(?:read(?:ing)?|learn(?:ing)?|information|leaflet|essay|article) (?:about|on)|what (?:is|are|causes)"
    rf"|(?:spot|recognise|recognize)) (?:: )?{_LINK}$"
)
_RECORD_LIST = rf" (?:history|hx|h/o|pmhx?|fhx?|background) (?:: )?{_ITEMS}{_LINK}$"
_NOW = (
    r"(?:\w+ ){0,4}(?:now|today|tonight|currently|ongoing|this (?:morning|afternoon|evening)|last night|yesterday"
    r"|minutes?|mins?|hours?|hrs?) |.*\b(?:happening again|(?:same|it|so) again|(?:feels?|looks?) the same)"
)
_ONSET = r" (?:like|same as|another|started|began|since(?! (?:my|his|her|their) )) (?:\w+ ){0,2}$"


class Context(NamedTuple):
    """A finding and the rest of its sentence. Every word is followed by a space, and `before` also opens with one."""

    before: str
    finding: Sequence[str]
    after: str


def context(words: Sequence[str], start: int, end: int) -> Context:
    before = " ".join(["", *words[max(0, start - _WINDOW) : start], ""]).rpartition(" .")[2]
    after = " ".join([*words[end : end + _WINDOW], ""]).partition(". ")[0]
    return Context(before, words[start:end], after)


def is_negated(around: Context) -> bool:
    before, finding, after = around
    if finding[0] in NEGATORS or finding[0] == "cant":  # "no pulse" is itself the finding
        return False
    if re.match(_DENIED_AFTER, after):
        return True
    if NEGATORS.isdisjoint(before.split()) and not re.search("negative|ruled|free", before):
        return False
    if re.match(_UNTIL, " ".join([*finding[-2:], after])) or (" never " in before and after.startswith("before ")):
        return False
    return bool(re.search(_DENIED, before)) or _in_denied_list(before, after)


def _in_denied_list(before: str, after: str) -> bool:
    """After "no", only an "or" shows that a comma continues the list: "no appetite, vomiting blood" is two facts."""
    if re.search(rf" {_DENIES} {_ITEMS}{_LINK}$", before):
        return bool(re.match(_ITEM_ENDS, after))
    if not re.search(rf" (?:{_NO} {_ITEMS}|not {_ITEM}n?or ){_LINK}$", before):
        return False
    return bool(re.search(rf" (?:n?or|/) {_LINK}$", before) or re.match(rf"(?:, {_ITEM})*(?:, )?n?or ", after))


def is_history(around: Context, *, diagnosis: bool) -> bool:
    """`diagnosis` says that the finding is the bare name of an illness, as a medical record would list it."""
    before, _, after = around
    past = re.search(_HISTORY, before) or re.match(_HEDGE + _LONG_AGO, after)
    if diagnosis and not past:
        past = (
            re.search(_ON_RECORD, before)
            or re.match(rf"(?:and {_ITEM}|, ){_LONG_AGO}|(?:, )?(?:19|20)\d\d {_ITEM_ENDS}", after)
            or (re.search(_RECORD_LIST, before) and re.match(_ITEM_ENDS, after))
        )
    return bool(past) and not re.match(_NOW, after) and not re.search(_ONSET, before)
