# Wrong: every push looks at the new cell alone.
from functools import cache

n = int(input())
house = [list(map(int, input().split())) for _ in range(n)]
RIGHT, DOWN, DIAGONAL = (0, 1), (1, 0), (1, 1)
NEXT = {RIGHT: [RIGHT, DIAGONAL], DOWN: [DOWN, DIAGONAL], DIAGONAL: [RIGHT, DOWN, DIAGONAL]}


@cache
def count(r, c, last):
    if (r, c) == (n - 1, n - 1):
        return 1
    return sum(
        count(r + dr, c + dc, (dr, dc))
        for dr, dc in NEXT[last]
        if r + dr < n and c + dc < n and not house[r + dr][c + dc]
    )


print(count(0, 1, RIGHT))
