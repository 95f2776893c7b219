"""The baseline for pipe: upsolve's own recurrence, three additions a cell, in Python's integers."""

import sys


def main():
    side = int(input())
    rows = ([cell == "0" for cell in line.split()] for line in sys.stdin)
    free_above = next(rows)
    horizontal, vertical, diagonal = [0] * side, [0] * side, [0] * side
    for column in range(1, side):
        if not free_above[column]:
            break
        horizontal[column] = 1

    for free in rows:
        h, v, d = [0] * side, [0] * side, [0] * side
        for column in range(1, side):
            if free[column]:
                left = column - 1
                h[column] = h[left] + d[left]
                v[column] = vertical[column] + diagonal[column]
                if free[left] and free_above[column]:
                    d[column] = horizontal[left] + v[left]
        horizontal, vertical, diagonal, free_above = h, v, d, free
    print(horizontal[-1] + vertical[-1] + diagonal[-1])


main()
