"""From a recipe's or a manifest's `task` to the task itself."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

from pocketlm.core.errors import InputError
from pocketlm.core.task_info import OwnTask
from pocketlm.tasks.task import Task

# Each module has a TASK.
_MODULES = {"triage": "triage.task", "sciqa": "sciqa", "titler": "titler", "paper-score": "paper_score"}


def get_task(task: str | OwnTask | Mapping[str, Any]) -> Task:
    if not isinstance(task, str):
        from pocketlm.tasks.own import own_task

        return own_task(OwnTask.model_validate(task))
    if task not in _MODULES:
        raise InputError(f"task: there is no task {task!r}, only {', '.join(_MODULES)}, or one from `pocketlm init`")
    built_in: Task = import_module(f"pocketlm.tasks.{_MODULES[task]}").TASK
    return built_in
