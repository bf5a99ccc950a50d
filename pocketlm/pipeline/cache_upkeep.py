"""What the stage cache holds, and clearing it."""

import re
import shutil
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

from filelock import FileLock, Timeout

from pocketlm.core.errors import PocketlmError
from pocketlm.pipeline.cache import RECORD

# POCKETLM_CACHE may name a folder that also holds other things.
_OURS = re.compile(r"(?P<stage>[a-z_]+)-[0-9a-f]{16}(?P<suffix>\.work|\.lock)?")


def _entries(root: Path, *suffixes: str | None) -> dict[Path, str]:
    matches = {path: _OURS.fullmatch(path.name) for path in root.glob("*")}
    return {path: match["stage"] for path, match in matches.items() if match and match["suffix"] in suffixes}


def bytes_by_stage(root: Path) -> Counter[str]:
    sizes = Counter[str]()
    for folder, stage in _entries(root, None, ".work").items():
        sizes[stage] += sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())
    return sizes


def clear_cache(root: Path) -> None:
    with ExitStack() as held:
        for lock, stage in _entries(root, ".lock").items():
            try:
                held.enter_context(FileLock(lock, timeout=0))
            except Timeout as error:
                raise PocketlmError(f"A build is in its {stage} stage, so nothing was cleared") from error
        for folder in _entries(root, None, ".work"):
            (folder / RECORD).unlink(missing_ok=True)  # first, so that half a stage never passes for a whole one
            shutil.rmtree(folder)
