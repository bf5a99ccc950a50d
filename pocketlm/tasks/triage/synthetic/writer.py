"""Writes the cases of one split, from that split's wordings and frames alone."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, count
from random import Random
from typing import get_args

from pocketlm.tasks.base import Case, Split
from pocketlm.tasks.triage.answer import DECLINE, EMERGENCY, LEVELS, ROUTINE, UNKNOWN, URGENT, write_answer
from pocketlm.tasks.triage.record import record_case
from pocketlm.tasks.triage.reference import Onset, concern_sentence, findings_sentence, vitals_found
from pocketlm.tasks.triage.synthetic.clinical import record_fields, tell_key_values, tell_nurse
from pocketlm.tasks.triage.synthetic.knowledge import (
    Condition,
    Style,
    last_two_held_out,
    load_phrasebook,
    tenths_held_out,
)
from pocketlm.tasks.triage.synthetic.lay import LONG_SHARE, tell_lay, with_small_talk
from pocketlm.tasks.triage.synthetic.marks import marked, unmarked
from pocketlm.tasks.triage.synthetic.patient import Patient, draw_patient
from pocketlm.tasks.triage.synthetic.phrases import Speaker, rules_for
from pocketlm.tasks.triage.synthetic.scene import Scene
from pocketlm.tasks.triage.synthetic.typing_habits import as_prose, gibberish, with_typos
from pocketlm.tasks.triage.synthetic.wordings import Wording, deal, wordings_of
from pocketlm.tasks.triage.vitals import findings

_VOICES = {"lay": 41, "brief": 12, "nurse": 18, "record": 22, "key_values": 7}
_DANGER_SHARE = 0.1  # of the emergencies
# The lower levels have second complaints too, or the mere joining of two would mean an emergency.
_SECOND_COMPLAINT_SHARE = {EMERGENCY: 0.145, URGENT: 0.05, ROUTINE: 0.06}
_GIBBERISH_SHARE = 0.08  # of the non-cases


class Writer:
    """Each method yields versions of one case without end, so that the caller can pass over texts it already has."""

    def __init__(self, conditions: Sequence[Condition], split: Split, rng: Random) -> None:
        self.split, self.rng, self.book = split, rng, load_phrasebook()
        self.rules = rules_for(self.book, split)
        self.layouts = tenths_held_out(self.book.layouts, split)
        self.decks: dict[tuple[str, Style], Iterator[Wording]] = {}
        self.danger_decks: dict[Style, Iterator[Wording]] = {}
        self.lesser: dict[Style, list[Wording]] = {}
        for style in get_args(Style):
            piles: dict[str, list[list[Wording]]] = {level: [] for level in LEVELS.names}
            for condition in conditions:
                piles[condition.level].append(wordings_of(condition, style, split))
            self.decks |= {(level, style): deal(pile, rng) for level, pile in piles.items()}
            self.danger_decks[style] = deal(map(_open_ended, piles[URGENT] + piles[ROUTINE]), rng)
            self.lesser[style] = _open_ended(list(chain.from_iterable(piles[ROUTINE])))
        non_cases = [
            (f"{topic}/{index}", texts[index])
            for topic, texts in self.book.non_cases.items()
            for index in tenths_held_out(range(len(texts)), split)
        ]
        blanks = [(f"blank/{len(text)}", text) for text in last_two_held_out(self.book.blanks, split)]
        self.non_cases = chain(blanks, deal([non_cases], rng))

    def cases(self, level: str) -> Iterator[Case]:
        voice = self.rng.choices(list(_VOICES), list(_VOICES.values()))[0]
        style: Style = "lay" if voice == "lay" else "brief" if voice == "brief" else "clinical"
        in_danger = level == EMERGENCY and self.rng.random() < _DANGER_SHARE
        wording = next(self.danger_decks[style] if in_danger else self.decks[level, style])
        has_two = not in_danger and self.rng.random() < _SECOND_COMPLAINT_SHARE[level]
        while True:
            patient = draw_patient(wording, self.rng, in_danger=in_danger)
            lesser = self._lesser_complaint(wording, patient) if has_two else None
            scene = Scene(wording, patient, Speaker(self.rules, self.rng), lesser)
            case, symptoms = self._tell(scene, voice)
            # With a reading in the wording itself, "no vitals given" would be untrue.
            vitals = [] if "reading" in wording.cues else vitals_found(scene.shown, named=voice == "record")
            step_one = findings_sentence(scene.shown.get("age"), vitals, self._onset(scene))
            step_two = concern_sentence(level, "vitals" if in_danger else wording.condition.system)
            answer = write_answer(level, symptoms, step_one, step_two)
            gist = None if in_danger else scene.gendered(unmarked(wording.text))
            gist = gist.lower() if gist and voice == "record" else gist
            yield replace(case, label=level, answer=answer, gist=gist, group=wording.id)

    def declined(self) -> Iterator[Case]:
        is_gibberish = self.rng.random() < _GIBBERISH_SHARE
        group, text = (f"gibberish/{self.split}", gibberish(self.rng)) if is_gibberish else next(self.non_cases)
        speaker = Speaker(self.rules, self.rng, first_person=True)
        for attempt in count():
            if attempt == 0 and (not text.strip() or speaker.chance(0.3)):
                told = text
            else:
                parts = with_small_talk([text], speaker, long=speaker.chance(LONG_SHARE / 2))
                told = with_typos(as_prose(parts, self.rng), self.rng)
            yield Case("", told, UNKNOWN, DECLINE, group=group)

    def _tell(self, scene: Scene, voice: str) -> tuple[Case, list[str]]:
        """The case's text, and its key symptoms."""
        if voice == "record":
            fields = record_fields(scene)
            complaint = with_typos(fields["complaint"], self.rng)
            dangers = findings({name: fields[name] for name in ("age", *scene.patient.dangers) if name in fields})
            return record_case("", fields | {"complaint": unmarked(complaint)}), marked(complaint.lower()) + dangers
        if voice == "key_values":
            text = tell_key_values(scene, self.rng.choice(self.layouts))
        else:
            text = tell_nurse(scene) if voice == "nurse" else tell_lay(scene)
        text = with_typos(text, self.rng)
        return Case("", unmarked(text)), marked(text)

    def _lesser_complaint(self, wording: Wording, patient: Patient) -> Wording | None:
        candidates = self.lesser[wording.style]
        for other in self.rng.choices(candidates, k=20 if candidates else 0):
            condition = other.condition
            if (
                condition.system != wording.condition.system
                and condition.ages[0] <= patient.age <= condition.ages[1]
                and condition.sex in (None, patient.sex)
                and other.first_person == wording.first_person
            ):
                return other
        return None

    def _onset(self, scene: Scene) -> Onset | None:
        onset: Onset = "lasting" if scene.wording.condition.onset == "weeks" else "sudden"
        return onset if onset in scene.wording.cues or self.book.cues[onset].search(scene.duration) else None


def _open_ended(wordings: list[Wording]) -> list[Wording]:
    """Those that can take a turn for the worse: they give no readings, and do not say that all else is well."""
    return [wording for wording in wordings if "reading" not in wording.cues and "all_clear" not in wording.cues]
