"""YAML as users write it for recipes and studies, within limits."""

from itertools import chain
from pathlib import Path
from typing import Any

import yaml

from pocketlm.core.errors import InputError

MOST_BYTES, MOST_VALUES, MOST_DEPTH = 200_000, 50_000, 20
_TOO_DEEP = f"it is nested more than {MOST_DEPTH} deep"


class _Loader(yaml.SafeLoader):
    def construct_document(self, node: yaml.Node) -> Any:
        """An alias counts each time that it is used, since a few lines of them can stand for billions of values."""
        waiting, count = [(node, 1)], 0
        while waiting:
            (part, depth), count = waiting.pop(), count + 1
            if depth > MOST_DEPTH or count > MOST_VALUES:
                problem = _TOO_DEEP if depth > MOST_DEPTH else f"it has more than {MOST_VALUES:,} values"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=part.start_mark)
            if isinstance(part, yaml.CollectionNode):
                below = chain(*part.value) if isinstance(part, yaml.MappingNode) else part.value
                waiting += ((each, depth + 1) for each in below)
        return super().construct_document(node)

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        """Plain YAML keeps the last of two equal keys without a word."""
        seen = set()
        for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
            if key.value in seen:
                raise yaml.MarkedYAMLError(problem=f"{key.value} is given twice", problem_mark=key.start_mark)
            seen.add(key.value)
        return super().construct_mapping(node, deep)


def parse_yaml(text: str | bytes, where: str) -> Any:
    if len(text) > MOST_BYTES:
        raise InputError(f"{where}: it is larger than {MOST_BYTES // 1000} kB")
    try:
        return yaml.load(text, _Loader)
    except RecursionError as error:
        raise InputError(f"{where}: {_TOO_DEEP}") from error
    except (yaml.YAMLError, ValueError) as error:  # the latter for a date such as 2027-13-01
        raise InputError(f"{where}: {error}") from error


def read_yaml(path: Path, kind: str) -> dict[str, Any]:
    with path.open("rb") as file:
        content = parse_yaml(file.read(MOST_BYTES + 1), f"Cannot read the {kind} {path}")
    if not isinstance(content, dict):
        raise InputError(f"{path} must hold keys and values")
    return content
