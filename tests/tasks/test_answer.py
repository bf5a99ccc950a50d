from hypothesis import given
from hypothesis import strategies as st

from pocketlm.tasks.triage.answer import ACTIONS, HEADINGS, LEVELS, OPENING, parse_answer, with_advice, write_answer

PHRASES = st.from_regex(r"[a-zé0-9][a-z0-9 /°%:'.]{0,20}[a-z0-9]", fullmatch=True)
ANSWERS = st.tuples(
    st.sampled_from(LEVELS.names), st.lists(PHRASES, min_size=1, max_size=4), PHRASES, PHRASES, st.just("MEDIUM")
)
DEBRIS = st.lists(st.sampled_from([OPENING, " ", *LEVELS.outcomes, *HEADINGS, *ACTIONS.values()]) | st.text()).map(
    "".join
)


@given(ANSWERS)
def test_a_written_answer_is_read_back(parts):
    parsed = parse_answer(write_answer(*parts))
    assert (parsed.label, list(parsed.evidence), parsed.confidence, parsed.problem) == (*parts[:2], "MEDIUM", None)


@given(ANSWERS, st.data())
def test_an_answer_that_is_cut_short_is_never_well_formed_or_of_another_level(parts, data):
    answer = write_answer(*parts)
    parsed = parse_answer(answer[: data.draw(st.integers(0, len(answer) - 1))])
    assert parsed.problem and parsed.label in (None, parts[0])


@given(DEBRIS)
def test_whatever_was_written_an_emergency_says_to_call_and_never_to_wait(text):
    advised = with_advice(text, "EMERGENCY")
    assert "emergency services" in advised and ACTIONS["ROUTINE"] not in advised
    assert parse_answer(text).label in (None, *LEVELS.outcomes)
