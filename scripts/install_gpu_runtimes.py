"""Replace the CPU builds of llama-cpp-python and onnxruntime with their CUDA builds, by `doctor`'s own commands."""

import subprocess
import sys

from pocketlm.core.hardware import driver_cuda_version
from pocketlm.runtime.availability import gpu_command
from pocketlm.runtime.diagnosis import diagnose

if __name__ == "__main__":
    if driver_cuda_version() is None:
        sys.exit("Error: no NVIDIA GPU is visible")
    working = {finding.part for finding in diagnose(None, has_gpu=True) if finding.works and finding.device == "gpu"}
    for command in map(gpu_command, sorted({"gguf", "onnx"} - working)):
        print(command, flush=True)
        subprocess.run(command, shell=True, check=True)
