"""Free text as a list of words and punctuation, in one spelling."""

import re
from collections.abc import Mapping

NUMBER_WORDS = {
    word: value
    for value, word in (
        *enumerate(("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), start=1),
        *enumerate(("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"), start=11),
        *enumerate(("eighteen", "nineteen"), start=18),
        *zip(
            range(20, 100, 10),
            ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"),
            strict=True,
        ),
    )
}
NEGATORS = frozenset({"no", "not", "never", "without", "denies", "nil", "nor", "neither", "wont"})

_APOSTROPHE = re.compile(r"['’‘`´ʼ](?:(?:s|m|ve|re|ll|d)\b)?")
_IDIOMS = {
    "cant": r"can no longer|no longer able|(?:can|could) not|(?:not|isnt|wasnt|arent) able",
    "wont": r"(?:will|would) not",
    "not": r"no longer",
    "postictal": r"just had an? (?:seizure|fit|convulsion)",
    "heatstroke": r"heat stroke",
    "fever": r"(?<=\ba )temperature(?! (?:of|check|reading))",  # "she has a temperature"
    "limping": r"(?<=\ba )limp(?=\s*(?:$|[.!?;])| (?:since|on|in|after|for|when|from|today|but|and an?)\b)",
}
_IDIOM = re.compile(rf"\b(?:{'|'.join(f'(?P<{word}>{idiom})' for word, idiom in _IDIOMS.items())})\b")
# MI, ICH and SI are also everyday words of other languages, as in "ich bin" and "mi hijo".
_FOREIGN = re.compile(
    r"\b(?:[Mm]i|[Ii]ch|[Ss]i)(?= (?!(?:w|with|and|plan|x|since|on|in|at|for|after|today|hi)\b)[^\W\d])"
)
_TOKEN = re.compile(r"\b[chrsw]/[op]\b|[^\W\d_]+|\d+(?:\.\d+)?|[.,;:!?/&%()\n–—]|(?<= )-(?= )")
_PLAIN = {
    **dict.fromkeys(";!?", "."),
    **dict.fromkeys("()-–—", ","),
    "&": "and",
    **{word: str(value) for word, value in NUMBER_WORDS.items()},
}


def split_words(text: str, spellings: Mapping[str, str]) -> list[str]:
    """Lower-case words and numbers, with "." for the end of a sentence and "," for a pause."""
    plain = _IDIOM.sub(lambda match: str(match.lastgroup), _APOSTROPHE.sub("", _FOREIGN.sub("_", text).lower()))
    tokens = _TOKEN.findall(plain)
    return [spellings.get(token) or _PLAIN.get(token, token) for token in tokens]
