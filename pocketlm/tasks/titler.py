"""titler: a title of at most eight words for a message or an abstract."""

import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path

from pocketlm.core.task_info import OwnTask
from pocketlm.tasks.base import Case, ParsedAnswer
from pocketlm.tasks.own import Generate
from pocketlm.tasks.prose import numerals, words

MOST_WORDS = 8
_FEWEST_WORDS_ALONE = 3  # for a part of a title to stand for the whole
_LINKING = frozenset(words("a an and by for from in of on the to with"))
_UNFINISHED = "unfinished"
_HEADING = re.compile(r"^(?:#+ |[*` ]|title ?:)+", re.IGNORECASE)
_QUOTED = re.compile(r"""["“']([^"“”]*)["”']""")
_ENDING = re.compile(r"(?!(?<=\.[A-Z])\.)[*` .,;:!]+$")  # but for the last stop of "U.S."


def clean_title(title: str) -> str:
    """One line, without a heading, quotes or a full stop. Of a long one in two parts, the first that fits."""
    title = _ENDING.sub("", _HEADING.sub("", " ".join(title.strip().partition("\n")[0].split())[:1000]))
    if quoted := _QUOTED.fullmatch(title):
        title = _ENDING.sub("", quoted[1].strip())
    parts = (title, *re.split(r": | [-–—]+ ", title, maxsplit=1)) if len(title.split()) > MOST_WORDS else ()
    return next((part for part in parts if _FEWEST_WORDS_ALONE <= len(part.split()) <= MOST_WORDS), title)


class Titler(Generate):
    baselines: Mapping[str, Callable[[str], str]] = {
        "first eight words": lambda text: " ".join(text.split()[:MOST_WORDS])
    }

    def __init__(self) -> None:
        instructions = f"Reply with a title of at most {MOST_WORDS} words for the text, and nothing else."
        super().__init__(OwnTask(kind="generate", inputs=["text"], target="title", instructions=instructions))
        self.name = "titler"
        self.inputs = {"text": ("text", "message", "abstract", "chq", "source")}
        self.targets = {"title": ("title", "summary")}
        self.other_columns = {"id": ("id", "paper id", "file")}

    def clean(self, answer: str) -> str:
        return clean_title(answer)

    def may_start(self, start: str) -> bool:
        has_room = len(start.split()) < MOST_WORDS
        return (problem := self.parse(start).problem) is None or (has_room and problem in ("empty", _UNFINISHED))

    def parse(self, answer: str) -> ParsedAnswer:
        """Its numbers have to be the text's."""
        telling = [word for word in (" ".join(words(part)) for part in answer.split()) if word not in {"", *_LINKING}]
        problems = {
            "empty": not words(answer),
            f"more than {MOST_WORDS} words": len(answer.split()) > MOST_WORDS,
            "a repeated word": len(set(telling)) < len(telling),
            _UNFINISHED: answer.rpartition(" ")[2].casefold() in _LINKING and not answer.endswith(" A"),  # vitamin A
        }
        return ParsedAnswer(None, numerals(answer), problem=next(filter(problems.get, problems), None))

    def hard_cases(self) -> list[Case]:
        kinds = json.loads(Path(__file__).with_name("titler_hard_cases.json").read_bytes())
        return [
            Case(f"{kind} {number}", text, source="hard", split="test")
            for kind, texts in kinds.items()
            for number, text in enumerate(texts, 1)
        ]


TASK = Titler()
