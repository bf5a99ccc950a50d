import pytest
import typer
from typer.testing import CliRunner

from pocketlm.cli.app import _app


def paths(command, path=()):
    yield path
    for name, child in getattr(command, "commands", {}).items():
        yield from paths(child, (*path, name))


@pytest.mark.parametrize("path", [*paths(typer.main.get_command(_app("")))], ids=" ".join)
def test_every_help_has_an_example(path):
    assert " ".join(["Example: pocketlm", *path]) in CliRunner().invoke(_app(""), [*path, "--help"]).output
