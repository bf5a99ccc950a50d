"""Token sequences."""

from collections.abc import Sequence


def shared_length(sequences: Sequence[Sequence[int]]) -> int:
    """How many tokens they all start with."""
    differing = (at for at, tokens in enumerate(zip(*sequences, strict=False)) if len(set(tokens)) > 1)
    return next(differing, min(map(len, sequences)))
