"""The processes that `accelerate launch` starts. They train together, and the first does everything else alone."""

import os
from collections.abc import Callable
from contextvars import ContextVar
from datetime import timedelta
from functools import cache
from typing import Any

_ALONE = ContextVar("alone", default=False)
_LONGEST_STAGE = timedelta(days=7)


def _launched(variable: str, otherwise: int) -> int:
    """A cluster may set RANK and WORLD_SIZE for a whole machine. Only a launcher sets LOCAL_RANK."""
    return int(os.environ.get(variable, otherwise)) if "LOCAL_RANK" in os.environ else otherwise


def rank() -> int:
    return _launched("RANK", 0)


def rank_count() -> int:
    """Of those that are running this code."""
    return 1 if _ALONE.get() else _launched("WORLD_SIZE", 1)


@cache
def shards_weights() -> bool:
    """Whether the launch asked for FSDP. The setting is taken away, so that TRL's stages stay on DDP."""
    return os.environ.pop("ACCELERATE_USE_FSDP", "") == "true" and _launched("WORLD_SIZE", 1) > 1


@cache
def _group() -> Any:
    """On the CPU and patient, since the others wait in it for as long as the first rank's stage takes."""
    import torch
    from accelerate import PartialState

    shards_weights()
    PartialState(cpu=not torch.cuda.is_available())
    return torch.distributed.new_group(backend="gloo", timeout=_LONGEST_STAGE)


def from_each_rank[T](value: T) -> list[T]:
    if rank_count() == 1:
        return [value]
    from torch import distributed

    values = [value] * rank_count()
    distributed.all_gather_object(values, value, _group())
    return values


def on_first_rank[T](work: Callable[[], T]) -> T:
    """Its result, on every rank."""
    if rank_count() == 1:
        return work()
    _group()
    token = _ALONE.set(True)
    try:
        result: Any = None if rank() else work()
    finally:
        _ALONE.reset(token)
    return from_each_rank(result)[0]
