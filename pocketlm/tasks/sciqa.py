"""sciqa: answer a question with the sentences of its abstract that say it best."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from pocketlm.core.task_info import OwnTask
from pocketlm.tasks.base import Case, ParsedAnswer, Review
from pocketlm.tasks.own import Generate
from pocketlm.tasks.prose import numerals, sentences, word_overlap, words

_MOST_SENTENCES, _SHORTLIST = 2, 4
_LEAST_OVERLAP = 0.2  # below this, the abstract does not say what the reference says
_LEAST_GAIN = 0.03  # of overlap, for which a further sentence is taken
_USUAL_WORDS = "the the of of and in to a is with that be"
_SMALL_WORDS = frozenset(words(f"{_USUAL_WORDS} for was were on by or as at from are an this we than"))


def extracted(abstract: str, reference: str) -> str | None:
    """The sentences that together share most words with the reference, in their own order."""
    parts, chosen, overlap = sentences(abstract), list[int](), 0.0

    def joined(places: list[int]) -> str:
        return " ".join(parts[place] for place in sorted(places))

    for _ in range(min(_MOST_SENTENCES, len(parts))):
        options = {at: word_overlap(joined([*chosen, at]), reference) for at in range(len(parts)) if at not in chosen}
        best = max(options, key=options.__getitem__)
        if options[best] >= overlap + _LEAST_GAIN:
            chosen, overlap = [*chosen, best], options[best]
    return joined(chosen) if overlap >= _LEAST_OVERLAP else None


def _abstract(text: str) -> list[str]:
    """Its sentences. The question is the first line."""
    return sentences(text.partition("\n")[2] or text)


def _closest_to_the_question(count: int, text: str) -> str:
    parts, question = _abstract(text), text.partition("\n")[0]
    ranked = sorted(range(len(parts)), key=lambda place: -word_overlap(parts[place], question))
    return " ".join(parts[place] for place in sorted(ranked[:count]))


def _by_promise(text: str) -> list[int]:
    """The places of its sentences, the likeliest answer first.

    An answer is in plain prose with few figures, and repeats the question and the abstract's recurring words. The
    weights are rounded from a least-squares fit to ROUGE-L on PubMedQA's training rows.
    """
    parts, question = _abstract(text), text.partition("\n")[0]
    recurring = [word for word, times in Counter(words(" ".join(parts))).items() if times > 2]
    likely_answer = " ".join([question, *recurring, _USUAL_WORDS])

    def promise(place: int) -> float:
        sentence, own = parts[place], words(parts[place])
        plainness = (sum(word in _SMALL_WORDS for word in own) - len(numerals(sentence))) / (len(own) + 1)
        overlaps = word_overlap(sentence, likely_answer) + 0.4 * word_overlap(sentence, question)
        return overlaps + 0.5 * plainness - 0.07 * place / len(parts)

    return sorted(range(len(parts)), key=promise, reverse=True)


def _most_promising(count: int, text: str) -> str:
    parts = _abstract(text)
    return " ".join(parts[place] for place in sorted(_by_promise(text)[:count]))


def _copied(answer: str, text: str) -> str | None:
    return extracted("\n".join(_abstract(text)), answer)


class SciQa(Generate):
    baselines: Mapping[str, Callable[[str], str]] = {
        "first sentence": lambda text: _abstract(text)[0],
        "last sentence": lambda text: _abstract(text)[-1],
        "word overlap, one sentence": partial(_closest_to_the_question, 1),
        "word overlap, two sentences": partial(_closest_to_the_question, 2),
        "the shortlist's first": partial(_most_promising, 1),
        "the shortlist's first two": partial(_most_promising, 2),
    }

    def __init__(self) -> None:
        instructions = "The first line is a question. Reply with the one or two sentences below it that answer it."
        super().__init__(OwnTask(kind="generate", inputs=["question"], target="answer", instructions=instructions))
        self.name = "sciqa"
        self.inputs = {"question": ("question",), "abstract": ("abstract", "contexts", "context")}
        self.targets = {"answer": ("answer", "long answer")}

    def text_of(self, inputs: Mapping[str, str]) -> str:
        lines = inputs.values() if len(inputs) > 1 else "".join(inputs.values()).split("\n", 1)
        return "\n".join(" ".join(line.split()) for line in lines if line)

    def with_targets(self, case: Case, targets: Mapping[str, str]) -> Case | None:
        if not targets["answer"]:
            return super().with_targets(case, targets)
        answer = extracted(case.text.partition("\n")[2], targets["answer"])
        return replace(case, answer=answer, original=targets["answer"]) if answer else None

    def review(self, case: Case) -> Review:
        """A typed abstract is unwrapped as a file's is: half a sentence can say the opposite of the whole."""
        return super().review(replace(case, text=self.text_of({"text": case.text.strip()})))

    def shown(self, text: str) -> str:
        """A shortlist, the best first: a few hundred rows cannot teach a small model to search a whole abstract."""
        question, parts = text.partition("\n")[0], _abstract(text)
        return "\n".join([question, *(parts[at] for at in _by_promise(text)[:_SHORTLIST])]) if "\n" in text else text

    def settled(self, answer: str, text: str) -> str:
        """The abstract's own sentences, so that a slip in copying cannot change a finding."""
        return _copied(answer, text) or answer

    def fault(self, answer: str, text: str) -> str | None:
        return super().fault(answer, text) or (None if _copied(answer, text) else "not from the abstract")

    def parse(self, answer: str) -> ParsedAnswer:
        """Its numbers have to be the abstract's."""
        return replace(super().parse(answer), evidence=numerals(answer))


TASK = SciQa()
