"""Calls a student's Python code and reports what it gave. src/languages/library.ts defines the protocol."""

from __future__ import annotations

import json
import os
import sys
from typing import Any, NoReturn, TextIO

from lifecheck_driver.calls import Caller
from lifecheck_driver.faults import Json, fault_of, frames_from
from lifecheck_driver.loading import Loader
from lifecheck_driver.watchdog import stop_watching, watching

ANSWER_MARK = "@lifecheck "


def main() -> None:
    entry, adapter, argument, cpu_seconds, wall_seconds = sys.argv[1:]
    questions, answers = take_standard_streams()
    loader = Loader(entry, adapter, (float(cpu_seconds), float(wall_seconds)))
    for question in map(json.loads, questions):
        calls = question["calls"]
        try:
            if "edit" in question:
                os.environ["LIFECHECK_EDIT"] = question["edit"]
                loader.forget()
            caller = Caller(loader.load(argument), argument)
        except BaseException as error:
            answer: Json = {"values": [], "fault": fault_of(error), "spent": True}
        else:
            answer = in_a_child(caller, calls, float(cpu_seconds)) if hasattr(os, "fork") else once(caller, calls)
        answer.update(id=question["id"], skipped=loader.skipped)
        answers.write(f"\n{ANSWER_MARK}{json.dumps(answer, separators=(',', ':'))}\n")
        answers.flush()


def take_standard_streams() -> tuple[TextIO, TextIO]:
    """Keeps the real streams for the protocol. The student's code reads nothing and prints to nowhere."""
    questions = os.fdopen(os.dup(0), encoding="utf-8")
    answers = os.fdopen(os.dup(1), "w", encoding="utf-8")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    sys.stdout = open(os.devnull, "w", encoding="utf-8", errors="replace")
    return questions, answers


def in_a_child(caller: Caller, calls: list[Json], cpu_seconds: float) -> Json:
    """Each question starts from the code as it was loaded, and takes its changes with it when it ends."""
    reading, writing = os.pipe()
    child = os.fork()
    if child == 0:

        def finish(fault: Json | None) -> NoReturn:
            stop_watching()
            with os.fdopen(writing, "w") as pipe:
                pipe.write(json.dumps({"values": caller.values, "fault": fault}))
            os._exit(0)

        def on_overrun(frame: Any) -> None:
            finish({"kind": "timeout", "message": "", "frames": frames_from(frame)})

        with watching(cpu_seconds, 0, on_overrun):
            fault = caller.carry_out(calls)
        finish(fault)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        line = pipe.read()
    status = os.waitpid(child, 0)[1]
    if line:
        answer: Json = json.loads(line)
        return answer
    how = f"signal {os.WTERMSIG(status)}" if os.WIFSIGNALED(status) else f"exit code {os.WEXITSTATUS(status)}"
    return {"values": [], "fault": {"kind": "exited", "message": how, "frames": []}}


def once(caller: Caller, calls: list[Json]) -> Json:
    """Windows cannot fork, so there a driver serves one question."""
    fault = caller.carry_out(calls)
    return {"values": caller.values, "fault": fault, "spent": True}


if __name__ == "__main__":
    main()
