"""What `init` makes of a file, and how the tasks on tables read theirs."""

import json
import random

import pytest
from docx import Document
from matplotlib.figure import Figure
from openpyxl import Workbook

from pocketlm.cli.init import init
from pocketlm.core.errors import InputError
from pocketlm.core.task_info import OwnTask
from pocketlm.pipeline.recipe_files import load_recipe
from pocketlm.pipeline.soft_scores import with_soft_scores
from pocketlm.tasks.base import Case
from pocketlm.tasks.catalog import get_task
from pocketlm.tasks.paper_score import title_and_abstract
from pocketlm.tasks.splits import assign_splits

SENTENCES = [f"the parcel number {number} came late, again" for number in range(40)]


def saved(path, columns):
    rows = [dict(zip(columns, cells, strict=True)) for cells in zip(*columns.values(), strict=True)]
    if path.suffix == ".xlsx":
        book = Workbook()
        for cells in (columns, *(row.values() for row in rows)):
            book.active.append([*cells])
        book.save(path)
    else:
        path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return path


def recipe_for(path, **options):
    init(path, out := path.with_suffix(".yaml"), **options)
    return load_recipe(str(out))


@pytest.mark.parametrize("suffix", [".jsonl", ".xlsx"])
@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        (
            {
                "Ticket ID": range(40),
                "Subject": SENTENCES,
                "Body": SENTENCES,
                "Team": ["Post", "post. ", "no", "Post"] * 10,
            },
            {"kind": "classify", "inputs": ["Subject", "Body"], "target": "Team", "labels": ["Post", "no"]},
        ),
        (
            {"label": [0, 1.0] * 20, "text": SENTENCES, "channel": ["mail", "phone"] * 20},
            {"kind": "classify", "inputs": ["text"], "target": "label", "labels": ["0", "1"]},
        ),
        (
            {"title": SENTENCES, "review": SENTENCES, "stars": [1, "2,5", 4, 5] * 10},
            {"kind": "score", "inputs": ["title", "review"], "scores": {"stars": {"low": 1, "high": 5}}},
        ),
        (
            {"textID": SENTENCES, "messages": SENTENCES, "selected": SENTENCES, "label_id": [0, 1, 2, 3] * 10},
            {"kind": "classify", "inputs": ["messages"], "target": "label_id", "labels": ["0", "1", "2", "3"]},
        ),
        ({"english": SENTENCES, "dutch": SENTENCES}, {"kind": "generate", "inputs": ["english"], "target": "dutch"}),
        (
            {"instruction": SENTENCES, "input": SENTENCES, "output": SENTENCES},
            {"kind": "generate", "inputs": ["instruction", "input"], "target": "output"},
        ),
    ],
)
def test_init_fills_in_the_task(tmp_path, suffix, columns, expected):
    recipe = recipe_for(saved(tmp_path / f"My Rows{suffix}", columns))
    assert (recipe.task, recipe.name) == (OwnTask(**expected), "my-rows")
    assert len(get_task(recipe.task).read_sources(recipe.data.paths, {})[0].cases) == 40


def test_names_and_labels_stay_text_in_the_recipe(tmp_path):
    labels = ["null", 'a: "b" # {{ c }} 😀', "\x7f\\n"]
    recipe = recipe_for(
        saved(tmp_path / "odd.jsonl", {"text": SENTENCES[:39], "label": labels * 13, "x\ny: 1": [1] * 39})
    )
    assert recipe.task.labels == sorted(labels)


def test_init_asks_where_it_cannot_tell_and_overwrites_nothing(tmp_path):
    data = saved(tmp_path / "rows.jsonl", {"text": SENTENCES, "mood": ["up", "down"] * 20, "desk": ["a", "b"] * 20})
    with pytest.raises(InputError, match="--target: 'text', 'mood', 'desk'"):
        recipe_for(data)
    assert recipe_for(data, targets=["Desk"]).task.target == "desk"
    with pytest.raises(InputError, match="Will not write"):
        recipe_for(data, targets=["mood"])


@pytest.mark.parametrize(
    ("task", "cell", "message"),
    [
        ({"kind": "classify", "target": "y", "labels": ["a", "b"]}, "c", "row 2: y 'c' is not among task.labels"),
        ({"kind": "score", "scores": {"y": {"low": 1, "high": 5}}}, 7, "row 2: y '7' is not from 1 to 5"),
        ({"kind": "score", "scores": {"y": {"low": 1, "high": 5000}}}, "1,250", "decimal comma or one for thousands"),
    ],
)
def test_a_bad_target_names_its_row(tmp_path, task, cell, message):
    data = saved(tmp_path / "rows.jsonl", {"x": ["one", "two"], "y": [None, cell]})
    with pytest.raises(InputError, match=message):
        get_task(task | {"inputs": ["x"]}).read_sources([data], {})


