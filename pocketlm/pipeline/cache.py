"""The stage cache: a stage's output is kept under a hash of all that it depends on."""

import hashlib
import json
import os
import shutil
import time
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock
from pydantic_core import to_json

from pocketlm.core.errors import PocketlmError, naming_a_full_disk, naming_a_full_gpu
from pocketlm.core.files import fingerprint
from pocketlm.core.memory import release_gpu_memory
from pocketlm.core.progress import say
from pocketlm.core.ranks import on_first_rank, rank, rank_count

RECORD = ".stage.json"


@dataclass(frozen=True)
class Stage:
    """A finished stage."""

    folder: Path
    digest: str  # of its files, so that a stage that reruns to the same result leaves the later ones cached
    info: dict[str, Any]


@dataclass(frozen=True)
class Workspace:
    out: Path  # becomes the stage's folder
    scratch: Path  # outlives a crash, and holds checkpoints


Work = Callable[[Workspace], dict[str, Any]]


def cache_root() -> Path:
    return Path(os.environ.get("POCKETLM_CACHE") or "models/.cache")


class StageCache:
    def __init__(self) -> None:
        self.root = cache_root()
        on_first_rank(lambda: self.root.mkdir(mode=0o700, parents=True, exist_ok=True))  # it holds the training rows

    def run(self, name: str, depends_on: list[Any], work: Work, together: bool = False) -> Stage:
        """With `together`, every rank does the work, which must write on the first alone."""
        if not together and rank_count() > 1:
            return on_first_rank(lambda: self.run(name, depends_on, work))
        inputs = [getattr(item, "digest", item) for item in depends_on]
        folder = self.root / f"{name}-{hashlib.sha256(to_json(inputs)).hexdigest()[:16]}"
        with nullcontext() if rank() else FileLock(f"{folder}.lock"):
            if on_first_rank((folder / RECORD).exists):
                say(f"[{name}] cached")
            else:
                with naming_a_full_disk(self.root), naming_a_full_gpu(name):
                    self._make(name, folder, work)
        return Stage(folder, **json.loads(on_first_rank((folder / RECORD).read_bytes)))

    def _make(self, name: str, folder: Path, work: Work) -> None:
        say(f"[{name}] running")
        started, scratch = time.monotonic(), Path(f"{folder}.work")
        out = scratch / "out"

        def clear() -> bool:
            for leftover in (out, folder):
                shutil.rmtree(leftover, ignore_errors=True)
            out.mkdir(parents=True)
            return any(path != out for path in scratch.iterdir())

        resumed = on_first_rank(clear)
        if not scratch.is_dir():
            raise PocketlmError(f"Every machine must see the same {self.root}: put POCKETLM_CACHE on a shared disk")
        info = work(Workspace(out, scratch))
        release_gpu_memory()
        if rank():
            return
        seconds = round(time.monotonic() - started, 1)
        info |= {"seconds": seconds, "resumed": resumed}
        (out / RECORD).write_bytes(to_json({"digest": fingerprint(out), "info": info}))
        out.rename(folder)
        shutil.rmtree(scratch)
        say(f"[{name}] done in {seconds:.0f} s")
