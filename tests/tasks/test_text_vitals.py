import random

import pytest

from pocketlm.tasks.triage.rules.text_vitals import read_vitals


def read(text):
    return {reading.name: reading.value for reading in read_vitals(text)}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("temp 39,5", {"temperature_c": 39.5}),
        ("fever of 104", {"temperature_c": 40}),
        ("T38.2", {"temperature_c": 38.2}),
        ("she is 102.2°F", {"temperature_c": 39}),
        ("a 104 fever", {"temperature_c": 40}),
        ("his temperature has gone up to 41 degrees", {"temperature_c": 41}),
        ("temp 31, found outside", {"temperature_c": 31}),
        ("BP 80/40", {"systolic_bp": 80, "diastolic_bp": 40}),
        ("blood pressure is 80 over 40", {"systolic_bp": 80, "diastolic_bp": 40}),
        ("BP 70/palp", {"systolic_bp": 70}),
        ("sats 85%", {"spo2": 85}),
        ("O2 sat: 88 on 2L", {"spo2": 88}),
        ("91% on room air", {"spo2": 91}),
        ("pulse of 150", {"heart_rate": 150}),
        ("HR-150,RR 30", {"heart_rate": 150, "respiratory_rate": 30}),
        ("rr 20 hr 35", {"respiratory_rate": 20, "heart_rate": 35}),
        ("HR 150 T 37", {"heart_rate": 150, "temperature_c": 37}),
        ("my watch says 180 bpm", {"heart_rate": 180}),
        ("GCS 7", {"gcs": 7}),
        ("GCS 14/15", {"gcs": 14}),
        ("blood sugar 36 mg/dl", {"glucose_mmol": 2}),
        ("BM 2.1", {"glucose_mmol": 2.1}),
        ("6-week-old", {"age": 6 / 52}),
        ("my baby is three weeks old", {"age": 3 / 52}),
        ("my son is 2 months", {"age": 2 / 12}),
        ("born 10 days ago", {"age": 10 / 365}),
        ("2 years 2 months old", {"age": 2}),
        ("seventy-two years old", {"age": 72}),
        ("72M", {"age": 72}),
        ("39F, 39C", {"age": 39, "temperature_c": 39}),
        ("45 y/o", {"age": 45}),
        ("Age: 5", {"age": 5}),
        ("I'm 45 and tired", {"age": 45}),
        ("my toddler", {"age": 2}),
    ],
)
def test_spellings(text, expected):
    assert read(text) == pytest.approx(expected)


@pytest.mark.parametrize(
    "text",
    [
        "fever for 3 days",
        "fever 2-3 days",
        "fever 3/7",
        "fever 36 hours",
        "took 40 mg at 10:30",
        "pain 8/10",
        "chest pressure 8/10",
        "BP 12/03/2024",
        "seen on Sat 25 March",
        "sat at 45 degrees",
        "waited 1 hr 20",
        "oxygen 2 L",
        "on oxygen at 28%",
        "it is 41 degrees outside",
        "knee bends to 40 degrees",
        "T12 fracture",
        "pulse 2+",
        "ran 100m",
        "30 weeks pregnant",
        "tonsils out at age 5",
        "born 6 weeks early",
        "a 2 week old tattoo",
        "3 days of cough",
        "pulse 165 when I run",
        "BM 2 today",
    ],
)
def test_other_numbers_are_not_vitals(text):
    assert read(text) == {}


def test_written_vitals_are_read_back():
    generator = random.Random(0)
    for _ in range(500):
        age, heart, breath, upper, lower, oxygen, tenths = (
            generator.randint(*limits)
            for limits in ((1, 94), (25, 240), (4, 70), (60, 250), (32, 130), (60, 100), (340, 425))
        )
        celsius = tenths / 10
        spellings = (
            (f"{age} year old", f"{age}-year-old", f"{age}yo", f"aged {age}"),
            (f"HR {heart}", f"pulse of {heart}", f"heart rate: {heart} bpm"),
            (f"RR {breath}", f"resp rate {breath}/min", f"{breath} breaths per minute"),
            (f"BP {upper}/{lower}", f"blood pressure {upper} over {lower}", f"{upper}/{lower} mmHg"),
            (f"SpO2 {oxygen}%", f"sats {oxygen}", f"oxygen level is {oxygen} percent"),
            (f"T {celsius}", f"temp {celsius}".replace(".", ","), f"{celsius} °C", f"temp {celsius * 1.8 + 32:.1f}F"),
            ("for 3 days", "pain 7/10", "took 400 mg"),
        )
        parts = [generator.choice(options) for options in spellings]
        generator.shuffle(parts)
        text = generator.choice([", ", "; ", ". ", "\n"]).join(parts)
        assert read(text) == {
            "age": age,
            "heart_rate": heart,
            "respiratory_rate": breath,
            "systolic_bp": upper,
            "diastolic_bp": lower,
            "spo2": oxygen,
            "temperature_c": celsius,
        }, text
