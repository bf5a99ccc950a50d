"""paper-score: a paper's review scores, on NeurIPS's scales, from its title and abstract."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pocketlm.core.task_info import Aspect, OwnTask
from pocketlm.tasks.base import BadRow, Case
from pocketlm.tasks.documents import DOCUMENT_SUFFIXES, read_start
from pocketlm.tasks.own import Score

_ASPECTS = {
    "overall": Aspect(low=1, high=10, weight=2),
    **{name: Aspect(low=1, high=4) for name in ("soundness", "contribution", "presentation")},
}
_ABSTRACT = re.compile(r"(?im)^[#* ]*a ?bstract[* ]*(?:[.:—–]|-(?!\w)|$)[*\s]*")
_AFTER_IT = re.compile(
    r"(?im)^[#* ]*(?:(?:1|I)\.?\s*)?(?:i ?ntroduction[* ]*$|(?:keywords|index terms)[* ]*(?:[.:—–-]|$))"
)


def title_and_abstract(document: str) -> str:
    """As in the training rows. Where no abstract is marked, all that follows the first line stands for it."""
    text = unicodedata.normalize("NFKC", re.sub(r"(?<=[a-z])-\n(?=[a-z])", "", document))  # ligatures and hyphens
    title, _, rest = text.partition("\n")
    if heading := _ABSTRACT.search(text):
        title, rest = title * bool(heading.start()), text[heading.end() :]
    return f"{title.strip('#* ')}\n{' '.join(_AFTER_IT.split(rest)[0].split())}".strip()


class PaperScore(Score):
    notice = "An abstract says little about a paper. Never judge one, or its authors, by these scores."
    optional_inputs = ("title",)

    def __init__(self) -> None:
        super().__init__(OwnTask(kind="score", inputs=["title", "abstract"], scores=_ASPECTS))
        self.name = "paper-score"
        self.inputs = {"title": ("title",), "abstract": ("abstract", "text")}

    def text_of(self, inputs: Mapping[str, str]) -> str:
        return "\n".join(filter(None, inputs.values()))

    def read_table(
        self, path: Path, columns: Mapping[str, str]
    ) -> tuple[tuple[str, ...], Iterator[tuple[list[Any], Case | BadRow]]]:
        if path.suffix.lower() not in DOCUMENT_SUFFIXES:
            return super().read_table(path, columns)
        return ("file",), iter([([path.name], Case(path.name, title_and_abstract(read_start(path))))])


TASK = PaperScore()
