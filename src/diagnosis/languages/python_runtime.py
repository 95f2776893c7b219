"""Runs a Python program instrumented, or with exact arithmetic. prober.hpp has the protocol.

upsolve appends one call of `run_instrumented` or `run_exactly`.
"""
import os
import resource
import signal
import sys

NAME = "<program>"
INDEXES = 1 << 13  # As kBitsOfAnIndex in edit.hpp says.
SAMPLE_SECONDS = 0.004
MOST_BYTES = 400 << 20
EXACT_PLACES = 10 ** 40

# The driver of a solution that is a function runs the code, and then calls the function.
execute = upsolve_execute if "upsolve_execute" in globals() else exec


def report(before, line):
    os.write(2, b"\n@upsolve %d %d\n" % (before, line))


def set_trace(trace):
    sys.settrace(trace)
    if "threading" in sys.modules:
        sys.modules["threading"].settrace(trace)


def trace_branches():
    reported = set()
    before = 0

    def trace(frame, event, _):
        nonlocal before
        if frame.f_code.co_filename != NAME:
            return None
        if event == "line":
            if (before, frame.f_lineno) not in reported:
                reported.add((before, frame.f_lineno))
                report(before, frame.f_lineno)
            before = frame.f_lineno
        return trace

    set_trace(trace)


def take_samples(seconds):
    # Python handles a signal only at a call or the end of a loop, which may be lines later than
    # the slow step. Under a trace it does so before the next line is noted.
    current = 0
    if sys.implementation.name == "pypy":
        # Compiled code handles signals only at the top of a loop, even under a trace.
        import pypyjit
        pypyjit.set_param("off")

    def trace(frame, _event, _argument):
        nonlocal current
        if frame.f_code.co_filename != NAME:
            return None
        current = frame.f_lineno or current
        return trace

    def sample(_signal, _frame):
        report(0, current)
        if os.times().user > seconds:
            os._exit(9)

    set_trace(trace)
    signal.signal(signal.SIGPROF, sample)
    signal.setitimer(signal.ITIMER_PROF, SAMPLE_SECONDS, SAMPLE_SECONDS)


def mutated(source, edits, edit):
    offset, length, replacement = edits[edit % INDEXES] if edit > 0 else (0, 0, b"")
    return compile(source[:offset] + replacement + source[offset + length:], NAME, "exec")


def run_in_turn(source, edits, runs, seconds):
    """A fork costs several times as much as a small run, so these share one."""
    def give_up(_signal, _frame):
        raise KeyboardInterrupt

    signal.signal(signal.SIGPROF, give_up)
    inputs = sys.stdin.buffer.read()
    own_input, own_output = os.open("upsolve_input", os.O_RDWR | os.O_CREAT), os.dup(1)
    depth = sys.getrecursionlimit()
    for edit, length in runs:
        os.ftruncate(own_input, 0)
        os.pwrite(own_input, inputs[:length], 0)
        inputs = inputs[length:]
        os.lseek(own_input, 0, os.SEEK_SET)
        os.dup2(own_input, 0)
        sys.stdin = sys.__stdin__ = open(0, closefd=False)
        sys.stdout = sys.__stdout__ = output = open(1, "w", closefd=False)
        sys.setrecursionlimit(depth)
        names = {"__name__": "__main__"}
        # The second timer ends the process, if the mutant catches the first or does not heed it.
        signal.setitimer(signal.ITIMER_PROF, seconds)
        signal.setitimer(signal.ITIMER_VIRTUAL, 2 * seconds)
        try:
            execute(mutated(source, edits, edit), names)
            failed = False
        except BaseException as error:
            failed = not isinstance(error, SystemExit) or error.code not in (None, 0)
        signal.setitimer(signal.ITIMER_PROF, 0)
        if not output.closed:
            output.flush()
        names.clear()  # A file that it has opened on a standard stream closes that now.
        os.dup2(own_output, 1)
        os.write(1, b"\0@upsolve%d" % failed)
    os._exit(0)


def run_instrumented(source, edits):
    chosen, probe, seconds = sys.argv[1], sys.argv[2], int(sys.argv[3]) / 1000
    del sys.argv[1:]
    # A deep stack is reserved and seldom used, yet it would count towards the limit.
    reserves_a_stack = b"stack_size" in source or (
        sys.implementation.name == "pypy" and (b"setrecursionlimit" in source or execute is not exec))
    if chosen != "0" and not reserves_a_stack:
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    if ":" in chosen:
        run_in_turn(source, edits, [map(int, run.split(":")) for run in chosen.split(",")], seconds)
    code = mutated(source, edits, int(chosen))
    if probe == "s":
        take_samples(seconds)
    else:
        signal.setitimer(signal.ITIMER_PROF, seconds)
    if probe == "b":
        trace_branches()
    try:
        execute(code, {"__name__": "__main__"})
    except Exception:
        os._exit(1)  # Printing a traceback would take longer than the run.


def run_exactly(source):
    """Every real number is a fraction, and a root has 40 decimal places."""
    import ast
    import math
    from fractions import Fraction

    def power(base, exponent):
        if not isinstance(exponent, Fraction) or exponent.denominator > 10 or base < 0:
            return base ** exponent
        degree = exponent.denominator
        target = math.floor(Fraction(base) ** exponent.numerator * EXACT_PLACES ** degree)
        root = 1 << -(-target.bit_length() // degree)
        while root ** degree > target:
            root = ((degree - 1) * root + target // root ** (degree - 1)) // degree
        return Fraction(root, EXACT_PLACES)

    def real(value=0):
        try:
            return Fraction(value)
        except (ValueError, OverflowError):
            return float(value)

    def divide(top, bottom):
        return Fraction(top) / bottom if isinstance(top, int) else top / bottom

    def call(name, *arguments):
        return ast.Call(ast.Name(name, ast.Load()), list(arguments), [])

    class Exact(ast.NodeTransformer):
        def visit_Constant(self, node):
            is_real = isinstance(node.value, float)
            return call("upsolve_real", ast.Constant(repr(node.value))) if is_real else node

        def visit_Name(self, node):
            return ast.Name("upsolve_real", node.ctx) if node.id == "float" else node

        def visit_BinOp(self, node):
            self.generic_visit(node)
            name = {ast.Div: "upsolve_divide", ast.Pow: "upsolve_power"}.get(type(node.op))
            return call(name, node.left, node.right) if name else node

        def visit_AugAssign(self, node):
            self.generic_visit(node)
            if isinstance(node.op, ast.Div):
                node.value = call("upsolve_real", node.value)
            return node

    Fraction.__str__ = Fraction.__repr__ = lambda value: repr(float(value))
    Fraction.__format__ = lambda value, spec: format(float(value), spec)
    math.sqrt = lambda value: power(value, Fraction(1, 2))
    math.pow = lambda base, exponent: Fraction(power(base, exponent))
    tree = ast.fix_missing_locations(Exact().visit(ast.parse(source)))
    execute(compile(tree, NAME, "exec"), {"__name__": "__main__", "upsolve_real": real, "sqrt": math.sqrt,
                                          "upsolve_divide": divide, "upsolve_power": power})
