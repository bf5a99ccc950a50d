"""Each numbered folder holds a recipe, its bundle and that bundle's predictions. None of them may ever be changed."""

import json
from pathlib import Path

import pytest

import pocketlm
from pocketlm.bench.report import built_results
from pocketlm.core.manifest import FORMAT_VERSION, read_manifest
from pocketlm.pipeline.recipe import Recipe
from pocketlm.pipeline.recipe_files import load_recipe


@pytest.fixture(params=range(1, FORMAT_VERSION + 1))
def stored(request):
    return Path(__file__).with_name(str(request.param))


@pytest.mark.parametrize("backend", ["gguf", "onnx", "torch", "ollama"])
def test_it_predicts_as_it_did(stored, backend, request):
    if backend == "ollama":
        request.getfixturevalue("ollama")
    model = pocketlm.load(stored / "bundle", backend)
    for text, expected in json.loads((stored / "predictions.json").read_bytes()).items():
        found = model.predict(text, explain=True)
        assert found.label == expected["label"] and found.answer.startswith(f"TRIAGE LEVEL: {found.label}")
        if backend != "ollama":  # it reports twenty tokens, and random weights leave some labels out of those
            assert found.probabilities == pytest.approx(expected["probabilities"], abs=0.01)


def test_its_recipe_and_its_scores_still_open(stored):
    manifest = read_manifest(stored / "bundle")
    assert load_recipe(str(stored / "recipe.yaml")) == Recipe.model_validate(manifest.recipe)
    assert any("synthetic: test rows" in table.title for table in built_results(stored / "bundle"))
    assert all(manifest.verified(stored / "bundle", name) for name in manifest.checksums)
