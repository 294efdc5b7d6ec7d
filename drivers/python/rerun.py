"""Runs a student's program again and again, each time in a fork. Its other end is src/languages/rerun.ts."""

from __future__ import annotations

import ast
import atexit
import contextlib
import functools
import importlib
import io
import json
import os
import signal
import sys
import time
from importlib.machinery import SourceFileLoader
from types import CodeType, ModuleType
from typing import Any, NoReturn

from driver import ANSWER_MARK, take_standard_streams


def main() -> None:
    root, entry = sys.argv[1:]
    questions, answers = take_standard_streams()
    sys.path[0] = os.path.dirname(entry)
    refused = prepare(root)
    written: set[str] = set()
    for question in map(json.loads, questions):
        for path in written:
            with contextlib.suppress(OSError):
                os.remove(path)
        before = files_in(root)
        answer = {**in_a_child(entry, question), "refused": refused}
        written = files_in(root) - before
        answers.write(f"\n{ANSWER_MARK}{json.dumps(answer)}\n")
        answers.flush()


def prepare(root: str) -> list[dict[str, Any]]:
    """Compiles the student's files and loads the libraries that they name, once for all runs. Gives the syntax errors."""
    refused = []
    paths = sorted(path for path in files_in(root) if path.endswith(".py"))
    own = {name for path in paths for name in os.path.relpath(path, root)[:-3].split(os.sep)}
    for path in paths:
        with contextlib.suppress(Exception), open(path, encoding="utf-8-sig") as file:
            try:
                code_of(path)
            except SyntaxError as error:
                refused.append({"file": os.path.relpath(path, root), "line": error.lineno or 1})
            lines = [line.strip() for line in file if line.lstrip().startswith(("import ", "from "))]
            for name in (name for line in lines for name in imported_by(line)):
                if name.split(".")[0] not in own:
                    with contextlib.suppress(Exception):
                        importlib.import_module(name)
    usual = SourceFileLoader.get_code
    setattr(SourceFileLoader, "get_code", lambda it, name: code_of(it.path) if it.path in paths else usual(it, name))
    setattr(time, "sleep", lambda _: None)
    return refused


def imported_by(line: str) -> list[str]:
    with contextlib.suppress(SyntaxError):
        statement = ast.parse(line).body[0]
        if isinstance(statement, ast.Import):
            return [alias.name for alias in statement.names]
        if isinstance(statement, ast.ImportFrom) and statement.module and not statement.level:
            return [statement.module]
    return []


@functools.lru_cache(maxsize=None)
def code_of(path: str) -> CodeType:
    with open(path, "rb") as file:
        code: CodeType = compile(file.read(), path, "exec", dont_inherit=True)
    return code


def files_in(root: str) -> set[str]:
    return {os.path.join(folder, name) for folder, _, names in os.walk(root) for name in names}


def in_a_child(entry: str, question: dict[str, Any]) -> dict[str, Any]:
    reading, writing = os.pipe()
    child = os.fork()
    if child == 0:
        os.close(reading)
        os.dup2(writing, 1)
        run(entry, question)
    os.close(writing)
    # Closing the pipe ends a program that prints more than this.
    with os.fdopen(reading, "rb") as pipe:
        printed = pipe.read(question["outputBytes"])
    status = os.waitpid(child, 0)[1]
    return {"id": question["id"], "stdout": printed.decode(errors="replace"), "exitCode": int(status != 0)}


def run(entry: str, question: dict[str, Any]) -> NoReturn:
    signal.setitimer(signal.ITIMER_PROF, question["cpuSeconds"])
    os.environ["LIFECHECK_EDIT"] = question["edit"]
    sys.argv = [entry, *question["args"]]
    sys.stdin = io.TextIOWrapper(io.BytesIO(question["stdin"].encode()), encoding="utf-8")
    sys.stdout = stdout = open(1, "w", encoding="utf-8", closefd=False)
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = entry
    status = 1
    try:
        exec(code_of(entry), vars(module))
        atexit._run_exitfuncs()
        status = 0
    except SystemExit as stop:
        status = int(bool(stop.code))
    finally:
        with contextlib.suppress(Exception):
            stdout.flush()
        os._exit(status)


if __name__ == "__main__":
    main()