def test_a_target_named_group_does_not_group_the_rows(tmp_path):
    data = saved(tmp_path / "rows.jsonl", {"text": ["one", "two"], "group": ["a", "a"]})
    [source] = get_task({"kind": "classify", "inputs": ["text"], "target": "group", "labels": ["a", "b"]}).read_sources(
        [data], {}
    )
    assert [case.label for case in source.cases] == ["a", "a"] and len({case.group for case in source.cases}) == 2


def test_rows_that_say_the_same_stay_on_one_side(tmp_path):
    texts = [form.format(number) for number in range(40) for form in ("card {} lost", "Card {} lost!")]
    data = saved(tmp_path / "rows.jsonl", {"text": texts, "y": ["a", "a", "b", "b"] * 20})
    task = {"kind": "classify", "inputs": ["text"], "target": "y", "labels": ["a", "b"]}
    splits = [case.split for case in assign_splits(get_task(task).read_sources([data], {})[0], seed=0)]
    assert splits[::2] == splits[1::2] and len(set(splits)) == 3
    with pytest.raises(InputError, match="no column 'customer'"):
        get_task(task | {"group": "customer"}).read_sources([data], {})


@pytest.mark.parametrize(
    ("name", "columns", "message"),
    [
        ("rows", {"question": SENTENCES, "answer": SENTENCES, "topic": ["a", "b"] * 20}, "--target"),
        ("rows", {"text": SENTENCES, "level": [1, 2, 3, 4] * 10}, "--kind"),
        ("rows", {"text": SENTENCES, "labels": [["a", "b"], ["a"]] * 20}, "one label only"),
        ("rows", {SENTENCES[0]: SENTENCES, "late": ["late", "fine"] * 20}, "first row must name"),
        ("test_results", {"text": SENTENCES, "label": ["a", "b"] * 20}, "Rename"),
    ],
)
def test_init_does_not_guess_at_an_ambiguous_file(tmp_path, name, columns, message):
    with pytest.raises(InputError, match=message):
        recipe_for(saved(tmp_path / f"{name}.jsonl", columns))


def test_sciqa_takes_the_closest_sentences_and_drops_a_row_that_has_none(tmp_path):
    abstract = ["We grew beans in shade vs. Sun. Soil was sandy.", "Shaded beans grew 4.5 cm taller."]
    records = {
        "7": {"QUESTION": "Does shade help?", "CONTEXTS": abstract, "LONG_ANSWER": "Shaded beans grew taller."},
        "8": {"QUESTION": "Does shade help?", "CONTEXTS": abstract, "LONG_ANSWER": "More work is needed."},
    }
    (data := tmp_path / "pqa.json").write_text(json.dumps(records, indent=4), encoding="utf-8")
    task = get_task("sciqa")
    [source] = task.read_sources([data], {})
    [case] = source.cases
    assert (case.id, case.answer, case.original, len(source.skipped)) == (
        "7",
        abstract[1],
        "Shaded beans grew taller.",
        1,
    )
    assert task.baselines["first sentence"](case.text) == "We grew beans in shade vs. Sun."
    assert task.settled("Shaded beans grew 45 cm taller", case.text) == abstract[1]
    assert task.read_row({"text": case.text}).text == case.text


def test_sciqas_model_reads_the_most_promising_sentences_first():
    filler = [f"Plot {number} had {number} stones." for number in range(6)]
    text = "Do beans like shade?\n" + " ".join([*filler, "Beans like shade a lot."])
    question, *shortlist = get_task("sciqa").shown(text).split("\n")
    assert (question, shortlist[0], len(shortlist)) == ("Do beans like shade?", "Beans like shade a lot.", 4)


def test_sciqa_serves_whole_sentences_of_the_abstract_or_says_so():
    task = get_task("sciqa")
    text = task.review(Case("1", "Does it work?\nThe drug did not\nreduce deaths in the trial. Cats nap.")).text
    assert task.settled("reduce deaths in the trial", text) == "The drug did not reduce deaths in the trial."
    assert [task.fault(answer, text) for answer in ("Cats nap.", "Yes, harmless.")] == [None, "not from the abstract"]


