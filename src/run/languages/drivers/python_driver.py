"""Calls a solution that is a function. functions/driver.hpp has the protocol.

Importing this file compiles the solution and loads the judge's modules, and `main` does all the
rest. So a warm worker imports it once, and calls `main` in each fork.
"""
import json
import os
import sys

OWNER, NAME, RESULT, *PARAMETERS = os.environ["UPSOLVE_FUNCTION"].split()
PATH = os.path.join(os.path.dirname(__file__), os.environ["UPSOLVE_SOURCE"])
IS_LEETCODE = NAME != "solution"  # Programmers imports nothing, and leaves the recursion limit.

# In LeetCode's order, where a later name hides an earlier one.
MODULES = ("string re datetime collections heapq bisect copy math random statistics itertools "
           "functools operator io sys json builtins typing sortedcontainers").split()
# These slow each run down, so they are loaded only for a source that holds one of the words.
SLOW_MODULES = {"datetime": b"date time YEAR UTC",
                "copy": b"copy",
                "random": b"rand Rand shuffle choice sample seed uniform gauss variate triangular",
                "statistics": b"statistics mean median mode stdev variance quantiles",
                "sortedcontainers": b"Sorted sortedcontainers"}
RECURSION_LIMIT = 550000
OWN_FRAMES = 4

LINKS = {"ListNode": ("next",), "TreeNode": ("left", "right")}
JSON_TYPES = {"int": {int}, "long": {int}, "double": {int, float}, "bool": {bool}, "char": {str},
              "string": {str}}


class ListNode:
    def __init__(self, val=0, next=None):
        self.val = val
        self.next = next

    def __repr__(self):
        return "ListNode(%r)" % (self.val,)


class TreeNode:
    def __init__(self, val=0, left=None, right=None):
        self.val = val
        self.left = left
        self.right = right

    def __repr__(self):
        return "TreeNode(%r)" % (self.val,)


def add_leetcode_names(names, source):
    modules = {}
    for name in MODULES:
        if name in SLOW_MODULES and not any(word in source for word in SLOW_MODULES[name].split()):
            continue
        try:
            exec("from %s import *" % name, names)
            modules[name] = sys.modules[name]
        except ImportError:
            pass  # It matters only if the solution reaches one of its names.
    names.update(modules, ListNode=ListNode, TreeNode=TreeNode)


# Arguments.

def refuse(reason, number):
    os.write(2, b"\n@upsolve-arguments %s %d\n" % (reason, number))
    sys.exit(1)


def has_type(value, kind):
    if kind in JSON_TYPES:
        return type(value) in JSON_TYPES[kind]
    if kind == "any":
        return True
    if type(value) is not list:
        return False
    if kind == "ListNode":
        return None not in value
    if kind == "TreeNode":
        places = 1
        for item in value:
            if item is not None and places <= 0:
                return False
            places += -1 if item is None else 1
        return True
    if kind[:-2] in JSON_TYPES:
        return JSON_TYPES[kind[:-2]].issuperset(map(type, value))
    return all(has_type(item, kind[:-2]) for item in value)


def read_arguments():
    lines = list(filter(None, map(bytes.strip, sys.stdin.buffer.read().split(b"\n"))))
    if len(lines) != len(PARAMETERS):
        refuse(b"count", len(lines))
    values = []
    for number, (line, kind) in enumerate(zip(lines, PARAMETERS), 1):
        try:
            line = line.decode()
            value, end = scan(line, 0)
        except (ValueError, StopIteration, RecursionError):
            refuse(b"type", number)
        if end < len(line) or not has_type(value, kind):
            refuse(b"type", number)
        values.append(value)
    return values


def argument(value, kind, names):
    """Nodes are made of the classes in `names`, which may be the solution's own."""
    if not kind.startswith(("double", "ListNode", "TreeNode")):
        return value
    if kind.endswith("[]"):
        return [argument(item, kind[:-2], names) for item in value]
    if kind == "double":
        return float(value)
    make = names.get(kind, globals()[kind])
    nodes = [None if item is None else make(item) for item in value]
    children = iter(nodes[1:])
    for node in nodes:
        for link in LINKS[kind] if node is not None else ():
            setattr(node, link, next(children, None))
    return nodes[0] if nodes else None


# The result.

