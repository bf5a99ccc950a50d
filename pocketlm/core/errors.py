"""Errors that the command line prints without a traceback."""


class PocketlmError(Exception):
    """A run that failed."""

    exit_status = 1


class InputError(PocketlmError):
    """Bad usage or input. The message names the key, file or row, and the cause."""

    exit_status = 2


class GateError(PocketlmError):
    """The data or the exported file did not pass a gate."""
