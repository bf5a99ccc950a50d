"""Two ways in which a score can lie: training rows that repeat held-out ones, and inputs that give the label away."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np

from pocketlm.tasks import prose
from pocketlm.tasks.base import Case, Labels
from pocketlm.tasks.splits import OWN_PATIENT, SAME_TEXT

SAME_PATIENT, SAME_CASE, NEARLY_THE_SAME = "same patient", "same case", "nearly the same case"

MIN_MEASURES = 4  # fewer numbers than this cannot identify a visit
MIN_WORDS = 8  # two patients may well bring the same few words
MIN_WORD_OVERLAP = 0.8
_MAX_LOOKALIKES = 20  # keeps the work linear where many rows hold the same default values
# With 20 bands of 6 hashes, texts at the overlap limit share a band 99.8% of the time.
_BANDS, _HASHES_PER_BAND = 20, 6

_MIN_SPELLED_ROWS = 10  # of one label; fewer may be chance
_PHRASE_WORDS = 5
_MAX_TEMPLATES = 10
_MIN_PURITY = 0.98
_TEMPLATE_SAMPLE = 3000


def drop_leaks(train: Sequence[Case], held_out: Sequence[Case]) -> tuple[list[Case], dict[str, int]]:
    """The training cases that repeat no held-out case or patient, and how many were dropped for each reason."""
    reasons = dict(_text_leaks(train, held_out))
    for index, reason in _record_leaks(train, held_out):
        if reasons.get(index) != SAME_CASE:
            reasons[index] = reason
    patients = {_patient(case) for case in held_out if case.group}
    for index, case in enumerate(train):
        if _patient(case) in patients:
            reasons.setdefault(index, SAME_CASE if str(case.group).startswith(SAME_TEXT) else SAME_PATIENT)
    return [case for index, case in enumerate(train) if index not in reasons], dict(Counter(reasons.values()))


def _patient(case: Case) -> tuple[str | None, str | None]:
    """The user's files share their patient ids; a public set and the generator each have their own."""
    return None if (case.group or "").startswith(OWN_PATIENT) else case.source, case.group


def _overlap(first: frozenset[str], second: frozenset[str]) -> float:
    return len(first & second) / max(len(first | second), 1)


