"""Two checks on a teacher's reasoning by small pretrained encoders: consistency, and likeness to experts' prose."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from sklearn.feature_extraction.text import TfidfVectorizer
from transformers import AutoModel, AutoModelForSequenceClassification

from pocketlm.core.checkpoints import load_encoder
from pocketlm.core.errors import InputError

_TEXTS_AT_ONCE = 32


def contradictions(folder: Path, premises: Sequence[str], hypotheses: Sequence[str]) -> list[bool]:
    """Whether an NLI model takes each hypothesis to contradict its premise."""
    model, tokenizer = load_encoder(folder, AutoModelForSequenceClassification)
    named = [index for index, name in model.config.id2label.items() if name.lower() == "contradiction"]
    if not named:
        raise InputError(f"teacher.reasoning.nli: {folder} is not an NLI model: it has no label for a contradiction")
    outputs = _outputs(model, tokenizer, premises, hypotheses)
    return [found for _, output in outputs for found in (output.logits.argmax(dim=1) == named[0]).tolist()]


def likeness(folder: Path, layer: int, texts: Sequence[str], references: Sequence[str]) -> dict[str, float]:
    """The mean BERTScore of each text against the reference that shares most words with it, and of two controls."""
    model, tokenizer = load_encoder(folder, AutoModel)
    if layer > model.config.num_hidden_layers:
        raise InputError(f"teacher.reasoning.bertscore.layer: that model has {model.config.num_hidden_layers} layers")
    words, rng = TfidfVectorizer().fit(references), Random(0)
    places = (words.transform(texts) @ words.transform(references).T).toarray().argmax(axis=1)

    def states(some: Sequence[str]) -> list[torch.Tensor]:
        return [
            row[mask.bool()][1:-1]  # without the marks for its start and end
            for inputs, output in _outputs(model, tokenizer, some, output_hidden_states=True)
            for row, mask in zip(output.hidden_states[layer].cpu(), inputs["attention_mask"].cpu(), strict=True)
        ]

    written, nearest = states(texts), states([references[place] for place in places])
    pairings = {
        "reasoning": (written, nearest),
        "words shuffled": (states([" ".join(rng.sample(t.split(), len(t.split()))) for t in texts]), nearest),
        "references shuffled": (written, states(rng.choices(references, k=len(texts)))),
    }
    return {
        name: round(float(np.mean(list(map(bertscore, *sides, strict=True)))), 4) for name, sides in pairings.items()
    }


def bertscore(candidate: torch.Tensor, reference: torch.Tensor) -> float:
    """F1 of greedy cosine matching (Zhang et al., 2020). Both are [tokens, width]."""
    cosines = torch.nn.functional.normalize(candidate) @ torch.nn.functional.normalize(reference).T
    precision, recall = cosines.amax(dim=1).mean(), cosines.amax(dim=0).mean()
    return float(2 * precision * recall / (precision + recall))


@torch.no_grad()
def _outputs(model: Any, tokenizer: Any, *columns: Sequence[str], **options: Any) -> Iterator[tuple[Any, Any]]:
    for start in range(0, len(columns[0]), _TEXTS_AT_ONCE):
        texts = (list(column[start : start + _TEXTS_AT_ONCE]) for column in columns)
        inputs = tokenizer(*texts, padding=True, truncation=True, return_tensors="pt").to(model.device)
        yield inputs, model(**inputs, **options)
