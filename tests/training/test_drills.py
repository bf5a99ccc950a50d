from random import Random

from tiny_models import TASK, cases, tiny_checkpoint

from pocketlm.build.drills import looping, quoting_exactly, scrambled, with_drills
from pocketlm.build.examples import Lesson, encode
from pocketlm.tasks.triage.answer import write_answer


def lesson_of(case):
    return Lesson(case.text, case.answer, True, (1.0, 0.0, 0.0, 0.0))


def test_a_scrambled_answer_still_quotes_its_case_and_teaches_no_label():
    rng, changed = Random(0), 0
    for case in cases():
        lesson = scrambled(lesson_of(case), TASK.parse(case.answer).evidence, ["zebra", "Quill"], rng)
        parsed = TASK.parse(lesson.answer)
        assert (parsed.label, parsed.problem) == (case.label, None)
        assert all(quote in lesson.text for quote in parsed.evidence)
        assert lesson.answer.splitlines()[2:] == case.answer.splitlines()[2:]
        if lesson.text != case.text:
            changed += 1
            assert not any(lesson.outcomes)
    assert changed > len(cases()) / 2


def test_a_quote_is_taught_in_the_tokens_that_it_has_in_the_case():
    checkpoint, quotes = tiny_checkpoint("llama", phrases=True), ["chest pain", "sweating"]
    answer = write_answer("URGENT", quotes, "Found.", "Concern.")
    lesson = quoting_exactly(Lesson("CC=chest pain and sweating", answer, True, (0, 1, 0, 0)), quotes)
    [example] = encode([lesson], checkpoint.tokenizer, checkpoint.prompt, 1)
    question, written = example.inputs[: 1 - len(example.ids)], example.inputs[1 - len(example.ids) :]
    assert checkpoint.tokenizer.decode(written) == answer
    assert checkpoint.tokenizer.decode(written[2:3]) == " "
    assert written[3] in question


def test_a_loop_is_read_but_only_its_end_is_taught():
    checkpoint, rng = tiny_checkpoint("llama", phrases=True), Random(0)
    checkpoint.prompt.max_answer_tokens = 256
    for case in (case for case in cases()[:60] if case.label != "UNKNOWN"):
        lesson = looping(lesson_of(case), TASK.parse(case.answer).evidence, rng)
        [example] = encode([lesson], checkpoint.tokenizer, checkpoint.prompt, 1)
        taught = checkpoint.tokenizer.decode(example.ids[1:, 0][example.weights[1:, 0] > 0].tolist()).splitlines()
        assert lesson.slip and case.answer.splitlines()[1].startswith(taught[1])
        assert taught[2:] == case.answer.splitlines()[2:]


def test_drills_repeat_part_of_their_input_and_leave_the_examples_in_order():
    checkpoint = tiny_checkpoint("llama", phrases=True)
    examples = [
        example for example in encode([*map(lesson_of, cases())], checkpoint.tokenizer, checkpoint.prompt, 1) if example
    ]
    mixed = with_drills(examples, 0.5, checkpoint.tokenizer, checkpoint.prompt, seed=0)
    assert [id(row) for row in mixed if row.label_at is not None] == [*map(id, examples)]
    drills = [row for row in mixed if row.label_at is None]
    assert len(drills) == round(len(examples) / 2)
    for drill in drills:
        count = len(drill.ids)
        shown, quote = drill.inputs[:-count], [drill.inputs[-count], *drill.ids[:, 0]]
        assert drill.inputs[-count:] == quote[:-1]
        assert any(shown[start : start + len(quote)] == quote for start in range(len(shown)))
