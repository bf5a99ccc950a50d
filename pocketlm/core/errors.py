"""Errors that the command line prints without a traceback."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_NO_ROOM = (*map(os.strerror, (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)), " requested and ")  # the last is numpy's


class PocketlmError(Exception):
    """A run that failed."""

    exit_status = 1


class InputError(PocketlmError):
    """Bad usage or input. The message names the key, file or row, and the cause."""

    exit_status = 2


class GateError(PocketlmError):
    """The data or the exported file did not pass a gate."""


def last_line(output: bytes) -> str:
    """Of another process's standard error: what it died of."""
    return output.decode(errors="replace").strip().rpartition("\n")[2]


@contextmanager
def naming_a_full_disk(folder: Path) -> Iterator[None]:
    """torch, safetensors and tokenizers each wrap the system's complaint in an error of their own."""
    try:
        yield
    except Exception as error:
        if not any(sign in f"{error} {error.__context__}" for sign in _NO_ROOM):
            raise
        raise PocketlmError(
            f"There is no room to write in {folder}. Make room and run it again: finished stages are kept. "
            "`pocketlm cache` shows what earlier builds take."
        ) from error


@contextmanager
def naming_a_full_gpu(stage: str) -> Iterator[None]:
    """By the class's name, since torch is not imported for a stage that is cached."""
    try:
        yield
    except Exception as error:
        if "OutOfMemoryError" not in (type(error).__name__, type(error.__cause__).__name__):
            raise
        raise PocketlmError(
            f"The GPU ran out of memory in the {stage} stage. Stop whatever else uses it, or lower that run's "
            "tokens_per_pass, as with --set train.tokens_per_pass=1024. Finished stages are kept."
        ) from error
