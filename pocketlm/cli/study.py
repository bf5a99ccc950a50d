"""`pocketlm study`."""

from pathlib import Path
from typing import Annotated

import typer

from pocketlm.cli.options import Data, Overrides, require_build_extra


def study(
    name: Annotated[str, typer.Argument(metavar="STUDY", help="methods, lora, sciqa, or a YAML file.")],
    data: Data = None,
    out: Annotated[Path | None, typer.Option(help="The results' folder. By default, models/studies/NAME.")] = None,
    recipe: Annotated[str | None, typer.Option(help="The base recipe, in place of the study's.")] = None,
    overrides: Overrides = None,
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="METHOD", help="Run this, and what it is compared with. May be repeated."),
    ] = None,
    validation: Annotated[
        bool, typer.Option("--validation", help="Score validation rows: choose by these, never by test rows.")
    ] = False,
) -> None:
    """Train and score a grid of recipes and seeds. A rerun repeats only what is missing or has changed.

    Example: pocketlm study methods --data visits.csv --only sft --only kd-logit
    """
    require_build_extra()
    from pocketlm.study.plan import Plan, Testing
    from pocketlm.study.run import run_study

    plan = Plan(name, recipe, overrides or (), data or (), only or ())
    check = plan.base.check
    testing = Testing(split="validation" if validation else "test", rows=check.rows, answers=check.answers)
    folder = Path("models/studies", plan.study.name + "-partial" * bool(only) + "-validation" * validation)
    run_study(plan, testing, (out or folder).expanduser())
