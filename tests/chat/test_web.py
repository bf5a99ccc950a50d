"""The web chat in headless Chromium."""

import httpx
import openpyxl
import pytest
from playwright.sync_api import expect

from pocketlm.runtime.chat.web import UPLOAD_BYTES
from scripts.private_server import private_server

MARKUP = "<img src=x onerror=alert(1)><b id=bold>b</b> ![i](/i.png) ${7*7} {{7*7}}"
expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def server(smoke_bundle):
    with private_server("chat", smoke_bundle, "--web") as running:
        yield running
        assert "Zebulon" not in running.log and "Traceback" not in running.log


@pytest.fixture
def visit(browser, server):
    """Opens the page as a new user. No user's page may ask for, or be refused, anything beyond the server."""
    strays, contexts = [], []

    def open_page():
        contexts.append(browser.new_context())
        page = contexts[-1].new_page()
        page.on("request", lambda r: r.url.startswith((server.url, "data:", "blob:")) or strays.append(r.url))
        page.on("console", lambda line: "Content Security Policy" in line.text and strays.append(line.text))
        page.on("dialog", lambda dialog: strays.append(dialog.message))
        page.goto(server.url)
        return page

    yield open_page
    for context in contexts:
        assert "Zebulon" not in str(context.storage_state(indexed_db=True))
        context.close()
    assert strays == []


def say(page, text):
    page.locator("#message input, #message textarea").fill(text)
    page.keyboard.press("Enter")
    latest = page.locator("#transcript .exchange").first
    expect(latest).to_contain_text(f"You said: {text}")
    if latest.locator(".shares").count():
        expect(latest.locator(".cost")).to_contain_text("MB")
    return latest


def test_a_case_is_entered_added_to_and_cleared(visit):
    page = visit()
    expect(say(page, "hello")).to_contain_text("What symptoms")
    expect(say(page, "Zebulon has chest pain")).not_to_contain_text("cardiac")
    latest = say(page, "he is also sweating now")
    expect(latest.locator(".banner")).to_contain_text("EMERGENCY")
    expect(latest).to_contain_text("cardiac chest pain")
    expect(latest.locator("progress")).to_have_count(3)
    say(page, "new patient")
    expect(page.locator("#transcript")).not_to_contain_text("Zebulon")
    expect(say(page, "he is sweating")).not_to_contain_text("chest pain. he")


def test_fields_reach_the_rules_and_go_with_the_patient(visit):
    page = visit()
    page.get_by_text("Optional fields").click()
    page.get_by_label("Age (years").fill("3 weeks")
    page.get_by_label("Temperature").fill("101.3 °F")
    expect(say(page, "she has a cough").locator(".flag").first).to_contain_text("fever")
    page.get_by_role("button", name="runny nose").click()
    expect(page.locator("#transcript")).to_contain_text("runny nose")
    expect(page.locator("#transcript .exchange")).to_have_count(1)
    expect(page.get_by_label("Age (years")).to_have_value("")
    page.get_by_role("button", name="New patient").click()
    expect(page.locator("#transcript")).not_to_contain_text("runny nose")


def test_a_reply_that_is_still_streaming_cannot_bring_a_cleared_case_back(visit):
    page = visit()
    for _ in range(4):
        page.locator("#message textarea").fill("Zebulon has chest pain")
        page.keyboard.press("Enter")
        page.get_by_text("You said: Zebulon").wait_for()
        page.get_by_role("button", name="New patient").dispatch_event("click")
        expect(page.locator("#transcript .exchange").first).to_contain_text("New patient.")
        say(page, "he has a runny nose")
        assert "Zebulon" not in page.locator("#transcript").inner_text()


def test_two_users_never_see_each_others_patient(visit):
    one, other = visit(), visit()
    say(one, "Zebulon has chest pain")
    expect(say(other, "he is also sweating now")).not_to_contain_text("cardiac")
    expect(say(one, "he's 70").locator(".case")).to_have_text("Case so far: Zebulon has chest pain. he's 70")
    assert "Zebulon" not in other.content() + visit().content()


