"""What the stage cache holds, and clearing it."""

import re
import shutil
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from uuid import uuid4

from filelock import FileLock, Timeout

from pocketlm.core.errors import PocketlmError
from pocketlm.core.progress import say
from pocketlm.core.ranks import rank
from pocketlm.pipeline.cache import RECORD, StageCache

# POCKETLM_CACHE may name a folder that also holds other things.
_OURS = re.compile(r"([a-z_]+)-[0-9a-f]{16}(\.work)?")


def _stages(root: Path) -> dict[Path, str]:
    """Unfinished ones first."""
    matches = {path: _OURS.fullmatch(path.name) for path in sorted(root.glob("*"), reverse=True)}
    return {path: found[1] for path, found in matches.items() if found and (path.suffix or (path / RECORD).exists())}


def bytes_by_stage(root: Path) -> Counter[str]:
    sizes = Counter[str]()
    for folder, stage in _stages(root).items():
        sizes[stage] += sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())
    return sizes


@contextmanager
def cache_in_use() -> Iterator[None]:
    """A build reads its finished stages until its very end."""
    lock = StageCache().root / f"{uuid4().hex}.in-use"
    with nullcontext() if rank() else FileLock(lock):
        try:
            yield
        except KeyboardInterrupt:
            say("Stopped. Run the same command to resume.")
            raise
    lock.unlink(missing_ok=True)


def clear_cache(root: Path) -> None:
    for lock in root.glob("*.in-use"):
        try:
            with FileLock(lock, timeout=0):
                pass
        except Timeout as error:
            raise PocketlmError("A build or a study is using the cache, so nothing was cleared") from error
        lock.unlink(missing_ok=True)
    for folder in _stages(root):
        shutil.rmtree(folder.rename(folder.with_suffix(".work")))  # half a stage must never pass for a whole one
