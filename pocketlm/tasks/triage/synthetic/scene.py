"""One case before it is told, and the things that every voice may say about it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from pocketlm.tasks.triage.record import VITALS
from pocketlm.tasks.triage.reference import ADULT_AGE, OLDER_AGE
from pocketlm.tasks.triage.synthetic.knowledge import Aside, load_phrasebook
from pocketlm.tasks.triage.synthetic.marks import first_mark_only, mark, unmarked
from pocketlm.tasks.triage.synthetic.patient import Patient
from pocketlm.tasks.triage.synthetic.phrases import Speaker
from pocketlm.tasks.triage.synthetic.wordings import YOUNGEST_SPEAKER, Wording

MEASURES = tuple(name for name in VITALS if name != "diastolic_bp")  # a blood pressure is one reading
_WORD = re.compile(r"\w+")
_SUDDEN_EVENTS = ("injury", "poisoning")


@dataclass(slots=True)
class Scene:
    wording: Wording
    patient: Patient
    speaker: Speaker
    lesser: Wording | None = None  # a second, ROUTINE complaint
    shown: dict[str, Any] = field(default_factory=dict)  # the age and vitals that the text has given so far
    duration: str = ""

    def __post_init__(self) -> None:
        self.speaker.first_person = self.wording.first_person
        self.speaker.slots |= _slots(self.wording, self.patient)

    def complaint(self) -> str:
        # Dangerous readings are key symptoms too, and need the room.
        text = first_mark_only(self.wording.text) if self.patient.dangers else self.wording.text
        if not self.lesser:
            return text
        # Of two equally slight complaints the answer takes the later, so that it can be predicted.
        leads = self.wording.condition.level != self.lesser.condition.level and self.speaker.chance(0.5)
        rule = f"{self.wording.register}_{'before' if leads else 'after'}_lesser"
        return self.speaker.say(rule, complaint=text, lesser=unmarked(self.lesser.text))

    def gendered(self, text: str) -> str:
        """Wordings and frames say he, him and his of every patient."""
        pronouns = load_phrasebook().female_pronouns
        return _WORD.sub(lambda word: pronouns.get(word[0], word[0]), text) if self.patient.sex == "female" else text

    def shows_age(self, probability: float) -> bool:
        """Always true where the level may rest on the age, or the vitals would mislead without it."""
        youngest, oldest = self.wording.condition.ages
        needed = oldest <= 2 or (self.patient.age < YOUNGEST_SPEAKER and any(name in self.shown for name in VITALS))
        typical = oldest < ADULT_AGE or youngest >= OLDER_AGE
        if needed or self.speaker.chance(max(probability, 0.7) if typical else probability):
            self.shown["age"] = self.patient.age
        return "age" in self.shown

    def measure(self, probability: float, count: int, among: Sequence[str] = MEASURES) -> list[str]:
        """Chooses the vitals that the text gives. Call it before `shows_age`."""
        wanted = "reading" not in self.wording.cues and self.speaker.chance(probability)
        chosen = [*self.patient.dangers, *(self.speaker.rng.sample(among, count) if wanted else ())]
        names = [name for name in MEASURES if name in chosen]
        self.shown |= {name: self.patient.vitals[name] for name in names}
        if names:
            self.speaker.slots |= _vital_slots(self.patient.vitals)
        return names

    def flagged(self, measure: str, text: str) -> str:
        return mark(text) if measure in self.patient.dangers else text

    def timing(self, probability: float) -> list[str]:
        condition = self.wording.condition
        if condition.onset == "none" or self.lesser or "time" in self.wording.cues:
            return []
        kind = "event" if condition.system in _SUDDEN_EVENTS else "start" if condition.onset == "minutes" else "course"
        said = self.speaker.maybe(probability, f"{self.wording.register}_{kind}")
        self.duration = "".join(said)
        return said

    def extras(self, probability: float) -> list[str]:
        if not self.speaker.chance(probability):
            return []
        text = self.wording.text.lower()  # it may already have, or deny, the symptom
        fresh = [
            extra
            for extra in self.wording.condition.extras
            if not any(word[:4] in text for word in extra.lower().split() if len(word) > 3)
        ]
        chosen = self.speaker.rng.sample(fresh, min(len(fresh), self.speaker.rng.choice((1, 1, 2))))
        return [self.speaker.say(f"{self.wording.register}_extras", extras=", ".join(chosen))] if chosen else []

    def negation(self, probability: float) -> list[str]:
        return self._aside(load_phrasebook().negations, probability)

    def history(self, probability: float) -> list[str]:
        return self._aside(load_phrasebook().histories, probability)

    def _aside(self, asides: list[Aside], probability: float) -> list[str]:
        if not self.speaker.chance(probability):
            return []
        known = "".join(wording.condition.vocabulary for wording in (self.wording, self.lesser) if wording)
        known += " ".join(self.patient.dangers)
        for aside in self.speaker.rng.choices(asides, k=12):
            if aside.ages[0] <= self.patient.age <= aside.ages[1] and not any(stem in known for stem in aside.unless):
                return [self.speaker.fill(self.speaker.rng.choice(getattr(aside, self.wording.register)))]
        return []


def _slots(wording: Wording, patient: Patient) -> dict[str, str]:
    age, words = patient.age, load_phrasebook().number_words
    unit, count = ("weeks", age * 52) if age < 0.25 else ("months", age * 12) if age < 2 else ("years", age)
    number = max(1, int(count))
    return {
        "n": str(number),
        "n_word": words[number - 1] if number <= len(words) else str(number),
        "unit": unit,
        "s": "s" * (number != 1),
        "sex": patient.sex,
        "kind": f"{'young_' * (age < ADULT_AGE)}{patient.sex}",
        "speech": "talking" if age >= YOUNGEST_SPEAKER and patient.responsiveness == "alert" else "silent",
        "onset": wording.condition.onset,
        "pain": str(patient.pain),
    }


def _vital_slots(vitals: dict[str, float]) -> dict[str, str]:
    readings = vitals | {"temperature_f": round(vitals["temperature_c"] * 1.8 + 32, 1)}
    return {name: f"{value:g}" for name, value in readings.items()}
