"""Measuring every artifact of finished bundles."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from pathlib import Path

from pocketlm.bench.case_sets import CaseSet, case_sets
from pocketlm.bench.contenders import contenders
from pocketlm.bench.machine import Machine
from pocketlm.bench.measuring import Request, measure_apart
from pocketlm.bench.results import Results, Row, Sheet
from pocketlm.core.errors import InputError
from pocketlm.core.hardware import Device
from pocketlm.core.manifest import Manifest, read_manifest
from pocketlm.core.progress import say
from pocketlm.runtime.loading import check_backend_name, warn_of_failed_gates
from pocketlm.tasks.base import Source


def bench_bundles(
    bundles: Sequence[Path],
    data: Sequence[Path],
    columns: Mapping[str, str],
    backends: Sequence[str],
    most_rows: int,
    machine_name: str | None,
) -> Results:
    for backend in backends:
        check_backend_name(backend)
    machine, names = Machine.this(machine_name), [bundle.resolve().name for bundle in bundles]
    manifests = [*map(read_manifest, bundles)]

    def readable(name: str, manifest: Manifest) -> list[CaseSet]:
        """One task's rows are not another's."""
        try:
            return list(case_sets(manifest, data, columns, most_rows))
        except InputError as error:
            if all(other.task == manifest.task for other in manifests):
                raise
            say(f"Skipping {name}: {error}")
            return []

    # Every bundle and file is read first, so that a bad one costs no measuring.
    planned = [
        (bundle, name if names.count(name) == 1 else str(bundle), manifest, case_set)
        for bundle, name, manifest in zip(bundles, names, manifests, strict=True)
        for case_set in readable(name, manifest)
    ]
    if not planned:
        raise InputError("No bundle has cases to be measured on")
    devices: tuple[Device, ...] = ("cpu", "gpu") if machine.gpus else ("cpu",)

    def sheets() -> Iterator[Sheet]:
        for bundle, name, manifest, case_set in planned:
            warn_of_failed_gates(bundle, manifest)
            rows = []
            for contender in contenders(manifest):
                for device in devices if contender.backend in (backends or [contender.backend]) else ():
                    say(f"{name}, {case_set.name}: {contender} on the {device.upper()}")
                    outcome = measure_apart(
                        Request(bundle=bundle, contender=contender, device=device, cases=case_set.cases)
                    )
                    rows.append(Row(contender=contender, device=device, **dict(outcome)))
            yield Sheet(
                bundle=name,
                failed_gates=manifest.failed_gates,
                task=manifest.task,
                data=case_set.name,
                fingerprint=Source("", case_set.cases, "").fingerprint,
                cases=len(case_set.cases),
                note=case_set.note,
                baselines=case_set.baselines,
                rows=rows,
            )

    return Results(date=date.today().isoformat(), machine=machine, sheets=[*sheets()])
