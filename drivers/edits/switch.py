class _Lifecheck:
    """Chooses among the edits that are built into a copy of a student's file. See src/languages/editing.ts."""

    def __init__(self) -> None:
        import os

        self.chosen, self.allowed = map(int, os.environ.get("LIFECHECK_EDIT", "0 0").split())
        self.turns = 0

    def reach(self) -> bool:
        if self.allowed < 0:
            raise SystemExit(1)
        return True

    def turn(self) -> bool:
        self.turns += 1
        if 0 < self.allowed < self.turns:
            # A demonstration at the top of a file may be what loops, and the calls after it get their own turns.
            self.turns = 0
            raise SystemExit(1)
        return True


_lifecheck = _Lifecheck()
