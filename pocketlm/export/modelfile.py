"""The Modelfile: all that Ollama needs beside the GGUF."""

from pathlib import Path

from pocketlm.core.files import sha256
from pocketlm.core.prompt import Prompt
from pocketlm.runtime.ollama_server import licences, ollama_parameters


def modelfile(gguf: Path, prompt: Prompt, notice: str) -> str:
    lines = [f"# {notice}", f"FROM ./{gguf.name}", f'TEMPLATE """{prompt.chat.go()}"""']
    system = prompt.chat.system
    # A Modelfile cannot quote these. The template holds the system prompt too, escaped, so nothing is lost.
    if system and '"""' not in system and "\r" not in system and not system.endswith('"'):
        lines.append(f'SYSTEM """{system}"""')
    for name, setting in ollama_parameters(prompt).items():
        lines += [f"PARAMETER {name} {value}" for value in (setting if isinstance(setting, list) else [setting])]
    return "\n".join([*lines, *(f'LICENSE """{text}"""' for text in licences(notice, sha256(gguf))), ""])