def test_pasted_markup_stays_text(visit):
    page = visit()
    say(page, f"he is not breathing {MARKUP}")
    assert page.locator("#transcript img, #bold").count() == 0


def test_two_backends_are_compared_and_the_builds_results_shown(visit):
    page = visit()
    page.get_by_role("tab", name="Compare").click()
    page.locator("#compared-case input, #compared-case textarea").fill("he is not breathing")
    page.keyboard.press("Enter")
    expect(page.locator("#columns .cost")).to_have_count(2)
    expect(page.locator("#columns h3")).to_contain_text(["gguf", "onnx"])
    expect(page.locator("#columns .banner")).to_contain_text(["EMERGENCY"] * 2)
    page.get_by_role("tab", name="Results").click()
    expect(page.get_by_role("heading", name="model.gguf, synthetic")).to_be_visible()


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_file_comes_back_sorted_with_its_text_as_text_and_is_not_kept(visit, server, tmp_path, kind):
    rows = [
        ["id", "text", "=ward"],
        ["007", "", "@A"],
        ["2", f"Zebulon is not breathing {MARKUP}", "+B"],
        ["3", "-2+3 itchy", "=1+1"],
    ]
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.active["C1"].data_type = book.active["C4"].data_type = "s"
    book.save(tmp_path / "visits.xlsx")
    (tmp_path / "visits.csv").write_text("\n".join(map(";".join, rows)), encoding="utf-8")
    (tmp_path / "wrong.csv").write_text("name,bed\nZebulon,4", encoding="utf-8")
    page = visit()
    page.get_by_role("tab", name="File").click()
    page.locator("input[type=file]").set_input_files(tmp_path / "wrong.csv")
    expect(page.locator(".problem")).to_contain_text("wrong.csv: no column holds a case")
    page.locator("input[type=file]").set_input_files(tmp_path / f"visits.{kind}")
    with page.expect_download() as download:
        page.locator("a.download").click()
    download.value.save_as(tmp_path / "sorted.xlsx")
    header, *found = openpyxl.load_workbook(tmp_path / "sorted.xlsx").active.rows
    assert sorted([cell.value or "" for cell in row[-3:]] for row in found) == rows[1:] and header[-1].value == "=ward"
    levels, order = [row[0].value for row in found], ["EMERGENCY", "NOT ASSESSED", "URGENT", "ROUTINE"]
    assert levels == sorted(levels, key=order.index) and {"EMERGENCY", "NOT ASSESSED"} <= set(levels)
    assert (
        not any(cell.data_type == "f" for row in (header, *found) for cell in row)
        and page.locator("#bold").count() == 0
    )
    assert [path.name for path in server.folder.rglob("*") if path.is_file() and path.stat().st_size] == ["log"]


def test_a_file_past_the_limit_is_refused_and_not_kept(visit, server, tmp_path):
    (tmp_path / "large.csv").write_bytes(b"text\n" + b"a" * UPLOAD_BYTES)
    page = visit()
    page.get_by_role("tab", name="File").click()
    page.locator("input[type=file]").set_input_files(tmp_path / "large.csv")
    expect(page.locator(".toast-body")).to_contain_text("size")
    with (tmp_path / "large.csv").open("rb") as file:
        assert httpx.post(f"{server.url}/gradio_api/upload", files={"files": file}, trust_env=False).status_code == 413
    assert not [path for path in server.folder.rglob("*") if path.is_file() and path.stat().st_size > 10**6]


def test_the_page_is_guarded_like_the_api(server):
    client = httpx.Client(base_url=server.url, trust_env=False)
    assert client.get("/", headers={"Host": "clinic.example"}).status_code == 403
    assert client.get("/gradio_api/deep_link?session_hash=a").status_code == 404
    assert client.get("/config").json()["analytics_enabled"] is False
