"""`pocketlm pack`, `pocketlm register` and `pocketlm doctor`."""

from pathlib import Path
from typing import Annotated

import typer

from pocketlm.cli.options import Bundle
from pocketlm.core.errors import InputError, PocketlmError


def pack(
    bundle: Bundle, out: Annotated[Path | None, typer.Option(help="The zip file. By default, BUNDLE.zip.")] = None
) -> None:
    """Zip a bundle for another machine, without its training files.

    Example: pocketlm pack models/triage-cpu
    """
    from pocketlm.export.archive import pack_bundle

    archive = pack_bundle(bundle, out)
    print(f"{archive}: {archive.stat().st_size / 1e6:.1f} MB")


def register(bundle: Bundle) -> None:
    """Register a bundle's GGUF with the Ollama that is running here.

    Example: pocketlm register models/triage-cpu
    """
    from pocketlm.core.manifest import read_manifest
    from pocketlm.runtime.availability import require
    from pocketlm.runtime.loading import warn_of_failed_gates
    from pocketlm.runtime.ollama_server import OllamaServer

    manifest = read_manifest(bundle)
    warn_of_failed_gates(bundle, manifest)
    if (artifact := manifest.main).format != "gguf":
        raise InputError(f"A {manifest.family} model has no GGUF, so Ollama cannot run it")
    file = manifest.verified(bundle, artifact.path)
    require("ollama")
    OllamaServer().register(manifest.name, file, artifact.prompt, manifest.notice)
    print(f"Registered with Ollama:\n  ollama run {manifest.name}")


def doctor(bundle: Annotated[Path | None, typer.Argument(help="Also try this bundle on each backend.")] = None) -> None:
    """Say which backends and devices work here, and how to mend those that do not.

    Example: pocketlm doctor
    """
    from pocketlm.bench.machine import Machine
    from pocketlm.runtime.diagnosis import diagnose

    machine = Machine.this(None)
    print(f"{machine}\n")
    findings = diagnose(bundle, bool(machine.gpus))
    for finding in findings:  # not a table, in which a long command would be folded
        print(
            f"{finding.part:<8}{finding.device.upper():<5}{'ok' if finding.works else 'no':<4}{finding.remark}".rstrip()
        )
        if finding.command:
            print(f"{'':17}Run: {finding.command}")
    if not any(finding.works and finding.device for finding in findings):
        raise PocketlmError("No backend works here")
