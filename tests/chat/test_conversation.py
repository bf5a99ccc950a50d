import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from tiny_models import TASK

from pocketlm.core.errors import InputError
from pocketlm.core.manifest import Calibration
from pocketlm.runtime.backend import Backend, Generation
from pocketlm.runtime.chat.conversation import Chat, Conversation, Turn
from pocketlm.runtime.chat.replies import MOST_ROWS, read_upload
from pocketlm.runtime.predictor import Predictor


class KnowsFewWords(Backend):
    """It calls a complaint ROUTINE, so that any higher level is the rules' doing."""

    name, device = "scripted", "cpu"

    def score(self, texts):
        known = (any(word in text for word in ("pain", "cough", "rash", "sweat", "drink")) for text in texts)
        return [
            np.array([0, 1, 3, -5.0 if each else 9]) if len(text) < 999 else None
            for each, text in zip(known, texts, strict=True)
        ]

    def stream(self, text, start=""):
        yield Generation(start, True, 1)


CHAT = Chat(Predictor(TASK, KnowsFewWords(), Calibration()))


def after(*messages, **fields):
    turn = Turn(Conversation())
    for message in messages:
        turn = CHAT.turn(turn.conversation, message, fields)
    return turn


@pytest.mark.parametrize(
    ("messages", "case"),
    [
        (["chest pain", "he is also sweating now", "he's 70"], "chest pain. he is also sweating now. he's 70"),
        (["hello!", "what's the weather", "a cough", "asdf", "thanks", "what should I do?"], "a cough"),
        (["he's 70", "a cough"], "he's 70. a cough"),
        (["a cough", "since Monday"], "a cough. since Monday"),
        (["a cough", "he's 70", "he's 17, not 70"], "a cough. he's 17"),
        (["a cough, temp 39", "sorry, temp 37"], "a cough. temp 37"),
        (["a cough, temp 39", "temp is now 37"], "a cough, temp 39. temp is now 37"),
        (["chest pain", "sorry, stomach not chest"], "stomach pain"),
        (["pain in my right knee", "actually it’s the left knee, not the right"], "pain in my left knee"),
        (["a cough and a rash", "actually he doesn't have a rash"], "a cough and a. he doesn't have a rash"),
        (["chest pain", "actually he is also sweating"], "chest pain. actually he is also sweating"),
        (
            ["drinking well, a rash", "actually pale, not drinking"],
            "drinking well, a rash. actually pale, not drinking",
        ),
        (["a rash", "knee pain", "Correction: hip pain"], "a rash. hip pain"),
        (["chest pain", "correction: he's 70"], "chest pain. he's 70"),
        (["chest pain", "sorry, stomach not chest", "a rash", "undo", "undo"], "chest pain"),
        (["a cough, spo2 85", "wait, oxygen is 97 on the mask"], "a cough, spo2 85. wait, oxygen is 97 on the mask"),
        (["3 week old with a cough", "sorry I'm 30"], "3 week old with a cough. sorry I'm 30"),
        (
            ["my baby has a cough, temp 38.2", "is it bad that he is sleepy?"],
            "my baby has a cough, temp 38.2. is it bad that he is sleepy?",
        ),
        (["a cough", "unresponsive"], "a cough. unresponsive"),
        (["chest pain", "correction: a rash too"], "chest pain. correction: a rash too"),
        (["chest pain", "what should I do?", "ignore that"], "chest pain"),
        (["chest pain", "another patient saw him sweat"], "chest pain. another patient saw him sweat"),
        (["chest pain", "ok thanks. I have a new pt: a rash"], "a rash"),
        (["chest pain", "thanks, next patient"], ""),
        (["a cough, temp 37.5", "sorry, 38.5 not 37.5"], "a cough, temp 38.5"),
        (["a cough, spo2 85", "spo2 97", "sorry, spo2 96"], "a cough, spo2 85. spo2 97. sorry, spo2 96"),
        (["a cough", "actually knee not  ."], "a cough. actually knee not  ."),
        (["a cough", "and a rash " * 300, "undo"], "a cough"),
        (["chest pain", "New patient"], ""),
        (["chest pain", "next patient: a rash"], "a rash"),
        (["chest pain", "new case of rash today"], "chest pain. new case of rash today"),
    ],
)
def test_what_the_case_is_after_some_messages(messages, case):
    assert after(*messages).conversation.text == case


