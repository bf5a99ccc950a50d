"""Each stage in a process of its own, so that its peak memory is its own and its crash is not the study's."""

import multiprocessing
import os
import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import Any

from pocketlm.core.errors import PocketlmError
from pocketlm.core.hardware import driver_cuda_version
from pocketlm.core.memory import peak_ram
from pocketlm.pipeline.cache import Stage, StageCache, Work, Workspace


class ApartCache(StageCache):
    def __init__(self) -> None:
        super().__init__()
        # Forking saves importing torch for every stage, but CUDA does not survive it.
        forks = sys.platform == "linux" and driver_cuda_version() is None
        self._context = multiprocessing.get_context("forkserver" if forks else "spawn")
        self._context.set_forkserver_preload(["pocketlm.study.trials", "pocketlm.pipeline.tuning"])

    def run(self, name: str, depends_on: list[Any], work: Work, together: bool = False) -> Stage:
        return super().run(name, depends_on, partial(self._apart, name, work))

    def _apart(self, name: str, work: Work, workspace: Workspace) -> dict[str, Any]:
        with ProcessPoolExecutor(1, self._context) as pool:
            try:
                return pool.submit(_with_peaks, work, workspace).result()
            except BrokenProcessPool as error:
                raise PocketlmError(f"The {name} stage's process died, perhaps for lack of memory") from error


def _with_peaks(work: Work, workspace: Workspace) -> dict[str, Any]:
    import torch

    threading.Thread(target=_end_with_the_study, daemon=True).start()
    info = work(workspace)
    vram = torch.cuda.max_memory_reserved() if torch.cuda.is_initialized() else None
    return info | {"peak_ram": peak_ram(), "peak_vram": vram}


def _end_with_the_study() -> None:
    """A stage that outlived a killed study would go on writing where the next run does."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
