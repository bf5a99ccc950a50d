"""The hardware and the versions behind a measurement."""

import platform
import re
import sys
from pathlib import Path
from typing import Self

import psutil

from pocketlm.core.hardware import gpu_hidden, usable_cores
from pocketlm.core.memory import nvidia_smi
from pocketlm.core.strict import Strict
from pocketlm.core.versions import installed_versions


class Machine(Strict):
    name: str
    system: str
    processor: str
    cores: int
    ram: int
    gpus: list[str]
    versions: dict[str, str]

    @classmethod
    def this(cls, name: str | None) -> Self:
        gpus = [] if gpu_hidden() else nvidia_smi("--query-gpu=name,memory.total,driver_version")
        return cls(
            name=name or platform.system(),
            system=f"{platform.system()} {platform.release()}",
            processor=_processor(),
            cores=usable_cores(),
            ram=psutil.virtual_memory().total,
            gpus=["{}, {} MiB, driver {}".format(*gpu) for gpu in gpus],
            versions=installed_versions(),
        )

    def __str__(self) -> str:
        parts = [self.system, self.processor, f"{self.cores} cores", f"{self.ram / 1e9:.0f} GB", *self.gpus]
        return "; ".join(parts)


def _processor() -> str:
    """`platform` knows only the architecture."""
    if sys.platform == "win32":
        import winreg

        with winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, r"HARDWARE\DESCRIPTION\System\CentralProcessor\0") as key:
            return str(winreg.QueryValueEx(key, "ProcessorNameString")[0]).strip()
    listing = Path("/proc/cpuinfo").read_text(encoding="utf-8") if sys.platform == "linux" else ""
    return str(next(iter(re.findall(r"model name\s*: (.+)", listing)), platform.machine()))
