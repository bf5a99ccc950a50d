"""Input past each stated limit, given to a process that has far less memory than reading it whole would take."""

import gzip
import json
import resource
import zipfile
from functools import partial

import pytest

from pocketlm.core.errors import InputError
from pocketlm.tasks.documents import read_start

MEMORY = 800_000_000


@pytest.fixture
def refused(run_pocketlm):
    capped = partial(resource.setrlimit, resource.RLIMIT_DATA, (MEMORY, MEMORY))
    return partial(run_pocketlm, status=2, preexec_fn=capped, timeout=120)


def sparse(path, start, size):
    with path.open("wb") as file:
        file.write(start)
        file.truncate(size)
    return path


@pytest.mark.parametrize("name", ["rows.csv", "rows.jsonl", "rows.xlsx", "rows.dta"])
def test_a_huge_file(name, refused, stored_bundle, tmp_path):
    assert "over the limit" in refused("predict", stored_bundle, sparse(tmp_path / name, b"text\n", 10**12)).stderr


def test_a_build_does_not_hash_a_huge_file_first(refused, small_llama, tmp_path):
    sparse(tmp_path / "rows.csv", b"text\n", 10**12)
    options = ("--set", f"model.base={small_llama}", "--set", "prune.enabled=false", "--out", tmp_path / "out")
    assert "over the limit" in refused("build", "smoke", "--data", tmp_path, *options).stderr


def test_a_small_file_that_unpacks_into_a_huge_array(refused, stored_bundle, tmp_path):
    rows = gzip.compress(b'{"text": "a cough"},' * 500_000)
    (tmp_path / "rows.json.gz").write_bytes(gzip.compress(b"[") + rows * 300)
    assert "unpacked, it is over the limit" in refused("predict", stored_bundle, tmp_path / "rows.json.gz").stderr


def test_a_small_workbook_that_unpacks_into_a_huge_one(refused, stored_bundle, tmp_path):
    with zipfile.ZipFile(tmp_path / "rows.xlsx", "w") as book:
        book.writestr("xl/sharedStrings.xml", "")
        book.infolist()[0].file_size = 10**10
    assert "unpacked, it is over the limit" in refused("predict", stored_bundle, tmp_path / "rows.xlsx").stderr


def test_a_small_document_that_unpacks_into_a_huge_one(tmp_path):
    with zipfile.ZipFile(tmp_path / "paper.docx", "w") as document:
        document.writestr("word/document.xml", "")
        document.infolist()[0].file_size = 10**10
    with pytest.raises(InputError, match="unpacked, it is over the limit"):
        read_start(tmp_path / "paper.docx")


def test_a_huge_row_and_a_long_case_cost_only_themselves(refused, stored_bundle, tmp_path):
    with sparse(tmp_path / "rows.jsonl", b'{"text": "', MEMORY).open("a", encoding="utf-8") as file:
        file.writelines(f"\n{json.dumps({'text': text})}" for text in ("a cough " * 2501, "he is not breathing"))
    huge, long, last = map(json.loads, refused("predict", stored_bundle, tmp_path / "rows.jsonl").stdout.splitlines())
    assert "over the limit" in huge["error"] and "20,000 characters" in long["error"] and last["label"] == "EMERGENCY"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a: " + "[" * 50_000, "nested more than"),
        ("a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)), "more than 50,000"),
        (None, "larger than"),
    ],
    ids=["deep", "aliases", "huge"],
)
def test_a_recipe(text, cause, refused, tmp_path):
    recipe = sparse(tmp_path / "recipe.yaml", (text or "").encode(), len(text) if text else 10**12)
    assert cause in refused("build", recipe).stderr
