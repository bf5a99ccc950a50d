"""Twenty plain measures of how an English text is written."""

import math
import re
from statistics import fmean, pstdev

from pocketlm.tasks.prose import sentences, words

# Each is counted for every hundred words.
_PATTERNS = {
    name: re.compile(pattern, 0 if name == "acronyms" else re.IGNORECASE)
    for name, pattern in {
        "numbers": r"\d+(?:[.,]\d+)*",
        "acronyms": r"\b[A-Z]{2,}",
        "commas": ",",
        "brackets": r"\(",
        "questions": r"\?",
        "hyphens": r"\w-\w",
        "formulas": r"[$\\=^]",
        "links": r"https?://|www\.",
        "first person": r"\b(?:we|our|i|my)\b",
        "hedges": r"\b(?:may|might|could|possibly|perhaps|likely|suggests?|appears?)\b",
        "boasts": r"\b(?:novel|significantly|superior|extensive|outperforms?|state-of-the-art)\b",
        "contrasts": r"\b(?:however|but|although|whereas|yet|despite)\b",
        "passives": r"\b(?:is|are|was|were|been)\s+\w+ed\b",
    }.items()
}


def features(text: str) -> list[float]:
    found, lengths = words(text) or [""], [len(words(sentence)) for sentence in sentences(text)]
    return [
        math.log1p(len(found)),
        math.log1p(len(lengths)),
        math.log1p(fmean(lengths)),
        math.log1p(pstdev(lengths)),
        fmean(map(len, found)),
        fmean(len(word) > 8 for word in found),
        len(set(found)) / len(found),
        *(math.log1p(100 * len(pattern.findall(text)) / len(found)) for pattern in _PATTERNS.values()),
    ]
