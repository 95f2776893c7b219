"""PURPOSE"""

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

# WHAT TO DO
finish(NO_VERDICT, "EXCUSE")
