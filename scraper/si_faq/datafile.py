"""Reads the hand-editable YAML files under `data/`, with errors that name the file and the line."""

from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from si_faq.errors import UserError

T = TypeVar("T")

DATA = Path(__file__).parent / "data"

# The base loader keeps every scalar a string, so that an answer of "No" is not a boolean.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_data(path: Path, shape: TypeAdapter[T]) -> T:
    source = path.read_bytes()
    try:
        return shape.validate_python(yaml.load(source, _LOADER))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{path}:{mark.line + 1}" if mark else str(path)
        problem = getattr(error, "problem", None) or "unreadable text"
        raise UserError(f"{place}: {problem}. Save it as UTF-8, and quote any text that holds ': ' or '#'.") from None
    except ValidationError as error:
        fault = error.errors()[0]
        line = _line_of(yaml.compose(source, _LOADER), fault["loc"])
        field = ".".join(step for step in fault["loc"] if isinstance(step, str))
        raise UserError(f"{path}:{line}: {field}: {fault['msg']}. Correct the entry there.") from None


def _line_of(node: yaml.Node | None, steps: tuple[int | str, ...]) -> int:
    for step in steps:
        if isinstance(node, yaml.SequenceNode) and isinstance(step, int):
            node = node.value[step]
        elif isinstance(node, yaml.MappingNode):
            node = next((value for key, value in node.value if key.value == step), node)
    return node.start_mark.line + 1 if node else 1
