"""The way out of an answer that repeats itself, as a small model's can on a case longer than any it has seen."""

import re

from pocketlm.tasks.base import Repair
from pocketlm.tasks.triage.answer import CONFIDENCE, HEADINGS, SYMPTOMS

_LINE_HEADINGS = [f"\n{line}" for line in "".join(HEADINGS).split("\n")[1:]]
_HEADING = re.compile("|".join(map(re.escape, _LINE_HEADINGS)))
_LOOP, _SHORTEST_LOOP = re.compile(r"(.{1,60}?)\1{3,}"), 16


def repair(answer: str) -> Repair | None:
    """An answer in a format of the user's own has no such first heading, and is left alone."""
    if SYMPTOMS not in answer:
        return None
    reached, end = -1, None
    for heading in _HEADING.finditer(answer):
        if _LINE_HEADINGS.index(heading[0]) <= reached:
            end = heading.start()
            break
        reached = _LINE_HEADINGS.index(heading[0])
    if end is None:
        loop = _LOOP.match(answer[::-1])
        if not loop or loop.end() < _SHORTEST_LOOP:
            return None
        end = len(answer) - loop.end() + len(loop[1])
    if _LINE_HEADINGS[reached] == CONFIDENCE:
        line = answer.index(CONFIDENCE)
        written = answer[line:end].count("\n") > 1  # its line is whole, and may have been shown
        return Repair(answer[:end] if written else f"{answer[:line]}{CONFIDENCE} LOW", finished=True)
    following = next(
        (whole for whole in HEADINGS if whole.startswith(_LINE_HEADINGS[reached + 1])), _LINE_HEADINGS[reached + 1]
    )
    return Repair(answer[:end].rstrip(" ,") + following, finished=False)
