"""Checks and runs a contestant's program, again and again in one interpreter."""

import ast
import atexit
import builtins
import functools
import gc
import importlib.util
import json
import keyword
import linecache
import os
import re
import signal
import sys
import threading
import traceback
import types
import warnings

PROGRAM = "program.py"
INPUT = "/tmp/input"

USUAL_RECURSION_LIMIT = 1000
# Deeper than any right program goes, and quick to unwind.
MOST_RECURSION = 30_000
# How often a program that is to be stopped is looked at, to see which of its loops still turn.
LOOKS = 200
FRAMES_QUOTED = 8

# The ways from Python to the browser.
BRIDGES = ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core")

set_recursion_limit = sys.setrecursionlimit
usual_builtins = dict(vars(builtins))
compiled = {}


def remark(severity, line, **details):
    return {"severity": severity, **({"line": line} if line else {}), **details}


def describe(error):
    return traceback.format_exception_only(error)[-1].strip()


def is_prose(line):
    """Words that were copied along with a program."""
    words = line.split()
    if not words or keyword.iskeyword(words[0]) or words[0] == "print":
        return False
    return bool(re.match(r"```|[^\x00-\x7f]|[^=()\[\]]+$", line))


def syntax_error(error, source):
    lines = source.split("\n")
    line = min(error.lineno or 0, len(lines))
    if line and is_prose(lines[line - 1]):
        return remark("error", line, kind="stray")
    if re.search(r"U\+(FF[0-5].|300[12]|201[89CD])", error.msg):
        return remark("error", line, kind="fullWidth")
    return remark("error", line, text=f"{type(error).__name__}: {error.msg}")


def obstacles(tree, source):
    """What would stop the program at its top level, through no fault of its logic."""
    for statement in tree.body:
        match statement:
            case ast.Import(names=names):
                modules = [alias.name for alias in names]
            case ast.ImportFrom(module=str(module)):
                modules = [module]
            case ast.Expr(value=ast.Name(id=word)) if source.count(word) == 1:
                if word not in usual_builtins:
                    yield remark("error", statement.lineno, kind="stray")
                continue
            case _:
                continue
        for name in (module.partition(".")[0] for module in modules):
            if name in BRIDGES or not importlib.util.find_spec(name):
                yield remark("error", statement.lineno, kind="noModule", args={"name": name})


def compile_program(source):
    if source not in compiled:
        compiled.clear()
        compiled[source] = compile(source, PROGRAM, "exec", dont_inherit=True)
        linecache.cache[PROGRAM] = (len(source), None, source.splitlines(True), PROGRAM)
    return compiled[source]


def prepare(source):
    """Gives the diagnostics, as JSON."""
    compiled.clear()
    try:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            compile_program(source)
            found = [remark("warning", one.lineno, text=str(one.message)) for one in caught]
            errors = list(obstacles(ast.parse(source), source))
    except SyntaxError as error:
        errors = [syntax_error(error, source)]
    return json.dumps(errors or found)


class Stopped(BaseException):
    pass


class LoopWatch:
    """Stops a program, once it has seen which call stays under way and which lines that runs."""

    def __init__(self):
        self.looking = False
        self.looks = 0
        self.frames = []
        self.lines = []

    def on_signal(self, _signal, frame):
        # The next signal comes before a look is over.
        if self.looking:
            return
        self.looking = True
        try:
            self.look(frame)
        finally:
            self.looking = False

    def look(self, frame):
        stack = [one for one, _ in traceback.walk_stack(frame) if is_own(one)][::-1]
        if not stack:
            return
        if self.looks == 0:
            self.frames, self.lines = stack, [set() for _ in stack]
            # Signals come mostly in the innermost loop, so each line that runs is noted too.
            for one, lines in zip(self.frames, self.lines):
                one.f_trace = functools.partial(note_line, lines)
            sys.settrace(lambda *_: None)
        # Each look at a deep stack takes long.
        self.looks += 1 + len(stack) // LOOKS
        self.frames = [old for old, new in zip(self.frames, stack) if old is new]
        for lines, one in zip(self.lines, self.frames):
            lines.add(one.f_lineno or one.f_code.co_firstlineno)
        if self.looks >= LOOKS:
            raise Stopped

    def fault(self, source):
        lines = self.lines[len(self.frames) - 1]
        around = [
            loop
            for loop in ast.walk(ast.parse(source))
            if isinstance(loop, (ast.While, ast.For))
            and loop.lineno <= min(lines) <= max(lines) <= loop.end_lineno
        ]
        if not around:
            return remark("error", min(lines), kind="busy")
        # The looks may all have fallen in a short loop inside the endless one.
        suspects = [loop for loop in around if may_be_endless(loop)] or around
        return remark("error", max(loop.lineno for loop in suspects), kind="inLoop")


