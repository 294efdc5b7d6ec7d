"""The names that an online judge imports before it runs a student's code."""

from __future__ import annotations

import ast
import builtins
import functools
import importlib
import typing
from collections.abc import Iterable
from types import ModuleType
from typing import Any

# Where two have a name, the earlier one gives it: `Counter` is the class, and not typing's alias for it.
MODULES = "collections itertools functools copy heapq bisect math operator string typing".split()


def lend_names(module: ModuleType, statements: Iterable[ast.stmt]) -> None:
    """A `Solution` class gets them all. Other code gets only the types that it names in annotations."""
    names: dict[str, Any] = {}
    for statement in statements:
        names.update(needed_by(statement))
    # As built-in names, they are not taken for functions of the student's.
    if names:
        vars(module)["__builtins__"] = {**vars(builtins), **names}


@functools.lru_cache(maxsize=None)
def needed_by(statement: ast.stmt) -> dict[str, Any]:
    if isinstance(statement, ast.ClassDef) and statement.name == "Solution":
        return usual_names()
    notes = [getattr(node, field, None) for node in ast.walk(statement) for field in ("annotation", "returns")]
    named = {node.id for note in notes if note for node in ast.walk(note) if isinstance(node, ast.Name)}
    return {name: getattr(typing, name) for name in named if name in typing.__all__}


def usual_names() -> dict[str, Any]:
    modules = {name: importlib.import_module(name) for name in MODULES}
    names: dict[str, Any] = {}
    for module in reversed(modules.values()):
        public = getattr(module, "__all__", None) or [name for name in vars(module) if not name.startswith("_")]
        names.update({name: getattr(module, name) for name in public if not hasattr(builtins, name)})
    return {**names, **modules}
