"""The voices built round a clinical wording: a nurse's note, keys and values, and a structured record."""

from typing import Any

from pocketlm.tasks.triage.synthetic.knowledge import Layout
from pocketlm.tasks.triage.synthetic.scene import MEASURES, Scene
from pocketlm.tasks.triage.synthetic.typing_habits import in_any_case, join
from pocketlm.tasks.triage.vitals import findings

_BARE_SHARE = 0.2


def tell_nurse(scene: Scene) -> str:
    speaker, rng = scene.speaker, scene.speaker.rng
    talk = 0 if speaker.chance(_BARE_SHARE) else 1
    measures = scene.measure(0.6 * talk, rng.randint(1, len(MEASURES)))
    if speaker.chance(0.4):
        rng.shuffle(measures)
    readings = rng.choice((" ", " ", ", ")).join(scene.flagged(name, speaker.say(f"nurse_{name}")) for name in measures)
    complaint = " ".join([scene.complaint(), *scene.timing(0.3 * talk)])
    if scene.shows_age(0.75 * talk):
        complaint = speaker.say("nurse_narrative" if speaker.chance(0.15) else "nurse_with_age", complaint=complaint)
    elif talk:
        complaint = speaker.say("nurse_without_age", complaint=complaint)
    notes = [*scene.extras(0.15 * talk), *scene.negation(0.33 * talk), *scene.history(0.28 * talk)]
    if _has_pain_score(scene) and scene.patient.pain:
        notes += speaker.maybe(0.2 * talk, "nurse_pain")
    notes += speaker.maybe(0.1 * talk, "nurse_detail")
    rng.shuffle(notes)
    if readings:
        notes.append(speaker.say("nurse_vitals", readings=readings))
    elif talk and speaker.chance(0.2) and _looks_stable(scene):
        notes.append(speaker.say("nurse_stable"))
        scene.shown["spo2"] = scene.patient.vitals["spo2"]  # one normal reading stands for them all
    notes += speaker.maybe(0.05 * talk, "nurse_dictation")
    return in_any_case(scene.gendered(join([complaint, *notes], rng.choice((". ", ". ", ", ", "; ")))), rng)


def tell_key_values(scene: Scene, layout: Layout) -> str:
    speaker, rng = scene.speaker, scene.speaker.rng
    measures = scene.measure(0.85, rng.randint(2, len(MEASURES)))
    who = {"age": speaker.fill("{age:unit}")} if scene.shows_age(0.8) else {}
    if speaker.chance(0.5):
        who["sex"] = speaker.fill("{sex:sex}")
    complaint = {"complaint": ", ".join([scene.complaint(), *scene.negation(0.2)])}
    values = who | complaint if speaker.chance(0.7) else complaint | who
    if history := scene.history(0.2):
        values["history"] = history[0]
    values |= {name: speaker.say(f"value_{name}") for name in measures}
    if _has_pain_score(scene) and speaker.chance(0.3):
        values["pain"] = speaker.say("value_pain")
    if speaker.chance(0.04):
        values["note"] = speaker.say("nurse_dictation")
    pairs = (
        scene.flagged(name, layout.pair.format(key=speaker.say(f"key_{name}"), value=value))
        for name, value in values.items()
    )
    return scene.gendered(layout.whole.format(pairs=layout.between.join(pairs)))


def record_fields(scene: Scene) -> dict[str, Any]:
    """The fields of a structured row, with the complaint still marked."""
    speaker, patient = scene.speaker, scene.patient
    talk = 0 if speaker.chance(0.1) else 1
    scene.measure(0.9 * talk, speaker.rng.choice((2, 4, 5, 5, 5)))
    fields: dict[str, Any] = {"sex": patient.sex} if scene.shows_age(0.65 * talk) and speaker.chance(0.9) else {}
    if "systolic_bp" in scene.shown:
        fields["diastolic_bp"] = patient.vitals["diastolic_bp"]
    if speaker.chance(0.75 * talk):
        fields["ambulance"] = patient.ambulance
    if patient.responsiveness and speaker.chance(0.45 * talk):
        fields["responsiveness"] = patient.responsiveness
    if _has_pain_score(scene) and speaker.chance(0.6 * talk):
        fields["pain"] = float(patient.pain)
    complaint = scene.gendered(", ".join([scene.complaint(), *scene.negation(0.06 * talk)]))
    return {"complaint": in_any_case(complaint, speaker.rng), **scene.shown, **fields}


def _has_pain_score(scene: Scene) -> bool:
    """Not where the wording has its own, or speaks of a pain that the condition gives no score for."""
    cues = scene.wording.cues
    unscored = "pain" in cues and not scene.patient.pain
    return "pain_score" not in cues and not unscored and scene.patient.responsiveness in ("alert", "voice")


def _looks_stable(scene: Scene) -> bool:
    spoken_of = any(name in scene.wording.cues for name in ("reading", *MEASURES))
    return not spoken_of and not findings({"age": scene.patient.age, **scene.patient.vitals})
