#!/usr/bin/env python3
"""Says by its exit status whether standard input is legal and in the exact layout."""

import re
import sys

LEGAL = 42
ILLEGAL = 43
NUMBER = re.compile(rb"0|-?[1-9][0-9]{0,18}")


def expect(condition, what):
    if not condition:
        print(f"expected {what}", file=sys.stderr)
        sys.exit(ILLEGAL)


def flat(values):
    if not isinstance(values, list):
        return [values]
    return [value for part in values for value in flat(part)]


class Reader:
    def __init__(self, data):
        self.data = data
        self.at = 0
        self.line = 1
        self.starts_line = True

    def number(self, name, low, high):
        if not self.starts_line:
            self.space()
        self.starts_line = False
        found = NUMBER.match(self.data, self.at)
        expect(found and low <= int(found[0]) <= high,
               f"{name} in {low}..{high} on line {self.line}")
        self.at = found.end()
        return int(found[0])

    def numbers(self, name, low, high, length):
        return [self.number(name, low, high) for _ in range(length)]

    def space(self):
        expect(self.data.startswith(b" ", self.at), f"a space on line {self.line}")
        self.at += 1

    def newline(self):
        expect(self.data.startswith(b"\n", self.at), f"the end of line {self.line}")
        self.at += 1
        self.line += 1
        self.starts_line = True

    def end(self):
        expect(self.at == len(self.data), f"the end of the input on line {self.line}")
