"""The lay voice: a patient's or relative's own words, or a plain narrative."""

import re

from pocketlm.tasks.triage.synthetic.knowledge import load_phrasebook
from pocketlm.tasks.triage.synthetic.phrases import Speaker
from pocketlm.tasks.triage.synthetic.scene import Scene
from pocketlm.tasks.triage.synthetic.typing_habits import as_prose

LONG_SHARE = 0.04
_BARE_SHARE = {"lay": 0.3, "brief": 0.8}
_LONG_WORDS = (60, 95)
_HOME_MEASURES = ("temperature_c",) * 4 + ("heart_rate", "spo2", "systolic_bp")
_OWNED = re.compile(r"^(my|our) ")


def tell_lay(scene: Scene) -> str:
    speaker = scene.speaker
    long = speaker.chance(LONG_SHARE)
    # Every optional part's chance is scaled by this.
    talk = 2 if long else 0 if speaker.chance(_BARE_SHARE[scene.wording.style]) else 1
    readings = [
        speaker.say("home_reading", reading=scene.flagged(name, speaker.say(f"home_{name}")))
        for name in scene.measure(0.1 * talk, 1, _HOME_MEASURES)
    ]
    narrative = talk == 1 and not speaker.first_person and speaker.chance(0.18)
    if narrative:
        scene.shows_age(1)
        opening = speaker.say("narrative", complaint=scene.complaint())
    else:
        opening = _introduce(scene, talk)
    asides = [*scene.negation(0.34 * talk), *scene.history(0.25 * talk)]
    speaker.rng.shuffle(asides)
    parts = [opening, *scene.timing(0.25 * talk), *scene.extras(0.13 * talk), *readings, *asides]
    if talk and not narrative:
        parts = with_small_talk([*parts, *speaker.maybe(0.04, "follow_up")], speaker, long=long)
    return as_prose([scene.gendered(part) for part in parts], speaker.rng)


def with_small_talk(parts: list[str], speaker: Speaker, *, long: bool) -> list[str]:
    """Non-cases get the same, so that none of it tells a case from a non-case."""
    rng = speaker.rng
    parts = [*parts]
    for aside in (*speaker.maybe(0.16, "detail"), *speaker.maybe(0.09, "dictation")):
        parts.insert(rng.choice((0, len(parts), len(parts))), aside)
    if long:
        target = rng.randint(*_LONG_WORDS)
        for detail in rng.sample(speaker.rules["detail"], 12):
            if sum(len(part.split()) for part in parts) < target and detail not in parts:
                parts.insert(rng.choice((0, len(parts))), detail)
    return [*speaker.maybe(0.24, "opener"), *parts, *speaker.maybe(0.26, "closer")]


def _introduce(scene: Scene, talk: int) -> str:
    speaker, complaint = scene.speaker, scene.complaint()
    aged = scene.shows_age(0.36 * talk)
    if speaker.first_person:
        return speaker.say("own_age", complaint=complaint) if aged else complaint
    if complaint.startswith("he "):
        return _relative(scene, aged) + complaint.removeprefix("he") if aged or speaker.chance(0.7) else complaint
    if aged or speaker.chance(0.5 * talk):
        return speaker.say("introduction", relative=_relative(scene, aged).removesuffix(","), complaint=complaint)
    return complaint


def _relative(scene: Scene, aged: bool) -> str:
    speaker, patient = scene.speaker, scene.patient
    met_by_chance = scene.wording.condition.onset == "minutes" and not scene.lesser and not aged
    group = speaker.rng.choice(
        [
            group
            for group in load_phrasebook().relatives
            if group.ages[0] <= patient.age < group.ages[1]
            and (aged or not group.shows_age)
            and (met_by_chance or not group.strangers)
        ]
    )
    name = speaker.fill(speaker.rng.choice(getattr(group, patient.sex)))
    if not aged or group.shows_age:
        return name
    if _OWNED.match(name) and speaker.chance(0.6):
        return _OWNED.sub(rf"\1 {speaker.fill('{age_old:unit}')} ", name)
    return speaker.say("relative_with_age", relative=name)
