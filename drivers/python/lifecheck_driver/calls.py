"""Carries out the calls of one question, in order, until one fails."""

from __future__ import annotations

import contextlib
import inspect
import io
from collections.abc import Callable
from typing import Any

from .faults import Json, Missing, fault_of
from .loading import Loaded
from .values import MAX_REPORTED_TEXT, encoded, grid_of, is_grid, same_type, sharing, whole

ANY_NUMBER = 99


class Caller:
    def __init__(self, loaded: Loaded, argument: str) -> None:
        self.values: list[Any] = []
        self.loaded = loaded
        self.argument = argument
        self.target: Any = loaded.student
        self.grid: Any = None

    def carry_out(self, calls: list[Json]) -> Json | None:
        try:
            for call in calls:
                if getattr(self, "on_" + call["verb"])(call) is False:
                    break
        except BaseException as error:
            return fault_of(error)
        return None

    def on_members(self, call: Json) -> None:
        target = self.member(call["name"]) if "name" in call else self.target
        kind = target if inspect.isclass(target) else type(target)
        owners = [(name, target) for name in dir(target) if not name.endswith("__")]
        if target is self.loaded.student:
            owners += self.methods()
        members = [described(name, owner) for name, owner in owners]
        self.values.append({"members": members, "ancestors": [parent.__name__ for parent in kind.__mro__[1:]]})

    def on_new(self, call: Json) -> None:
        self.target = self.result_of(call)
        self.values.append(None)

    def on_do(self, call: Json) -> None:
        result = self.result_of(call)
        if type(result) is type(self.target):
            self.target = result
        self.values.append(None)

    def on_get(self, call: Json) -> None:
        member = self.member(call["name"])
        self.values.append(encoded(self.result_of(call) if callable(member) else member))

    def on_report(self, call: Json) -> None:
        printed = io.StringIO()
        with contextlib.redirect_stdout(printed) if call.get("printed") else contextlib.nullcontext():
            member = self.member(call["name"])
            result = self.result_of(call) if callable(member) else member
            gave = whole(result)
        text = printed.getvalue()[:MAX_REPORTED_TEXT]
        self.values.append({"gave": gave, "printed": text, "shares": sharing(result, self.grid)})

    def on_look(self, _: Json) -> None:
        self.values.append(encoded(self.grid))

    def on_hold(self, call: Json) -> None:
        (self.grid,) = self.arguments_of(call)
        self.values.append(None)

    def on_next(self, call: Json) -> bool:
        result = self.result_of(call)
        in_place = call["result"] == "in-place" or (call["result"] == "either" and result is None)
        result = self.grid if in_place else result
        cells = encoded(result)
        self.values.append({"inPlace": in_place, "grid": cells})
        if not is_grid(cells):
            return False
        fresh = grid_of(cells, self.argument)
        self.grid = result if same_type(result, fresh) else fresh
        return True

    def on_adapt(self, call: Json) -> None:
        grid, generations, cell_type = self.arguments_of(call)
        run = getattr(self.loaded.adapter, "run")

        def show(generation: int, board: Any) -> None:
            self.values.append({"generation": encoded(generation), "grid": encoded(board)})

        run(*[self.loaded.student, grid, generations, show, cell_type][: arity(run)[1]])

    def result_of(self, call: Json) -> Any:
        member = self.member(call["name"])
        least, most = arity(member)
        if not callable(member) or not least <= len(call["arguments"]) <= most:
            raise Missing(call["name"])
        return member(*self.arguments_of(call))

    def arguments_of(self, call: Json) -> list[Any]:
        return [self.value_of(given) for given in call["arguments"]]

    def value_of(self, given: Any) -> Any:
        if isinstance(given, dict):
            return given["path"]
        if isinstance(given, list):
            return grid_of(given, self.argument)
        return self.grid if given == "held" else given

    def member(self, name: str) -> Any:
        if self.target is self.loaded.student and not hasattr(self.target, name):
            owner = dict(self.methods()).get(name)
            if owner is None:
                raise Missing(name)
            static = not inspect.isfunction(inspect.getattr_static(owner, name))
            return getattr(owner if static else owner(), name)
        return getattr(self.target, name)

    def methods(self) -> list[tuple[str, type]]:
        """A function may sit in a class that is only a wrapper around it."""
        module = self.loaded.student
        classes = [value for value in vars(module).values() if inspect.isclass(value)]
        own = [kind for kind in classes if kind.__module__ == module.__name__]
        return [(name, kind) for kind in own for name in vars(kind) if not name.endswith("__")]


def described(name: str, owner: Any) -> Json:
    value = inspect.getattr_static(owner, name, None)
    function = value.__func__ if isinstance(value, (staticmethod, classmethod)) else value
    if not callable(function):
        return {"name": name, "field": True, "least": 0, "most": 0}
    is_method = inspect.isfunction(value) and not inspect.ismodule(owner)
    bound = int(is_method or isinstance(value, classmethod))
    least, most = (0, ANY_NUMBER) if inspect.isclass(function) else arity(function)
    return {"name": name, "field": False, "least": max(least - bound, 0), "most": most - bound}


def arity(function: Callable[..., Any]) -> tuple[int, int]:
    try:
        parameters = inspect.signature(function, follow_wrapped=False).parameters.values()
    except (TypeError, ValueError):
        return 0, ANY_NUMBER
    positional = [each for each in parameters if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD)]
    unbounded = any(each.kind is each.VAR_POSITIONAL for each in parameters)
    return sum(each.default is each.empty for each in positional), ANY_NUMBER if unbounded else len(positional)