@pytest.mark.parametrize("labels", [[-1, 1], [-1, 0, 1], [*range(12)]])
def test_whole_numbers_as_labels_are_in_their_own_order(tmp_path, labels):
    path = saved(tmp_path / "rows.jsonl", {"text": SENTENCES * 6, "label": (labels * 120)[:240]})
    assert recipe_for(path).task.labels == [*map(str, labels)]


def test_a_target_may_be_named_like_one_of_its_labels(tmp_path):
    path = saved(tmp_path / "rows.jsonl", {"text": SENTENCES, "spam": ["spam", "ham"] * 20})
    with pytest.raises(InputError, match="--target"):
        recipe_for(path)
    assert recipe_for(path, targets=["spam"]).task.labels == ["ham", "spam"]


def test_a_group_is_never_silently_dropped():
    with pytest.raises(ValueError, match="rename that column"):
        OwnTask(kind="generate", inputs=["text"], target="group", group="customer")


def test_only_a_heading_starts_or_ends_an_abstract():
    paper = "Abstract-Level Nets\nA. Author\nA BSTRACT\nWe extract\nkeywords from text.\n1 I NTRODUCTION\nLong ago"
    assert title_and_abstract(paper) == "Abstract-Level Nets\nWe extract keywords from text."


def test_soft_scores_keep_the_signal_and_lose_the_noise():
    task, rng = get_task("paper-score"), random.Random(0)
    truth = {"dull": 1.5, "bright": 3.5}
    kinds = [*truth] * 40
    cases = [Case("", kind, answer=task.stating([truth[kind] + rng.uniform(-0.5, 0.5)] * 4)) for kind in kinds]
    *softened, blank = with_soft_scores(task, [Case("", "unscored"), *cases], 0.9)
    assert [task.numbers(case.answer)[0] for case in softened] == pytest.approx([*map(truth.get, kinds)], abs=0.2)
    assert blank.answer is None


@pytest.mark.parametrize(
    ("raw", "clean"),
    [
        ('Title: "Beans in the Shade."\nI hope this helps!', "Beans in the Shade"),
        ("## **Why do beans climb?**", "Why do beans climb?"),
        ("#1 Bean in the U.S.", "#1 Bean in the U.S."),
        ("Tall Beans: Shade", "Tall Beans: Shade"),
        ("BeanNet: Predicting the Height of Beans in Deep Shade", "Predicting the Height of Beans in Deep Shade"),
        ("One two three four five six seven eight nine", "One two three four five six seven eight nine"),
    ],
)
def test_a_title_is_cleaned_and_never_cut(raw, clean):
    task = get_task("titler")
    assert task.clean(raw) == clean == task.clean(clean)


@pytest.mark.parametrize(
    ("title", "fault"),
    [
        ("The Cost of 42 Days of Rain", None),
        ("Rain for 4 Days", "ungrounded"),
        ("Rain and More rain", "a repeated word"),
        ("The Cost of", "unfinished"),
        ("Rain and Vitamin A", None),
        ("?!", "empty"),
        ("a b c d e f g h i", "more than 8 words"),
    ],
)
def test_a_titles_faults_are_named(title, fault):
    assert get_task("titler").fault(title, "It has rained for 42 days.") == fault


PAPER = [
    "Tall Beans",
    "A University",
    "Abstract",
    "Beans grow tal-",
    "ler in shade.",
    "1 Introduction",
    "Beans matter.",
]


def as_pdf(path, lines=PAPER):
    figure = Figure()
    for number, line in enumerate(lines):
        figure.text(0.1, 0.9 - 0.1 * number, line)
    figure.savefig(path)


def as_docx(path):
    document = Document()
    for line in PAPER:
        document.add_paragraph(line)
    document.save(path)


@pytest.mark.parametrize(
    ("name", "write"),
    [("a.pdf", as_pdf), ("a.docx", as_docx), ("a.TXT", lambda path: path.write_text("\r\n".join(PAPER), "utf-16"))],
)
def test_a_paper_is_read_as_its_title_and_abstract(tmp_path, name, write):
    write(tmp_path / name)
    [case] = get_task("paper-score").read_rows(tmp_path / name, {})
    assert case.text == "Tall Beans\nBeans grow taller in shade."


def test_a_scan_and_a_damaged_document_are_refused(tmp_path):
    as_pdf(tmp_path / "scan.pdf", [])
    (tmp_path / "cut.docx").write_bytes(b"PK\x03\x04")
    for name, message in {"scan.pdf": "OCR", "cut.docx": "cannot be read as a .docx"}.items():
        with pytest.raises(InputError, match=message):
            get_task("paper-score").read_rows(tmp_path / name, {})
