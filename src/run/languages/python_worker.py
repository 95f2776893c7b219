"""Keeps an interpreter warm, and runs one script in a fork of it for each message on COMMANDS.

The script never runs in this process, and this process never touches its standard streams, so
every fork finds the interpreter as a new one would be. supervisor/worker.hpp has the protocol.
Python 2 runs this file too, for the validators of old packages.
"""
import atexit
import ctypes
import gc
import os
import struct
import sys

COMMANDS, REPORTS, FILTER = 3, 4, 5
PR_SET_SECCOMP, SECCOMP_MODE_FILTER, INSTRUCTION_BYTES = 22, 2, 8
PYTHON_2 = sys.version_info[0] == 2

# Importing these early changes nothing but the time. `random` seeds itself again in each fork.
HARMLESS_MODULES = frozenset(
    "argparse array bisect collections copy dataclasses datetime decimal enum fractions functools heapq io "
    "itertools json math operator pprint queue random re resource signal statistics string threading time typing"
    .split())
if PYTHON_2:  # It lacks some of those, and its `random` would repeat itself.
    HARMLESS_MODULES = frozenset("collections decimal fractions itertools math re string".split())


class FilterProgram(ctypes.Structure):
    _fields_ = [("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p)]


def prepare_confinement():
    """A function that takes from a fork the right to fork, which only this process needs."""
    instructions = os.read(FILTER, 1 << 16)
    os.close(FILTER)
    program = FilterProgram(len(instructions) // INSTRUCTION_BYTES, instructions)
    prctl = ctypes.CDLL(None).prctl
    prctl.argtypes = [ctypes.c_int, ctypes.c_ulong, ctypes.c_void_p]
    address = ctypes.addressof(program)

    def confine(kept_alive=program):
        if prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, address) != 0:
            os._exit(127)

    # A call that does nothing, so that PyPy prepares the function once and not in every fork.
    prctl(0, 0, address)
    return confine


def preload(code):
    for name in HARMLESS_MODULES.intersection(code.co_names):
        __import__(name)
    for constant in code.co_consts:
        if isinstance(constant, type(code)):
            preload(constant)


def flushed():
    """Whether the standard streams took all that was written to them."""
    try:
        for stream in sys.stdout, sys.stderr:
            if stream is not None and not getattr(stream, "closed", False):
                stream.flush()
    except Exception:
        return False
    return True


def run_as_main(code, script):
    """Returns the exit status."""
    # The module is made in the fork, since the collector never frees what was frozen before it.
    sys.modules["__main__"] = type(sys)("__main__")
    vars(sys.modules["__main__"]).update(
        __file__=script, __builtins__=__builtins__, __annotations__={}, __cached__=None)
    # The worker's own frames, and exec, must not count against the program's recursion limit.
    frame, depth = sys._getframe(), 1
    while frame is not None:
        frame, depth = frame.f_back, depth + 1
    sys.setrecursionlimit(sys.getrecursionlimit() + depth)
    try:
        exec(code, vars(sys.modules["__main__"]))
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return (request.code or 0) & 0xFF
        sys.stderr.write("%s\n" % (request.code,))
        return 1
    except BaseException:
        kind, error, traceback = sys.exc_info()
        if not PYTHON_2:
            error.__traceback__ = traceback.tb_next
        sys.excepthook(kind, error, traceback.tb_next)
        return 1
    return 0


def leave(status, has_finalizers):
    """What a script can observe of the interpreter's exit, without taking every module apart."""
    if PYTHON_2 or sys.implementation.name != "cpython":
        sys.exit(status)  # These exit quickly, and only their own exit flushes forgotten files.
    if has_finalizers:
        sys.exit(status)  # Any module may hold the object, and the order of their ends matters.
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    complete = flushed()
    # Files that the script left open are flushed as they are collected.
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    del sys.modules["__main__"]
    gc.collect()
    flushed()
    os._exit(status if complete else 120)


def serve(script):
    with open(script, "rb") as source:
        text = source.read()
    code = compile(text, script, "exec")
    confine = prepare_confinement()
    preload(code)

    sys.argv[:] = [script]
    sys.path[0] = os.path.dirname(script)
    if os.path.basename(script) == "upsolve_driver.py":
        preload(__import__("upsolve_driver").program)
        code = compile("__import__('upsolve_driver').main()", script, "exec")
    sys.modules["upsolve_worker"] = sys.modules["__main__"]
    gc.collect()
    if hasattr(gc, "freeze"):
        gc.freeze()  # Or the collector of each fork would touch, and so copy, every page.

    module_count = len(sys.modules)
    names_a_finalizer = b"__del__" in text
    report = b"\0\0"
    while os.write(REPORTS, report):
        command = os.read(COMMANDS, 4096)
        if not command:
            return
        child = os.fork()
        if child == 0:
            os.close(COMMANDS)
            os.close(REPORTS)
            sys.argv += map(str if PYTHON_2 else os.fsdecode, command[1:].split(b"\0")[:-1])
            confine()
            status = run_as_main(code, script)
            # A module that the script has loaded may have finalizers of its own.
            leave(status, names_a_finalizer or len(sys.modules) != module_count)
        report = struct.pack(">H", os.waitpid(child, 0)[1])


serve(sys.argv[1])
