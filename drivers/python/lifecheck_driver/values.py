"""Grids on their way in, and values of any type on their way out."""

from __future__ import annotations

import enum
import importlib
import math
import numbers
import os
from collections.abc import Iterable, Mapping, Set
from typing import Any

MAX_TEXT = 40
MAX_REPORTED_TEXT = 100_000
MAX_REPORTED_DEPTH = 4

# The character of a dead cell and then that of a live one, if the assignment names them.
MARKS = list(os.environ.get("LIFECHECK_MARKS", ""))


def grid_of(rows: list[Any], argument: str) -> Any:
    """A row is a string of digits, or a list of numbers."""
    cell = bool if argument.endswith("booleans") else float if argument.endswith("floats") else int
    cells = [[MARKS[int(value)] if MARKS else cell(int(value)) for value in row] for row in rows]
    if argument.startswith("numpy"):
        return importlib.import_module("numpy").array(cells, dtype=None if MARKS else cell)
    return tuple(map(tuple, cells)) if argument == "tuples" else cells


def same_type(one: Any, other: Any) -> bool:
    if type(one) is not type(other) or any(type(row) is not type(other[0]) for row in one):
        return False
    return {type(cell) for row in one for cell in row} == {type(other[0][0])}


def encoded(value: Any, depth: int = 0) -> Any:
    """A copy that JSON can hold. What is neither a number nor a list is given by the name of its type."""
    if value is None or type(value) is int:
        return value
    if hasattr(value, "to_numpy"):
        value = value.to_numpy()
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, bool):
        return int(value)
    if isinstance(value, numbers.Real):
        return float(value) if math.isfinite(value) else {"other": str(value)}
    if isinstance(value, str):
        return MARKS.index(value) if value in MARKS else value[:MAX_TEXT]
    if isinstance(value, Iterable) and not isinstance(value, (Mapping, Set)) and depth < 2:
        return [encoded(item, depth + 1) for item in value]
    return {"other": f"a value of type {type(value).__name__}"}


def whole(value: Any, depth: int = 0) -> Any:
    """As `encoded`, for an answer that is compared whole."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, enum.Enum):
        return value.name
    if isinstance(value, str):
        return value[:MAX_REPORTED_TEXT]
    if not isinstance(value, Iterable) or depth >= MAX_REPORTED_DEPTH:
        return encoded(value, MAX_REPORTED_DEPTH)
    items = [whole(item, depth + 1) for item in (value.items() if isinstance(value, Mapping) else value)]
    return {"set": items} if isinstance(value, (Mapping, Set)) else items


def sharing(value: Any, held: Any) -> str | None:
    """Rows that look right, but that cannot be changed alone."""
    if not (isinstance(value, list) and value and isinstance(value[0], list)):
        return None
    if len(value) > 1 and all(row is value[0] for row in value):
        return "one-row"
    return "given-rows" if isinstance(held, list) and held and held[0] is value[0] else None


def is_grid(value: Any) -> bool:
    """For an encoded value."""
    if not (isinstance(value, list) and value and all(isinstance(row, list) and row for row in value)):
        return False
    return all(len(row) == len(value[0]) and all(cell in (0, 1) for cell in row) for row in value)