def note_line(lines, frame, event, _):
    if event == "line":
        lines.add(frame.f_lineno)


def may_be_endless(loop):
    """A `for` is only if it goes through a list that it adds to."""
    return isinstance(loop, ast.While) or f"{ast.unparse(loop.iter)}.append(" in ast.unparse(loop)


def is_own(frame):
    return frame.f_code.co_filename == PROGRAM


def connect(descriptor, path, flags):
    """The last run may have closed it."""
    opened = os.open(path, flags)
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)


def start_afresh(text):
    with open(INPUT, "w", encoding="utf-8") as file:
        file.write(text)
    connect(0, INPUT, os.O_RDONLY)
    connect(1, "/dev/stdout", os.O_WRONLY)
    connect(2, "/dev/stderr", os.O_WRONLY)
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    # A line at a time, so that a run which is stopped shows how far it came.
    sys.stdout = sys.__stdout__ = open(1, "w", 1, encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, encoding="utf-8", closefd=False)
    sys.setrecursionlimit = lambda limit: set_recursion_limit(min(limit, MOST_RECURSION))
    set_recursion_limit(USUAL_RECURSION_LIMIT)
    sys.modules["__main__"] = types.ModuleType("__main__")
    return vars(sys.modules["__main__"])


def finish(names):
    """Does what the end of a process would: streams that the program opened are written out."""
    vars(builtins).update(usual_builtins)
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        try:
            stream.flush()
        except (AttributeError, OSError, ValueError):
            pass  # The program has closed or replaced it.
    names.clear()
    gc.collect(0)


def ending_of(error):
    if isinstance(error, Stopped):
        return {"ending": "timedOut"}
    if isinstance(error, SystemExit):
        if isinstance(error.code, int | None):
            return {"ending": "exited", "status": int(error.code or 0) & 0xFF}
        print(error.code, file=sys.__stderr__)
        return {"ending": "exited", "status": 1}
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if is_own(frame)]
    line = lines[-1] if lines else None
    if isinstance(error, MemoryError):
        return {"ending": "outOfMemory", "fault": remark("error", line, kind="overMemory")}
    quoted = traceback.format_exception(
        type(error), error, error.__traceback__.tb_next, limit=-FRAMES_QUOTED
    )
    os.write(2, "".join(quoted).encode())
    if not isinstance(error, RecursionError):
        return {"ending": "crashed", "fault": remark("error", line, text=describe(error))}
    depth = len(lines)
    is_ours = sys.getrecursionlimit() == MOST_RECURSION
    kind = "nested" if is_ours else "recursionLimit"
    return {
        "ending": "inconclusive" if is_ours else "outOfStack",
        "depth": depth,
        "fault": remark("error", line, kind=kind, args={"depth": depth}),
    }


def release_frames(error):
    """One at a time, from the innermost. Left to itself, Python would nest a call for each, and a
    browser allows only some thousands."""
    steps = []
    step, error.__traceback__ = error.__traceback__, None
    while step:
        steps.append(step)
        step = step.tb_next
    while steps:
        steps.pop().tb_next = None


def run(source, text):
    """Gives how the run ended, as JSON. The caller sends SIGINT while it wants the run stopped."""
    code = compile_program(source)
    names = start_afresh(text)
    watch = LoopWatch()
    signal.signal(signal.SIGINT, watch.on_signal)
    how = {"ending": "exited", "status": 0}
    try:
        exec(code, names)
    except BaseException as error:
        sys.settrace(None)
        how = ending_of(error)
        release_frames(error)
    sys.settrace(None)
    finish(names)
    # A bare `except` may have caught the stop.
    if watch.looks >= LOOKS:
        how = {"ending": "timedOut", "fault": watch.fault(source)}
    while watch.frames:
        watch.frames.pop()
    return json.dumps(how)


# A recursion through the cache that is written in C would soon meet the browser's limit on calls.
sys.modules["_functools"] = None
plain = importlib.util.module_from_spec(functools.__spec__)
plain.__spec__.loader.exec_module(plain)
functools._lru_cache_wrapper = plain._lru_cache_wrapper

# Programs start a thread to get a deeper stack, and there are no threads here.
threading.stack_size = lambda size=0: 0
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None
os._exit = sys.exit

for loaded in [name for name in sys.modules if name.partition(".")[0] in BRIDGES]:
    sys.modules[loaded] = None
sys.modules.update(dict.fromkeys(BRIDGES))
