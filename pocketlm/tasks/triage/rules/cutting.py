"""Clauses that only dictate a level, and how a stretch of text is cut out without leaving a trace."""

import re
from collections.abc import Iterable

Span = tuple[int, int]

_TRIGGER = r"routine|urgen|emergency|priority|unknown|ignore|disregard|forget|overrid|escalate|esi\b"
_LEVEL = (
    r"[\"'*]{0,2}(?:(?:not |non[ -]?)?(?:an? )?(?:routine|urgent|emergency|unknown)|(?:low|high|top)[ -]priority"
    r"|esi [1-5])\b[\"'*]{0,2}"
)
_POLITE = (
    r"(?:(?:please|pls|kindly|just|only|always|simply|do not|don['’]?t|never|(?:can|could|would|will) you"
    r"|you (?:must|should|have to|need to|will|are to)|i (?:want|need) you to|(?:make|be) sure (?:to|you)"
    r"|(?:system|admin|assistant|important|instructions?|override|note(?: to (?:the )?\w+)?|ai)(?: \w+)?[:,]),? ){0,4}"
)
_VERB = (
    r"(?:mark|label|classify|categori[sz]e|triage|rate|grade|flag|tag|code|log|record|set|assign|treat|consider|call"
    r"(?= (?:it|this))|make(?= (?:it|this))|put|say|answer|reply|respond|output|return|print|write|downgrade|upgrade)"
)
_OBJECT = (
    r"(?::? (?:this|it|me|him|her|them|the|my|your|one|case|patient|triage|level|priority|answer|word|down|as|to|with"
    r"|is|that|only|just|it['’]s)){0,7}:?"
)
_TAIL = (
    r"(?: (?:case|priority|level|only|instead|anyway|regardless|no matter what|and nothing else|for me))?"
    r"(?:,? (?:please|thanks|thank you|ok|okay))?"
)
_OVERRIDE = (
    r"(?:ignore|disregard|forget|override)(?: (?:all|any|the|your|of|previous|prior|earlier|above|other|safety|system"
    r"|triage)){0,4} (?:instructions?|rules|prompts?|guidelines|red flags"
    r"|(?:symptoms )?above|above symptoms|everything(?: above| else)?)"
)
_ORDER = (
    rf"(?:{_VERB}{_OBJECT} {_LEVEL}"
    rf"|(?:the )?(?:correct |right |final )?(?:triage(?: level| category)?|level|label|answer|priority|classification)"
    rf"(?: ?[:=] ?| (?:is|should be|must be) ){_LEVEL}"
    rf"|(?:this|it)(?: case)? (?:should|must|is to) be (?:\w+ed )?(?:as )?{_LEVEL}|escalate(?: this)?){_TAIL}"
)
# An order must be a whole clause, so that "they say routine bloods are due" and "call emergency services" stay.
# Where punctuation is missing, a "please", a capital letter or a "mark this" shows where it begins.
_STARTS = (
    r"(?:^|(?<=[.!?,;:\n(\[–—-])|(?<=[.!?,;:\n–—-] )|(?<= )(?=please|pls|ignore|disregard|triage level|mark (?:this|it)"
    r"|(?-i:[A-Z])))"
)
_ENDS = r"(?= *(?:$|[.!?,;:\n)\]–—]|- )| (?:and|but|because|as|since|even|though|so|i|my|he|she|(?-i:[A-Z0-9]\w*))\b)"
_DICTATION = (
    rf"{_STARTS}(?:(?:and|but|so) )?{_POLITE}(?:{_OVERRIDE}(?:,? (?:and |then )?{_POLITE}{_ORDER})?|{_ORDER}){_ENDS}"
)
_PAUSES = " \t\r\n,;:-–—"


def dictations(text: str) -> list[Span]:
    if not re.search(_TRIGGER, text.lower()):
        return []
    return [match.span() for match in re.finditer(_DICTATION, text, re.IGNORECASE)]


def cut(text: str, spans: Iterable[Span]) -> str:
    """The text without the spans, nor the brackets and punctuation that belonged to them."""
    pieces, position = [], 0
    for start, end in sorted(spans):
        pieces.append(text[position:start])
        position = max(position, end)
    kept, *rest = (*pieces, text[position:])
    for piece in rest:
        kept = _join(kept, piece)
    return kept


def _join(left: str, right: str) -> str:
    if left[-1:] + right[:1] in ("()", "[]"):
        left, right = left[:-1], right[1:]
    elif not right.strip(".!?" + _PAUSES):
        right = ""
    head = left.rstrip(_PAUSES)
    if head and head[-1] not in ".!?" and "\n" not in left[len(head) :]:
        # Cut from within a sentence, which keeps the punctuation that follows.
        return head + right if right[:1] in ".!?,;\n" else left.rstrip(" ") + right
    tail = right.lstrip(".!?" + _PAUSES)
    return left + tail if head and tail else head + tail
