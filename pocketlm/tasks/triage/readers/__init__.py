"""Triage cases from files: the public sets, the plain row format and chat-style JSON Lines."""

from pocketlm.tasks.triage.readers.files import read_rows
from pocketlm.tasks.triage.readers.sources import read_all, read_sources
from pocketlm.tasks.triage.readers.values import LEVEL_SPELLINGS

__all__ = ["LEVEL_SPELLINGS", "read_all", "read_rows", "read_sources"]
