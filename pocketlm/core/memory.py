"""How much memory this process has taken, and giving the GPU's back."""

import gc
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path


def peak_ram() -> int:
    """In bytes."""
    if sys.platform == "win32":
        import psutil

        return int(psutil.Process().memory_info().peak_wset)
    if sys.platform == "linux":  # getrusage would start from the parent's size
        return 1024 * int(re.findall(rb"VmHWM:\s*(\d+)", Path("/proc/self/status").read_bytes())[0])
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def nvidia_smi(query: str) -> list[list[str]]:
    """The rows of one query; none where there is no driver."""
    if not (tool := shutil.which("nvidia-smi")):
        return []
    done = subprocess.run([tool, query, "--format=csv,noheader,nounits"], capture_output=True, encoding="utf-8")
    return [] if done.returncode else [line.split(", ") for line in done.stdout.splitlines()]


def vram_in_use() -> int:
    """In bytes, by every process on every GPU."""
    return 2**20 * sum(int(used) for [used] in nvidia_smi("--query-gpu=memory.used") if used.isdigit())


def vram(in_use_before: int) -> int:
    """This process's, with its CUDA context. In a container and on Windows the driver only tells the rise in all."""
    rows = nvidia_smi("--query-compute-apps=pid,used_memory")
    own = 2**20 * sum(int(used) for pid, used in rows if pid == str(os.getpid()) and used.isdigit())
    return own or max(vram_in_use() - in_use_before, 0)


def release_gpu_memory() -> None:
    """A model in NF4 refers to itself, so it outlives its stage. And torch keeps what is free from other runtimes."""
    if (torch := sys.modules.get("torch")) and torch.cuda.is_initialized():
        gc.collect()
        torch.cuda.empty_cache()
