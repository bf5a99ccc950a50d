"""A bundle as a zip for a machine that only runs it."""

from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from pocketlm.core.errors import InputError
from pocketlm.core.files import replacing
from pocketlm.core.manifest import ADAPTER, MANIFEST_FILE, read_manifest
from pocketlm.core.progress import say
from pocketlm.runtime.loading import warn_of_failed_gates

_FOR_TRAINING = ("hf/", f"{ADAPTER}/")


def pack_bundle(bundle: Path, archive: Path | None) -> Path:
    """Only files that the build wrote go in: whatever else lies in the folder may be a patient's."""
    manifest, name = read_manifest(bundle), bundle.resolve().name
    warn_of_failed_gates(bundle, manifest)
    if manifest.privacy_warning:
        say(manifest.privacy_warning)
    archive = archive or bundle.resolve().with_name(f"{name}.zip")
    if archive.suffix.lower() != ".zip" or not archive.parent.is_dir():
        raise InputError(f"Cannot write {archive}: name a .zip file in a folder that exists")
    files = [file for file in manifest.checksums if not file.startswith(_FOR_TRAINING)]
    paths = {file: manifest.verified(bundle, file) for file in files} | {MANIFEST_FILE: bundle / MANIFEST_FILE}
    with (
        replacing(archive) as draft,
        ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as zipped,
    ):
        for file, path in paths.items():
            zipped.write(path, f"{name}/{file}")
    return archive
