"""Losses towards a teacher at the label, the one place at which any two tokenizers line up.

Class-level KL is Hinton et al.'s (2015), and the projected hidden state is Romero et al.'s (2015).
"""

from collections.abc import Mapping, Sequence

import numpy as np
import torch
from torch.nn import functional

from pocketlm.build.examples import Example, Lesson, Opinion
from pocketlm.build.settings import Distillation


class TeacherLosses(torch.nn.Module):
    def __init__(self, settings: Distillation, logits: torch.Tensor, states: torch.Tensor, student_width: int) -> None:
        """The teacher's `logits` are [cases, outcomes], and its `states` [cases, its width]."""
        super().__init__()
        self._settings, self._logits, self._projection = settings, logits, None
        if settings.hidden:
            # Most of a raw state is the same for every case, and a few channels dwarf the rest.
            self._states = (states - states.mean(dim=0)) / (states.std(dim=0, correction=0) + 1e-6)
            self._projection = torch.nn.Linear(student_width, states.shape[1])
            for weight in self._projection.parameters():
                torch.nn.init.zeros_(weight)

    def attach(self, lessons: Sequence[Lesson], examples: Sequence[Example], rows: Mapping[str, int]) -> None:
        """Move `classes` of each label's weight to the teacher. `rows` finds a text among its cases."""
        share = self._settings.classes
        for lesson, example in zip(lessons, examples, strict=True):
            if lesson.text in rows and (weight := sum(lesson.outcomes)):
                emphasis = self._settings.critical_weight if np.argmax(lesson.outcomes) == 0 else 1
                example.opinion = Opinion(rows[lesson.text], share * weight * emphasis, share)
                example.weights[example.label_at] *= 1 - share

    def forward(
        self, states: torch.Tensor, label_rows: torch.Tensor, opinions: Sequence[Opinion | None]
    ) -> torch.Tensor:
        """`states` is [labels, width], with an opinion or none for each, and `label_rows` is [outcomes, width]."""
        states = states[[place for place, opinion in enumerate(opinions) if opinion]].float()
        rows, heat = [opinion.row for opinion in opinions if opinion], self._settings.temperature
        weights = states.new_tensor([opinion.weight for opinion in opinions if opinion])
        with torch.autocast(states.device.type, enabled=False):
            student = (states @ label_rows.T / heat).log_softmax(dim=1)
            teacher = (self._logits[rows].to(states.device) / heat).softmax(dim=1)
            loss = heat**2 * weights @ functional.kl_div(student, teacher, reduction="none").sum(dim=1)
            if self._projection:
                guess = self._projection(functional.layer_norm(states, states.shape[1:]))
                errors = (guess - self._states[rows].to(states.device)).square()
                loss = loss + self._settings.hidden * errors.mean(dim=1).sum()
        return loss