def _is_measure(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _record(case: Case) -> dict[str, Any]:
    """A case's fields, without the differences that saving a file another way makes."""
    return {
        name: frozenset(prose.words(value))
        if isinstance(value, str)
        else round(value, 1)
        if _is_measure(value)
        else value
        for name, value in sorted(case.fields.items())
    }


def _record_keys(record: Mapping[str, Any]) -> Iterator[int]:
    """Hashes of the whole record and of the record less each field, so that records one field apart share one."""
    measures = sum(map(_is_measure, record.values()))
    if measures < MIN_MEASURES:
        return
    items = tuple(record.items())  # hashed whole: sums of the items' hashes collide, differently in each process
    yield hash(items)
    if measures > MIN_MEASURES + 1:  # a near match is weaker evidence, so it takes more values
        yield from (hash(items[:at] + items[at + 1 :]) for at in range(len(items)))


def _record_leaks(train: Sequence[Case], held_out: Sequence[Case]) -> Iterator[tuple[int, str]]:
    by_key = defaultdict(list)
    for record in map(_record, held_out):
        for key in _record_keys(record):
            by_key[key].append(record)
    for index, record in enumerate(map(_record, train)):
        others = [other for key in _record_keys(record) for other in by_key.get(key, [])[:_MAX_LOOKALIKES]]
        if record in others:
            yield index, SAME_CASE
        elif any(_agree(record, other) for other in others):
            yield index, NEARLY_THE_SAME


def _agree(first: Mapping[str, Any], second: Mapping[str, Any]) -> bool:
    """Whether two records could be one visit written down twice."""
    return all(_close(first[name], second[name]) for name in first.keys() & second.keys())


def _close(first: Any, second: Any) -> bool:
    if isinstance(first, frozenset) and isinstance(second, frozenset):
        return _overlap(first, second) >= 0.5
    if _is_measure(first) and _is_measure(second):
        return math.isclose(first, second, rel_tol=0.03, abs_tol=1)
    return bool(first == second)


def _long_texts(cases: Sequence[Case]) -> list[tuple[int, frozenset[str]]]:
    """The words that a person wrote, where there are enough: not those that were rendered from a record's numbers."""
    written = (
        " ".join(value for value in case.fields.values() if isinstance(value, str)) if case.fields else case.text
        for case in cases
    )
    texts = enumerate(frozenset(prose.words(text)) for text in written)
    return [(index, words) for index, words in texts if len(words) >= MIN_WORDS]


def _text_leaks(train: Sequence[Case], held_out: Sequence[Case]) -> Iterator[tuple[int, str]]:
    ours, theirs = _long_texts(train), _long_texts(held_out)
    if not ours or not theirs:
        return
    bands = _minhash_bands([words for _, words in ours + theirs])
    # Each band offers one held-out candidate, which keeps the work linear however alike the texts are.
    candidates = np.full((len(ours), _BANDS), -1)
    shuffle = np.random.default_rng(0)
    for column, band in enumerate(bands):
        order = shuffle.permutation(len(theirs))
        keys, first = np.unique(band[len(ours) :][order], return_index=True)
        nearest = np.searchsorted(keys, band[: len(ours)]).clip(max=len(keys) - 1)
        candidates[:, column] = np.where(keys[nearest] == band[: len(ours)], order[first[nearest]], -1)
    held_out_record = cache(lambda other: _record(held_out[other]))
    for (index, words), offered in zip(ours, candidates.tolist(), strict=True):
        if not (numbers := set(offered) - {-1}):
            continue
        best, record = 0.0, _record(train[index])
        for other, other_words in (theirs[number] for number in numbers):
            if _agree(record, held_out_record(other)) and (overlap := _overlap(words, other_words)) >= MIN_WORD_OVERLAP:
                best = max(best, overlap)
        if best:
            same = best == 1 and not train[index].fields
            yield index, SAME_CASE if same else NEARLY_THE_SAME


def _minhash_bands(texts: Sequence[frozenset[str]]) -> Iterator[np.ndarray]:
    """One key a text for each band (Broder's MinHash); the more words two texts share, the more keys they share."""
    vocabulary = {word: number for number, word in enumerate(sorted(frozenset().union(*texts)))}
    tokens = np.fromiter((vocabulary[word] for words in texts for word in words), dtype=np.intp)
    starts = np.cumsum([0, *map(len, texts[:-1])])
    random = np.random.default_rng(0)
    for _ in range(_BANDS):
        hashes = random.integers(2**60, size=(_HASHES_PER_BAND, len(vocabulary)))
        yield np.sum([np.minimum.reduceat(row[tokens], starts) for row in hashes], axis=0)


def label_giveaway(cases: Sequence[Case], labels: Labels, spellings: Mapping[str, str] = {}) -> str | None:
    """Why one source's inputs give their labels away, if they do. `spellings` maps other phrases to labels."""
    labelled = [case for case in cases if case.label in labels.names]
    sample = labelled[:: math.ceil(len(labelled) / _TEMPLATE_SAMPLE) or 1]
    rows = [(prose.words(case.text), case.label or "") for case in sample]
    if not rows:
        return None
    return _spelled_label(rows, {name: name for name in labels.names} | dict(spellings)) or _template(rows)


def _spelled_label(rows: Sequence[tuple[list[str], str]], spellings: Mapping[str, str]) -> str | None:
    meaning = {" ".join(prose.words(phrase)): label for phrase, label in spellings.items()}
    pattern = re.compile(rf"\b({'|'.join(sorted(meaning, key=len, reverse=True))})\b")
    found = [(set(pattern.findall(" ".join(words))), label) for words, label in rows]
    # A phrase that is about as often wrong as right ("emergency department", a list of the labels) tells nothing.
    seen = Counter(phrase for phrases, _ in found for phrase in phrases)
    right = Counter(phrase for phrases, label in found for phrase in phrases if meaning[phrase] == label)
    telling = {phrase for phrase in right if right[phrase] >= 0.8 * seen[phrase] and seen[phrase] < len(rows)}
    spelled = Counter(label for phrases, label in found if any(meaning[one] == label for one in phrases & telling))
    if (share := spelled.total() / len(rows)) > 0.5:
        return f"the input spells the row's own label in {share:.0%} of rows"
    totals = Counter(label for _, label in rows)
    for label, count in spelled.most_common():
        if count >= _MIN_SPELLED_ROWS and count > 0.5 * totals[label]:
            return f"the input spells the row's own label in {count / totals[label]:.0%} of {label} rows"
    return None


def _template(rows: Sequence[tuple[list[str], str]]) -> str | None:
    """Covers the rows greedily with long phrases that each go with one label; honest text needs hundreds."""
    holders = defaultdict(set)
    for index, (words, _) in enumerate(rows):
        masked = ["#" if word.isdigit() else word for word in words]
        for start in range(len(words) - _PHRASE_WORDS + 1):
            holders[" ".join(masked[start : start + _PHRASE_WORDS])].add(index)
    telling = {
        phrase: held
        for phrase, held in holders.items()
        if len(held) >= max(5, 0.02 * len(rows))
        and max(Counter(rows[index][1] for index in held).values()) >= _MIN_PURITY * len(held)
    }
    covered: set[int] = set()
    phrases = []
    for _ in range(_MAX_TEMPLATES):
        best = max(telling, key=lambda phrase: len(telling[phrase] - covered), default=None)
        if best is None or telling[best] <= covered:
            break
        phrases.append(best)
        covered |= telling[best]
    # Where nearly all rows have one label any common phrase seems to tell, so it takes two labels' phrases.
    told = {Counter(rows[index][1] for index in telling[phrase]).most_common(1)[0][0] for phrase in phrases}
    if len(told) < 2 or len(covered) <= 0.6 * len(rows):
        return None
    return (
        f"a template gives the label away: {len(phrases)} fixed phrases, such as {phrases[0]!r},"
        f" determine it in {len(covered) / len(rows):.0%} of rows"
    )