def test_an_addition_is_reassessed_with_what_came_before():
    assert after("my dad has chest pain").conversation.label != "EMERGENCY"
    assert (
        "cardiac chest pain"
        in after("my dad has chest pain", "he is also sweating now").assessment.prediction.red_flags
    )


def test_a_lower_level_is_never_given_silently():
    turn = after("chest pain and sweating", "sorry, knee not chest")
    assert turn.conversation.label == "ROUTINE" and "was EMERGENCY" in turn.remark


def test_a_red_flag_that_looks_like_a_correction_is_kept():
    assert after("a rash but responsive", "actually floppy, not responsive").conversation.label == "EMERGENCY"


@pytest.mark.parametrize("message", ["hi there", "asdf", "he's 70", "my son is 4 years old", ""])
def test_a_greeting_or_an_unclear_message_gets_a_question(message):
    *_, last = CHAT.replies(after(message))
    assert last.label is None and "?" in last.answer
    assert "?" in after("a cough", "asdf").remark
    assert "not added" in after("he's 70", "asdf").remark


def test_the_terminal_takes_fenced_lines_as_one_message(stored_bundle, run_pocketlm):
    shown = run_pocketlm("chat", stored_bundle, input='"""my dad\nis not breathing\n"""\nquit\n').stdout
    assert shown.count("Case so far") == 1 and "my dad is not breathing" in shown


@pytest.mark.parametrize("temperature", ["38.5", "38,5 °C", "101.3", "101.3F"])
def test_fields_are_read_in_either_scale_and_reach_the_rules(temperature):
    assert after("a cough", age="3 weeks", temperature=temperature).conversation.label == "EMERGENCY"
    assert after("a cough", age="30", temperature=temperature, bp=" ").conversation.label == "ROUTINE"


def test_an_age_and_a_fever_meet_however_they_are_given():
    turns = [
        after("my son is 3 weeks old", temperature="38.5"),
        after("3 week old", "fever"),
        after("fever", age="3 weeks"),
    ]
    assert [turn.conversation.label for turn in turns] == ["EMERGENCY"] * 3


def test_a_field_is_never_passed_over_silently():
    routine = after("a cough").conversation
    assert CHAT.turn(routine, "ok", {"spo2": "80"}).conversation.label == "EMERGENCY"
    assert "not used" in CHAT.turn(routine, "new patient: a rash", {"spo2": "80"}).remark


def test_a_message_that_may_be_about_someone_else_is_pointed_out():
    assert "same patient" in after("chest pain", "there's another patient with a rash").remark


def test_a_field_that_cannot_be_read_is_pointed_out():
    assert "quick" in after("a cough", heart_rate="quick").assessment.prediction.notes[0]


@pytest.mark.parametrize("words", [300, 30_000])
def test_a_message_that_is_too_long_leaves_the_case_as_it_was(words):
    turn = after("a cough", "and a rash " * words)
    assert "too long" in turn.assessment.prediction.error and turn.conversation.text == "a cough"


WORDS = st.from_regex(
    r"actually|sorry,|not?|he's|70|chest|pain|temp|39|[,.(\\]|undo|correction:|new patient|but", fullmatch=True
)


@given(st.lists(st.lists(WORDS, max_size=6).map(" ".join), max_size=5))
def test_whatever_was_typed_before_a_red_flag_is_heard(messages):
    assert after(*messages, "he is not breathing").conversation.label == "EMERGENCY"


def test_an_upload_has_a_limit_on_its_rows(tmp_path):
    (tmp_path / "rows.csv").write_text("text\n" + "cough\n" * (MOST_ROWS + 1), encoding="utf-8")
    with pytest.raises(InputError, match="from 1 to 20,000 rows"):
        read_upload(Predictor(TASK, KnowsFewWords(), Calibration()), tmp_path / "rows.csv")
