"""A packed bundle as a laptop's user meets it.

LAPTOP_PYTHON names another Python to run it on, and LAPTOP_ZIP a bundle that was packed elsewhere.
"""

import json
import os
import subprocess
import sys
import zipfile

import httpx
import pytest

from scripts.private_server import private_server

PYTHON = os.environ.get("LAPTOP_PYTHON", sys.executable)
TELLING_IMPORTS = (
    "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr)); import pocketlm.__main__"
)
ROWS = "id;text;label\nA;genou enflé;routine\nB;he is not breathing;emergency\nC;vomiting all night;urgent\n"


@pytest.fixture(scope="module")
def bundle(request, tmp_path_factory, run_pocketlm):
    folder = tmp_path_factory.mktemp("Données de Zoë 模型")
    if not (packed := os.environ.get("LAPTOP_ZIP")):
        run_pocketlm("pack", request.getfixturevalue("smoke_bundle"), "--out", packed := folder / "packed.zip")
    zipfile.ZipFile(packed).extractall(folder)
    (folder / "mes cas.csv").write_text(ROWS, encoding="cp1252")
    [manifest] = folder.glob("*/manifest.json")
    return manifest.parent


@pytest.fixture
def laptop(bundle):
    def run(*arguments, typed="", status=0, start=("-m", "pocketlm")):
        command = [PYTHON, *start, *map(str, arguments)]
        western = os.environ | {"PYTHONIOENCODING": "cp1252", "LC_ALL": "C.UTF-8"}
        done = subprocess.run(
            command, input=typed, capture_output=True, encoding="cp1252", cwd=bundle.parent, env=western
        )
        assert done.returncode == status and "Traceback (" not in done.stderr, done.stdout[-2000:] + done.stderr[-3000:]
        return done

    return run


@pytest.mark.parametrize("backend", ["onnx", "ollama"])
def test_predict_reads_a_file_without_torch(laptop, bundle, backend, request):
    if backend == "ollama":
        request.getfixturevalue("ollama")
    done = laptop("predict", bundle, "mes cas.csv", "--explain", "--backend", backend, start=("-c", TELLING_IMPORTS))
    rows = [json.loads(line) for line in done.stdout.splitlines()]
    assert [row["id"] for row in rows] == list("ABC") and rows[1]["answer"].startswith("TRIAGE LEVEL: EMERGENCY")
    imported = set(done.stderr.split())
    assert "numpy" in imported and not imported & {"torch", "transformers", "llama_cpp"}


def test_predict_says_which_backend_it_took(laptop, bundle):
    assert laptop("predict", bundle, "--text", "38 °C and 咳").stderr.split()[-2] in ("gguf", "onnx")


def test_bench_measures_what_runs_and_says_why_the_rest_does_not(laptop, bundle, ollama):
    done = laptop("bench", bundle, "--data", "mes cas.csv", "--json", "résultats.json", "--html", "résultats.html")
    [sheet] = json.loads((bundle.parent / "résultats.json").read_bytes())["sheets"]
    rows = {
        (row["contender"]["backend"], row["contender"]["precision"]): row
        for row in sheet["rows"]
        if row["device"] == "cpu"
    }
    for key in (("onnx", "int4"), ("onnx", "int8"), ("ollama", "Q4_0")):
        assert rows[key]["reason"] is None
        measured = rows[key]["measured"]
        assert len(measured["level_ms"]) >= 3 and measured["peak_ram"] > 2e7 and measured["peak_vram"] is None
    assert "has no adapter" in rows["torch", "NF4"]["reason"] and "has no hf" in done.stdout
    assert "Confusion matrices" in (bundle.parent / "résultats.html").read_text(encoding="utf-8")


def test_doctor_gives_a_command_for_ollama_until_it_runs(laptop, bundle, request):
    before = laptop("doctor").stdout
    assert "onnx    CPU  ok" in before and "Run: " in before.partition("ollama  CPU  no")[2].splitlines()[1]
    request.getfixturevalue("ollama")
    assert "ollama  CPU  ok" in laptop("doctor", bundle).stdout


def test_register_makes_the_model_answer_in_ollama(laptop, bundle, ollama):
    name = laptop("register", bundle).stdout.split()[-1]
    assert ollama.chat(name, [{"role": "user", "content": "chest pain"}]).message.content.startswith("TRIAGE LEVEL: ")


def test_the_terminal_chat_follows_one_patient(laptop, bundle):
    typed = "hello\nhe's 70\nhe is not breathing \x1b[2J é\nnew patient\nquit\nnever read\n"
    _, greeted, aged, urgent, cleared, left = laptop("chat", bundle, "--backend", "onnx", typed=typed).stdout.split(
        "\n> "
    )
    assert "What symptoms" in greeted and "What symptoms" in aged and "New patient" in cleared and not left.strip()
    assert urgent.split()[0] == "EMERGENCY" and "he's 70. he is not breathing  [2J é" in urgent and " MB" in urgent


@pytest.mark.parametrize("command", [("serve",), ("chat", "--web")])
def test_the_servers_answer(bundle, command):
    with private_server(
        *command, bundle, "--backend", "onnx", python=PYTHON, variables={"LC_ALL": "C.UTF-8"}
    ) as server:
        client = httpx.Client(base_url=server.url, trust_env=False, timeout=60)
        if command == ("serve",):
            assert client.post("/predict", json={"text": "he is not breathing"}).json()["label"] == "EMERGENCY"
            return
        data = [None, "he is not breathing", *[""] * 6]
        client.post(
            "/gradio_api/queue/join", json={"data": data, "fn_index": 0, "session_hash": "a"}
        ).raise_for_status()
        assert "call emergency services" in client.get("/gradio_api/queue/data?session_hash=a").text
