"""Runs a Python program with its comparisons traced. instrument/comparisons.hpp has the protocol.

Each operand goes through a function that returns it, so chains and short circuits work as before.
upsolve appends one call of `run_traced`.
"""
import ast
import itertools
import os
import signal
import sys

MOST_REPORTS_OF_A_SITE = 256
MOST_REPORTS = 1200

# The driver of a solution that is a function runs the code, and then calls the function.
execute = upsolve_execute if "upsolve_execute" in globals() else exec


def run_traced(source):
    seconds, watched = int(sys.argv[3]) / 1000, set(map(int, sys.argv[4:]))
    del sys.argv[1:]
    lefts = {}
    reported = {}
    reports = itertools.count(1)

    def report(site, number, others):
        known = reported.setdefault(site, {number})
        for other in itertools.islice(others, MOST_REPORTS_OF_A_SITE):
            if len(known) > MOST_REPORTS_OF_A_SITE:
                return
            if type(other) in (int, float) and abs(other) < 2 ** 63 and other not in known:
                known.add(other)
                os.write(2, b"\n@compared %d %d %d\n" % (site, number, other))
                if next(reports) == MOST_REPORTS:
                    os._exit(0)

    def operand(site, value):
        """The operands of one chain have consecutive sites."""
        lefts[site] = value
        left = lefts.get(site - 1)
        if type(left) is int and left in watched:
            report(site, left, value if isinstance(value, (list, tuple, set, dict)) else (value,))
        elif type(value) is int and value in watched:
            report(site, value, (left,))
        return value

    def traced(node, site):
        call = ast.Call(ast.Name("upsolve_operand", ast.Load()), [ast.Constant(site), node], [])
        for made in (call, call.func, call.args[0]):
            ast.copy_location(made, node)
        return call

    tree = ast.parse(source)
    sites = itertools.count()
    for node in [node for node in ast.walk(tree) if isinstance(node, ast.Compare)]:
        node.left = traced(node.left, next(sites))
        node.comparators = [traced(right, next(sites)) for right in node.comparators]
        next(sites)
    code = compile(tree, "<program>", "exec")
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        execute(code, {"__name__": "__main__", "upsolve_operand": operand})
    except Exception:
        os._exit(1)  # Printing a traceback would take longer than the run.