def require_no_cycle(root, links):
    """Brent's method along each path, since a tree may well hold one subtree twice."""
    stack = [(root, None, 1)]
    while stack:
        node, mark, depth = stack.pop()
        if node is mark:
            sys.exit("The returned %s has a cycle." % ("list" if len(links) == 1 else "tree"))
        if depth & (depth - 1) == 0:
            mark = node
        for link in links:
            child = getattr(node, link)
            if child is not None:
                stack.append((child, mark, depth + 1))


def values_of_nodes(root, links):
    require_no_cycle(root, links)
    nodes = [root]
    for node in nodes:
        for link in links if node is not None else ():
            nodes.append(getattr(node, link))
    while nodes[-1] is None:
        nodes.pop()
    return [None if node is None else plain(node.val, "any") for node in nodes]


def plain(value, kind):
    """The value as JSON has it. Like the judge, it converts between truths and numbers."""
    if kind == "bool" and (value is None or isinstance(value, int)):
        return bool(value)
    if value is None:
        return [] if kind in LINKS or (IS_LEETCODE and kind.endswith("[]")) else None
    if isinstance(value, (int, str)):
        return int(value) if kind in ("int", "long") and type(value) is bool else value
    if isinstance(value, float):
        return int(value) if value.is_integer() else value
    if isinstance(value, dict):
        return {str(key): plain(item, "any") for key, item in value.items()}
    if hasattr(value, "tolist"):
        return plain(value.tolist(), kind)
    for links in LINKS.values() if hasattr(value, "val") else ():
        if hasattr(value, links[0]):
            return values_of_nodes(value, links)
    if hasattr(value, "__iter__"):
        items = list(value)
        inner = kind[:-2] if kind.endswith("[]") else "any"
        is_plain = inner != "bool" and {int, str}.issuperset(map(type, items))
        return items if is_plain else [plain(item, inner) for item in items]
    return plain(float(value), kind) if hasattr(value, "__float__") else repr(value)


def execute(code, extra_names):
    """Runs the solution's file and then its function, and prints the result."""
    values = read_arguments()
    names = vars(solution)
    names.update(extra_names, __name__=solution.__name__)
    exec(code, names)
    arguments = [argument(value, kind, names) for value, kind in zip(values, PARAMETERS)]
    function = names[NAME] if OWNER == "-" else getattr(names[OWNER](), NAME)
    result, kind = function(*arguments), RESULT
    if kind == "void" and arguments:
        result, kind = arguments[0], PARAMETERS[0]
    if kind == "any" and result is None and not LINKS.keys().isdisjoint(PARAMETERS):
        result = []
    # In a fork, each page that is touched is copied, so the commonest result takes a short cut.
    written = str(result) if type(result) is int and kind != "bool" else encode(plain(result, kind))
    unwritten = (written + "\n").encode("utf-8", "replace")
    while unwritten:
        unwritten = unwritten[os.write(1, unwritten):]


def report(error):
    """Prints the traceback with the solution's frames alone."""
    entries = []
    entry = error.__traceback__
    while entry is not None:
        if entry.tb_frame.f_globals is not globals():
            entries.append(entry)
        entry = entry.tb_next
    for entry, inner in zip(entries, entries[1:] + [None]):
        if entry.tb_next is not inner:
            entry.tb_next = inner
    if IS_LEETCODE and isinstance(error, NameError) and "'Sorted" in str(error) \
            and "sortedcontainers" not in sys.modules:
        error = ModuleNotFoundError("No module named 'sortedcontainers'")
    first = entries[0] if entries else None
    sys.excepthook(type(error), error.with_traceback(first), first)


def main():
    sys.setrecursionlimit(RECURSION_LIMIT if IS_LEETCODE else sys.getrecursionlimit() + OWN_FRAMES)
    try:
        # An instrumented build holds the solution as text, and asks for it to be run.
        if "upsolve_execute" in program.co_names:
            exec(program, {"upsolve_execute": execute})
        else:
            execute(program, {})
    except Exception as error:
        report(error)
        sys.exit(1)


scan = json.JSONDecoder().scan_once
encode = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False, check_circular=False).encode
sys.stdout = sys.stderr
sys.path[0] = os.path.dirname(PATH)
with open(PATH, "rb") as file:
    text = file.read()
program = compile(text, PATH, "exec")
# Under a name other than __main__, the tests that a file keeps for itself do not run.
solution = sys.modules["solution"] = type(sys)("solution")
if IS_LEETCODE:
    add_leetcode_names(vars(solution), text)
solution.__file__ = PATH

if __name__ == "__main__":
    main()
