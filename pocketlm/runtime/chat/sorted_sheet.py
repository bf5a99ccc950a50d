"""A user's file, with each row's level, as a workbook in order of urgency."""

import io
from collections.abc import Sequence
from typing import Any

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell

from pocketlm.runtime.predictor import Prediction
from pocketlm.tasks.base import Labels

NOT_ASSESSED = "NOT ASSESSED"


def by_urgency(predictions: Sequence[Prediction], labels: Labels) -> list[int]:
    """Rows with no level come straight after the most severe: somebody has to look at them."""
    if not labels.by_severity:
        return list(range(len(predictions)))
    order = [labels.critical, None, *labels.names[1:]]

    def rank(row: int) -> tuple[int, float]:
        return order.index(predictions[row].label), -(predictions[row].probabilities or {}).get(labels.critical, 1)

    return sorted(range(len(predictions)), key=rank)


def outcome(prediction: Prediction) -> str:
    return prediction.label or ", ".join(prediction.score_lines) or prediction.answer or NOT_ASSESSED


def why(prediction: Prediction) -> str:
    unclear = "no case was found in this row" if not (prediction.decided_by or prediction.error) else None
    return "; ".join(filter(None, [*prediction.red_flags, *prediction.notes, prediction.error, unclear]))


def workbook(
    headers: Sequence[str], rows: Sequence[Sequence[Any]], predictions: Sequence[Prediction], labels: Labels
) -> bytes:
    book = Workbook()
    sheet = book.worksheets[0]

    def cell(value: Any) -> Any:
        if not isinstance(value, str | list | dict):
            return value
        text = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub(" ", str(value).encode(errors="replace").decode()))
        text.data_type, text.quotePrefix = "s", True  # never a formula, even once edited
        return text

    ours = [
        f"pocketlm {'level' if labels.by_severity else 'answer'}",
        *(f"p({name})" for name in labels.names),
        "decided by",
        "red flags and notes" if labels.by_severity else "notes",
        "case",
    ]
    sheet.append([*map(cell, [*ours, *headers])])
    for row in by_urgency(predictions, labels):
        result = predictions[row]
        shares = [round(result.probabilities[name], 3) if result.probabilities else None for name in labels.names]
        sheet.append([*map(cell, [outcome(result), *shares, result.decided_by, why(result), result.id, *rows[row]])])
    sheet.freeze_panes = "B2"
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()
