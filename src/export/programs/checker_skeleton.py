"""Judges one output. It is called with three files: the input, the output and a right answer."""

import sys

ACCEPTED = 0
WRONG = 1
NO_VERDICT = 3


def finish(status, why):
    print(why, file=sys.stderr)
    sys.exit(status)


text = open(sys.argv[1]).read()
# READ THE INPUT
output = open(sys.argv[2]).read().split()
answer = open(sys.argv[3]).read().split()

# Test here that `output` solves the input as well as `answer` does. Call finish(WRONG, "why") at
# each fault, and end with finish(ACCEPTED, "ok") in place of the next line.
finish(NO_VERDICT, "this checker is a skeleton: fill it in, or delete it")
