"""The `pocketlm` program."""

import gc
import io
import os
import sys

import typer

from pocketlm.cli import bench, build, chat, data, laptop, predict
from pocketlm.core.errors import PocketlmError
from pocketlm.core.progress import say

app = typer.Typer(
    help="Fine-tune, prune and quantize a small language model, and measure the file that ships.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they would print local variables, which hold patients' text
)
for command in (build.build, predict.predict, chat.chat, chat.serve, bench.bench, bench.report):
    app.command()(command)
for chore in (laptop.pack, laptop.register, laptop.doctor):
    app.command(rich_help_panel="On another machine")(chore)
app.add_typer(data.app, name="data")


def main() -> None:
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # the search for them slows the start
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a cp1252 console cannot carry every case
    try:
        app(prog_name="pocketlm")
    except (PocketlmError, OSError) as error:
        say(f"Error: {error}")
        sys.exit(error.exit_status if isinstance(error, PocketlmError) else 1)
    finally:
        gc.freeze()  # spares a last sweep at exit
