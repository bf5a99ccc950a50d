"""A whole build: the stages, the bundle, the results and Ollama."""

import shlex
from collections.abc import Collection
from pathlib import Path

from pocketlm.bench.report import built_results
from pocketlm.core.errors import GateError, PocketlmError
from pocketlm.core.manifest import MANIFEST_FILE, Manifest, read_manifest
from pocketlm.core.ranks import on_first_rank, rank
from pocketlm.pipeline.bundle import check_destination, restore_bundle, write_bundle
from pocketlm.pipeline.cache_upkeep import cache_in_use
from pocketlm.pipeline.recipe import ExportSettings, OnnxType, Recipe
from pocketlm.pipeline.shipping import run_stages
from pocketlm.runtime.ollama_server import OllamaServer


@cache_in_use()
def build(recipe: Recipe, out: Path | None = None, formats: Collection[str] = ()) -> Path:
    out = (out or Path("models") / recipe.name).expanduser().resolve()
    on_first_rank(lambda: restore_bundle(out))
    on_first_rank(lambda: check_destination(out))
    recipe.export.onnx = on_first_rank(lambda: _onnx_types(recipe, out))
    built = run_stages(recipe, formats)
    if rank():
        return out
    bundle, manifest = write_bundle(built, out)
    for table in built_results(bundle):
        table.show()
    print(manifest.notice)
    if manifest.failed_gates:
        reasons = "".join(f"\n  {failure}" for failure in manifest.failed_gates)
        raise GateError(f"The model failed its gates:{reasons}\nIt is kept in {bundle}; {out} was not changed.")
    if manifest.main.format == "gguf":
        _offer_to_ollama(bundle, manifest, recipe.export.ollama)
    else:
        print(f'To run it:\n  pocketlm predict {shlex.quote(str(bundle))} --text "..."')
    return bundle


def _onnx_types(recipe: Recipe, out: Path) -> list[OnnxType] | None:
    """`make gguf` must not undo `make onnx`."""
    if recipe.export.onnx is None and (out / MANIFEST_FILE).exists():
        return ExportSettings(**read_manifest(out).recipe["export"]).onnx
    return recipe.export.onnx


def _offer_to_ollama(bundle: Path, manifest: Manifest, asked: bool | None) -> None:
    name, artifact, server = manifest.name, manifest.main, OllamaServer()
    command = f"  ollama create {name} -f {shlex.quote(str(bundle / 'Modelfile'))}\n  ollama run {name}"
    if asked is None and manifest.studies_only:
        print(f"Trained on data that is for studies only, so not registered with Ollama. To do so anyway:\n{command}")
    elif asked is False:
        print(f"To run it in Ollama:\n{command}")
    elif not server.running():
        print(f"Ollama is not running. Once it is:\n{command}")
    else:
        try:
            server.register(name, bundle / artifact.path, artifact.prompt, manifest.notice)
        except PocketlmError as error:
            raise PocketlmError(
                f"The bundle is built, but not registered. {error}\nTo try again:\n{command}"
            ) from error
        print(f"Registered with Ollama:\n  ollama run {name}")
