"""`pocketlm cache`."""

from typing import Annotated

import typer

from pocketlm.cli.options import require_build_extra


def cache(
    clear: Annotated[bool, typer.Option("--clear", help="Delete it. Bundles and downloaded models stay.")] = False,
) -> None:
    """Show how much the stages of earlier builds take on disk, or clear them.

    Example: pocketlm cache --clear
    """
    require_build_extra()
    from pocketlm.pipeline.cache import cache_root
    from pocketlm.pipeline.cache_upkeep import bytes_by_stage, clear_cache

    root = cache_root()
    sizes = bytes_by_stage(root)
    if clear:
        clear_cache(root)
    for stage, size in sizes.most_common():
        print(f"{size / 1e6:10,.1f} MB  {stage}")
    print(f"{sizes.total() / 1e6:10,.1f} MB  {'cleared from' if clear else 'in all, in'} {root}")
