"""llama-cpp-python's bindings, without the log that llama.cpp would print among the results."""

import logging

import llama_cpp as llama

__all__ = ["llama"]

logging.getLogger("llama-cpp-python").setLevel(logging.CRITICAL + 1)
