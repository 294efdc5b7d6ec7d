"""Runs the instructor's tests on the submission in the working directory. src/suites/runners/pytest.ts starts it."""

from __future__ import annotations

import importlib
import os
import sys

from lifecheck_driver.loading import Loader


def main() -> None:
    cpu_seconds, wall_seconds, *options = sys.argv[1:]
    pytest = importlib.import_module("pytest")
    # As for a function that is called, a demonstration that fails at the top of a file stops nothing else.
    Loader("", "", (float(cpu_seconds), float(wall_seconds))).forgive_imports()
    # It comes last, so that no file of the student's stands in for a part of pytest.
    sys.path.append(os.getcwd())
    sys.exit(pytest.main(options))


if __name__ == "__main__":
    main()
