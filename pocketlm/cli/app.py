"""The `pocketlm` program."""

import gc
import io
import os
import sys
from importlib import import_module

import typer

from pocketlm.core.errors import PocketlmError
from pocketlm.core.progress import say

# Each command, with its module.
_COMMANDS = {
    "init": "init",
    "build": "build",
    "study": "study",
    "predict": "predict",
    "chat": "chat",
    "serve": "chat",
    "bench": "bench",
    "report": "bench",
    "pack": "laptop",
    "register": "laptop",
    "doctor": "laptop",
    "data": "data",
    "cache": "cache",
}


def _app(asked: str) -> typer.Typer:
    """With the one command that is asked for, since setting up the others would slow its start."""
    app = typer.Typer(
        callback=lambda: None,  # without it, a lone command would lose its name
        help="Fine-tune, prune and quantize a small language model, and measure the file that ships.\n\n"
        "Example: pocketlm build triage-cpu",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,  # they would print local variables, which hold patients' text
    )
    for name in [asked] if asked in _COMMANDS else _COMMANDS:
        command = getattr(import_module(f"pocketlm.cli.{_COMMANDS[name]}"), name)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command()(command)
    return app


def main() -> None:
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # the search for them slows the start
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a cp1252 console cannot carry every case
    try:
        _app("".join(sys.argv[1:2]))(prog_name="pocketlm")
    except (PocketlmError, OSError) as error:
        say(f"Error: {error}")
        sys.exit(error.exit_status if isinstance(error, PocketlmError) else 1)
    finally:
        gc.freeze()  # spares a last sweep at exit
