"""Where and in what precision torch computes."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import Any

import torch

from pocketlm.core.errors import PocketlmError
from pocketlm.core.hardware import CPU_HINT, driver_cuda_version

_BF16_ALLOWED = ContextVar("bf16_allowed", default=True)


def pick_device() -> torch.device:
    """The GPU where one is visible. One that torch cannot use is an error, never a quiet day on the CPU."""
    driver = driver_cuda_version()
    if driver is None and not torch.cuda.is_available():
        return torch.device("cpu")
    try:
        torch.ones(1, device="cuda").add(1).item()
    except (RuntimeError, AssertionError) as error:
        raise PocketlmError(
            f"A GPU is visible, but torch {torch.__version__} cannot use it: {error}\n"
            f"Delete .venv and run make again to get a build that suits the driver. {CPU_HINT}"
        ) from error
    return torch.device("cuda", torch.cuda.current_device())


def has_bf16(device: torch.device) -> bool:
    """In hardware: emulated bf16 is slower than fp32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return bool(torch.backends.mkldnn.enabled and torch.cpu._is_avx512_bf16_supported())


def training_precision(device: torch.device) -> AbstractContextManager[Any]:
    """bf16 products where the hardware has them. Trained weights and the optimizer stay in fp32."""
    return torch.autocast(device.type, torch.bfloat16, enabled=_BF16_ALLOWED.get() and has_bf16(device))


@contextmanager
def in_fp32() -> Iterator[None]:
    """Within this, `training_precision` is fp32 everywhere."""
    token = _BF16_ALLOWED.set(False)
    try:
        yield
    finally:
        _BF16_ALLOWED.reset(token)
