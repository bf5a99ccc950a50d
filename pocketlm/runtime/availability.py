"""Whether a backend can run on this machine, and the command that mends it where it cannot."""

import os
import re
import socket
import subprocess
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from pocketlm.core.errors import InputError, last_line
from pocketlm.core.hardware import driver_cuda_version

_WINDOWS = sys.platform == "win32"
_PYTHON = sys.executable if " " not in sys.executable else f'{"& " * _WINDOWS}"{sys.executable}"'
PIP = f"{_PYTHON} -m pip"
_LLAMA = "llama-cpp-python"
_LLAMA_WHEELS = f" --only-binary {_LLAMA} --extra-index-url https://abetlen.github.io/llama-cpp-python/whl/cpu"
_INSTALL_CPP_RUNTIME = "winget install Microsoft.VCRedist.2015+.x64"
_INSTALL_OLLAMA = "winget install Ollama.Ollama" if _WINDOWS else "conda install -c conda-forge ollama"
# The modules that each part cannot start without, and the packages to install for it.
_NEEDS = {
    "gguf": (("llama_cpp",), (_LLAMA,)),
    "onnx": (("onnxruntime", "tokenizers"), ("onnxruntime", "tokenizers")),
    "chat": (("gradio", "fastapi", "uvicorn"), ("gradio", "fastapi", "uvicorn", "httptools")),
    "text": (("rouge_score", "sacrebleu"), ("rouge-score", "sacrebleu")),
    "torch": (("torch", "transformers"), ("torch", "transformers", "accelerate", "peft", "bitsandbytes")),
}
_ILLEGAL_INSTRUCTION = (-4, 0xC000001D)  # SIGILL, and Windows' status for it
_TRY_LLAMA = """
import sys
from pathlib import Path
from pocketlm.runtime.llama_decoder import LlamaDecoder
if sys.argv[1:]:
    decoder = LlamaDecoder(Path(sys.argv[1]), 64)
    decoder.extend([0] * 16, 1), decoder.extend([0], 1)
"""


class BackendUnavailable(InputError):
    """This backend cannot run here, though another may. A `broken` one is installed, so its user should be told."""

    def __init__(self, reason: str, command: str = "", broken: bool = False) -> None:
        super().__init__(f"{reason}. Run: {command}" if command else reason)
        self.reason, self.command, self.broken = reason, command, broken


def require(backend: str) -> None:
    if backend == "ollama":
        _require_ollama()
        return
    modules, packages = _NEEDS[backend]
    if missing := next((module for module in modules if not find_spec(module)), None):
        raise BackendUnavailable(
            f"{missing} is not installed", _install(*packages) + _LLAMA_WHEELS * (_WINDOWS and backend == "gguf")
        )
    if backend == "onnx":
        try:
            import_module("pocketlm.runtime.onnx_decoder")
        except ImportError as error:  # on Windows, nearly always Microsoft's C++ runtime
            again = f"{_install(*packages)} --force-reinstall"
            mend = _INSTALL_CPP_RUNTIME if _WINDOWS else again
            raise BackendUnavailable(f"onnxruntime does not load ({error})", mend, broken=True) from error


def gpu_command(backend: str) -> str:
    """Installs the backend's CUDA build."""
    # From 1.27 on, onnxruntime-gpu is built for CUDA 13.
    onnx = "onnxruntime-gpu[cuda,cudnn]" + "<1.27" * ((driver_cuda_version() or (13, 0)) < (13, 0))
    return {
        "gguf": f"{_compile_llama()} --config-settings cmake.define.GGML_CUDA=ON",
        "onnx": f'{PIP} uninstall --yes onnxruntime onnxruntime-gpu; {PIP} install "{onnx}"',
        "ollama": _INSTALL_OLLAMA.replace("forge ollama", 'forge "ollama=*=cuda*"'),
        "torch": f"{PIP} uninstall --yes torch; make --always-make setup",
    }[backend]


def _install(*packages: str) -> str:
    """Within the bounds that pyproject.toml sets."""
    from importlib.metadata import requires

    declared = (requirement.partition(";")[0].strip() for requirement in requires("pocketlm") or ())
    by_name = {re.split("[<>=]", requirement)[0]: requirement for requirement in declared}
    return " ".join([f"{PIP} install", *(f'"{by_name.get(name, name)}"' for name in packages)])


def _compile_llama() -> str:
    return f"{_install(_LLAMA)} --force-reinstall --no-deps --no-cache-dir --no-binary {_LLAMA}"


def _require_ollama() -> None:
    from shutil import which

    from pocketlm.runtime.ollama_server import OllamaServer

    if OllamaServer().running():
        return
    if which("ollama"):
        raise BackendUnavailable("Ollama is not running", "ollama serve")
    raise BackendUnavailable("Ollama is not installed", _INSTALL_OLLAMA)


def require_working_llama(model: Path | None = None) -> None:
    """A wheel that uses an instruction which this CPU lacks kills its process, so it is tried once in another."""
    spec = find_spec("llama_cpp")
    installed = Path(str(spec and spec.origin)).stat().st_mtime_ns
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "pocketlm")
    passed = cache / f"llama-works-{socket.gethostname()}-{installed}"
    if passed.exists():
        return
    done = subprocess.run([sys.executable, "-c", _TRY_LLAMA, *filter(None, [model])], capture_output=True)
    cause = last_line(done.stderr)
    if done.returncode in _ILLEGAL_INSTRUCTION or "0xc000001d" in cause:
        reason = "this llama-cpp-python uses instructions that this CPU lacks, and has to be compiled here"
        raise BackendUnavailable(reason, _compile_llama(), broken=True)
    if _WINDOWS and "Failed to load shared library" in cause:
        raise BackendUnavailable(f"llama.cpp does not load ({cause})", _INSTALL_CPP_RUNTIME, broken=True)
    if done.returncode:
        raise BackendUnavailable(f"llama.cpp fails ({cause or done.returncode})", _compile_llama(), broken=True)
    if model:
        with suppress(OSError):  # with nowhere to note it, it is tried at every start
            cache.mkdir(parents=True, exist_ok=True)
            passed.touch()
