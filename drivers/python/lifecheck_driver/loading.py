"""Runs a student's files one top-level statement at a time, so that a test that fails there stops nothing else."""

from __future__ import annotations

import __future__

import ast
import functools
import importlib
import os
import sys
import time
import tokenize
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, SourceFileLoader
from types import CodeType, FrameType, ModuleType
from typing import NamedTuple

from .faults import ROOT, Json, Overran, fault_of, frames_from, is_own
from .judge import lend_names
from .watchdog import watching

# src/formats/source/notebook.ts puts this between the cells of a notebook.
CELL_BREAK = "\n# %%\n"
MAX_SKIPPED = 20

# Once one statement has used a whole case's time, later loops and calls get this share of it.
IMPATIENCE = 0.1


class Loaded(NamedTuple):
    student: ModuleType
    adapter: ModuleType | None


class Loader:
    def __init__(self, entry: str, adapter: str, limits: tuple[float, float]) -> None:
        self.skipped: list[Json] = []
        self.entry = os.path.join(ROOT, os.path.normpath(entry))
        self.adapter = adapter and os.path.join(ROOT, os.path.normpath(adapter))
        self.limits = limits
        self.loaded: Loaded | None = None
        self.endless: set[ast.stmt] = set()
        self.is_prepared = False

    def forget(self) -> None:
        """The student's files are loaded afresh for each edit that is tried, since it may lie at their top level."""
        self.loaded = None
        self.skipped = []
        for name, module in list(sys.modules.items()):
            if is_own(getattr(module, "__dict__", {}).get("__file__") or ""):
                del sys.modules[name]

    def load(self, argument: str) -> Loaded:
        if self.loaded is None:
            if argument.startswith("numpy"):
                importlib.import_module("numpy")
            if not self.is_prepared:
                self.prepare_interpreter()
            student = module_at(self.entry)
            self.run_forgivingly(student, self.entry)
            self.loaded = Loaded(student, load_strictly(self.adapter) if self.adapter else None)
        return self.loaded

    def prepare_interpreter(self) -> None:
        self.is_prepared = True
        folders = [os.path.dirname(self.entry)]
        while folders[-1] != ROOT:
            folders.append(os.path.dirname(folders[-1]))
        sys.path[:1] = folders
        sys.argv = [self.entry]
        os.chdir(folders[0])
        # The pauses of an animation are no part of an answer.
        setattr(time, "sleep", lambda _: None)
        self.forgive_imports()

    def forgive_imports(self) -> None:
        run = self.run_forgivingly

        class ForgivingLoader(SourceFileLoader):
            def exec_module(self, module: ModuleType) -> None:
                run(module, self.path)

        def finder_for(folder: str) -> FileFinder:
            if not is_own(folder + os.sep):
                raise ImportError(folder)
            return FileFinder(folder, (ForgivingLoader, SOURCE_SUFFIXES))

        sys.path_hooks.insert(0, finder_for)

    def run_forgivingly(self, module: ModuleType, path: str) -> None:
        statements = self.statements_of(path)
        lend_names(module, [statement for statement, _ in statements])
        for statement, code in statements:
            if statement in self.endless:
                continue
            try:
                if isinstance(statement, (ast.Import, ast.ImportFrom)):
                    exec(code, vars(module))
                else:
                    with watching(*self.patience(), interrupt):
                        exec(code, vars(module))
            except BaseException as error:
                self.skip(error)
                if isinstance(error, Overran):
                    self.endless.add(statement)

    def statements_of(self, path: str) -> list[tuple[ast.stmt, CodeType]]:
        with tokenize.open(path) as file:
            text = file.read()
        if not path.endswith(".ipynb"):
            return compiled(text, path)
        statements = []
        line = 0
        for cell in text.split(CELL_BREAK):
            try:
                statements += compiled("\n" * line + cell, path)
            except SyntaxError as error:
                self.skip(error)
            line += (cell + CELL_BREAK).count("\n")
        return statements

    def patience(self) -> tuple[float, float]:
        cpu_seconds, wall_seconds = self.limits
        overran = any(fault["kind"] == "timeout" for fault in self.skipped)
        return (cpu_seconds * IMPATIENCE if overran else cpu_seconds, wall_seconds)

    def skip(self, error: BaseException) -> None:
        if len(self.skipped) < MAX_SKIPPED or isinstance(error, ImportError):
            self.skipped.append(fault_of(error))


def interrupt(frame: FrameType | None) -> None:
    # The statement may have ended since the timer ran out, and the driver itself must not be interrupted.
    if frames_from(frame):
        raise Overran


@functools.lru_cache(maxsize=None)
def compiled(text: str, path: str) -> list[tuple[ast.stmt, CodeType]]:
    flags = compile(text, path, "exec", dont_inherit=True).co_flags & __future__.annotations.compiler_flag
    return [
        (statement, compile(ast.Module([statement], []), path, "exec", flags, dont_inherit=True))
        for written in ast.parse(text, path).body
        for statement in steps_of(written)
    ]


def steps_of(statement: ast.stmt) -> list[ast.stmt]:
    """A package that is missing takes no other with it, and a function keeps the imports that the script gives it."""
    if isinstance(statement, ast.Import):
        return [ast.copy_location(ast.Import([name]), statement) for name in statement.names]
    if isinstance(statement, ast.If) and is_main_guard(statement.test):
        imports = [each for each in statement.body if isinstance(each, (ast.Import, ast.ImportFrom))]
        return [step for each in imports for step in steps_of(each)] + [statement]
    return [statement]


def is_main_guard(test: ast.expr) -> bool:
    if not (isinstance(test, ast.Compare) and isinstance(test.ops[0], ast.Eq)):
        return False
    return any(isinstance(side, ast.Constant) and side.value == "__main__" for side in (test.left, *test.comparators))


def module_at(path: str) -> ModuleType:
    """Its name is never `__main__`, so a guarded demonstration does not run."""
    folder, file = os.path.split(os.path.relpath(path, ROOT))
    stem = os.path.splitext(file)[0]
    # A student may call a file random.py and still mean the library by `import random`.
    taken = stem in sys.modules or stem in getattr(sys, "stdlib_module_names", ())
    module = ModuleType(f"{stem}_submitted" if taken else stem)
    module.__file__ = path
    module.__package__ = folder.replace(os.sep, ".")
    sys.modules[module.__name__] = module
    return module


def load_strictly(path: str) -> ModuleType:
    module = module_at(path)
    with tokenize.open(path) as file:
        exec(compile(file.read(), path, "exec", dont_inherit=True), vars(module))
    return module
