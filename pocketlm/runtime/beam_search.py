"""Beam search, over any model that can take one step."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

import numpy as np

from pocketlm.core.prompt import Search

_CANDIDATES = 16  # for each beam, since many may not be allowed
# From the beams so far, and the earlier beam that each continues, to the next token's log-probabilities.
Step = Callable[[list[list[int]], list[int]], np.ndarray]


def beam_search(
    step: Step, stop: int, limit: int, search: Search, allowed: Callable[[list[int]], bool]
) -> Iterator[list[int]]:
    """The answers that reached `stop`, the best first, or else the best one that the limit cut off.

    Each comes as soon as no beam can overtake it, so a caller that needs only one is spared the other steps.
    """
    beams, totals, parents = [list[int]()], np.zeros(1, np.float32), [0]
    finished: list[tuple[float, list[int]]] = []
    given = 0
    for length in range(1, limit + 1):
        scores = step(beams, parents) + totals[:, None]
        for row, beam in zip(scores, beams, strict=True):
            row[_would_repeat(beam, search.no_repeat)] = -np.inf
        tried = min(_CANDIDATES * search.beams, scores.size)
        best = np.argpartition(-scores, tried - 1, axis=None)[:tried]
        candidates = (divmod(place, scores.shape[1]) for place in best[np.argsort(-scores.flat[best])].tolist())
        permitted = ((at, token) for at, token in candidates if token == stop or allowed([*beams[at], token]))
        ranked = list(islice(permitted, 2 * search.beams))
        going = [(at, token) for at, token in ranked if token != stop]
        ending = [at for at, token in ranked[: search.beams] if token == stop] if going else range(len(beams))
        finished += [(scores[at, stop] / length**search.length_penalty, [*beams[at], stop]) for at in ending]
        finished.sort()
        if given + len(finished) >= search.beams or not going:
            break
        parents, tokens = map(list, zip(*going[: search.beams], strict=True))
        beams, totals = [[*beams[at], token] for at, token in going[: search.beams]], scores[parents, tokens]
        # The best that a beam could score by ending at any length, at no further cost.
        reach = max(totals.max() / end**search.length_penalty for end in (length, limit))
        while finished and finished[-1][0] > reach:
            given += 1
            yield finished.pop()[1]
    yield from [tokens for _, tokens in reversed(finished)] if given or finished else beams[:1]


def _would_repeat(tokens: Sequence[int], run: int | None) -> list[int]:
    """The next tokens that would complete a run of this length for the second time."""
    if not run:
        return []
    ending = tokens[len(tokens) - run + 1 :]
    return [tokens[at + run - 1] for at in range(len(tokens) - run + 1) if tokens[at : at + run - 1] == ending]
