"""The base of every stored or user-written structure."""

from pathlib import Path
from typing import Self

from pydantic import BaseModel, ConfigDict, ValidationError


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls.model_validate_json(path.read_bytes())

    def write(self, path: Path) -> None:
        path.write_text(self.model_dump_json(indent=1), encoding="utf-8")


def explain(error: ValidationError) -> str:
    """One line for each wrong key."""
    lines = []
    for problem in error.errors():
        key = ".".join(str(part) for part in problem["loc"]).replace("task.own", "task")  # a union's tag is no key
        message = (
            "unknown key" if problem["type"] == "extra_forbidden" else problem["msg"].removeprefix("Value error, ")
        )
        lines.append(f"  {key}: {message}" if key else f"  {message}")
    return "\n".join(lines)
