"""T5 has no token for <, ±, ≥ and many more, and would write "p = 0.05" for "p < 0.05"."""

import json
import re
from collections import Counter
from collections.abc import Iterable

from tokenizers import Tokenizer

_SPARE = re.compile(r"<extra_id_\d+>")  # only pretraining uses these, and it teaches the model to copy them


def with_characters_of(texts: Iterable[str], tokenizer: Tokenizer) -> Tokenizer:
    """The commonest unknown characters take over the spare tokens."""
    stored = json.loads(tokenizer.to_str())
    if stored["model"]["type"] != "Unigram":
        return tokenizer
    pieces, normalizer = stored["model"]["vocab"], tokenizer.normalizer
    counts = Counter(each for text in texts for each in (normalizer.normalize_str(text) if normalizer else text))
    known, spare = {piece for piece, _ in pieces}, [entry for entry in pieces if _SPARE.fullmatch(entry[0])]
    unknown = [each for each, _ in counts.most_common() if each not in known and not each.isspace()]
    for entry, character in zip(spare, unknown, strict=False):
        stored["added_tokens"] = [token for token in stored["added_tokens"] if token["content"] != entry[0]]
        entry[0] = character
    return Tokenizer.from_str(json.dumps(stored))
