"""Starts a student's program once for each case, each time in a fresh fork. Its other end is src/languages/forks.ts.

None of the student's code runs in this process, and it imports next to nothing that Python has not loaded already.
"""

import gc
import os
import sys

ANSWER_MARK = "@lifecheck "


def preload(source: bytes, own: "list[str]") -> None:
    """Python's own libraries are loaded once, unless a file of the student's would stand in for one of them."""
    libraries = {*getattr(sys, "stdlib_module_names", ()), "numpy"}
    if libraries.isdisjoint(own):
        for line in source.decode(errors="replace").splitlines():
            # What this misses is loaded by each fork, as usual.
            name = line.split()[1] if line.startswith(("import ", "from ")) and len(line.split()) > 1 else ""
            try:
                if name.split(".")[0] in libraries:
                    __import__(name)
            except ImportError:
                pass
    sys.stdout.flush()


def serve(source: bytes) -> None:
    """Returns only in a fork, which then has the arguments, the environment and the input of one case."""
    questions = open(os.dup(0), "rb")
    for line in questions:
        # It comes from lifecheck, and holds only what JSON and Python write alike. Loading `json` takes four cases' time.
        question = eval(line)
        status = 0
        if "args" in question:
            child = os.fork()
            if child == 0:
                questions.close()
                sys.argv[1:] = question["args"]
                os.environ.update(question["environment"])
                give_input(bytes.fromhex(question["stdin"]))
                return
            status = os.waitpid(child, 0)[1]
        else:
            preload(source, question["own"])
            # Otherwise each fork would copy all of the memory, just to search it for garbage.
            gc.freeze()
        os.write(1, f'\n{ANSWER_MARK}{{"id": {question["id"]}, "status": {status}}}\n'.encode())
    os._exit(0)


def give_input(content: bytes) -> None:
    reading, writing = os.pipe()
    os.write(writing, content)
    os.close(writing)
    os.dup2(reading, 0)
    os.close(reading)


def main() -> None:
    del sys.argv[0]
    entry = sys.argv[0]
    sys.path[0] = os.path.dirname(entry)
    with open(entry, "rb") as file:
        source = file.read()
    code = compile(source, entry, "exec", dont_inherit=True)
    serve(source)
    module = sys.modules["__main__"] = type(sys)("__main__")
    vars(module).update(__file__=entry, __cached__=None, __annotations__={}, __builtins__=sys.modules["builtins"])
    # Python then ends in its usual way, with threads, exit handlers and files that were left open.
    exec(code, vars(module))


if __name__ == "__main__":
    main()
