"""An output validator for answers whose layout counts: INPUT ANSWER FEEDBACK MODE [FLAGS].

In the mode `lines`, only blanks at the ends of lines and of the output may differ. In `baekjoon`, a
line end and one space also stand for each other. `auto` is `lines` where the answer is a picture,
and otherwise ignores all whitespace. The flags are those of the judges' default validator.
"""

import math
import os
import re
import sys
from itertools import zip_longest

REAL = re.compile(rb"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?")
answer_path, feedback, mode, *flags = sys.argv[2:]


def tolerance(kind):
    for name in ("float_tolerance", f"float_{kind}_tolerance"):
        if name in flags:
            # A difference of exactly the tolerance must pass, though neither is exact in binary.
            return float(flags[flags.index(name) + 1]) + 1e-15
    return None


ABSOLUTE, RELATIVE = tolerance("absolute"), tolerance("relative")


def same_word(wanted, printed):
    if wanted == printed or ("case_sensitive" not in flags and wanted.lower() == printed.lower()):
        return True
    if not ((ABSOLUTE or RELATIVE) and REAL.fullmatch(wanted) and REAL.fullmatch(printed)):
        return False
    error = abs(float(wanted) - float(printed))
    return math.isfinite(error) and error <= max(ABSOLUTE or 0, (RELATIVE or 0) * abs(float(wanted)))


def trimmed(text):
    return b"\n".join(line.rstrip() for line in text.split(b"\n")).rstrip()


def is_a_picture(text):
    indented = {line.startswith(b" ") for line in text.split(b"\n") if line}
    return b"  " in text or len(indented) == 2


def pieces(text, minds_gaps):
    if mode == "baekjoon":
        text = text.replace(b"\n", b" ")
    return (found[0] for found in re.finditer(rb"\s+|\S+" if minds_gaps else rb"\S+", text))


with open(answer_path, "rb") as file:
    answer = trimmed(file.read())
output = trimmed(sys.stdin.buffer.read())
minds_gaps = mode != "auto" or is_a_picture(answer)
if output != answer:
    for pair in zip_longest(pieces(answer, minds_gaps), pieces(output, minds_gaps), fillvalue=b""):
        if not same_word(*pair):
            with open(os.path.join(feedback, "judgemessage.txt"), "w") as file:
                file.write("expected {}, found {}\n".format(*(repr(p[:60])[1:] for p in pair)))
            sys.exit(43)
sys.exit(42)
