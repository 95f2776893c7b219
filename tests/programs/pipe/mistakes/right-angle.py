# Wrong: any push may follow any other.
from functools import cache

n = int(input())
house = [list(map(int, input().split())) for _ in range(n)]
RIGHT, DOWN, DIAGONAL = (0, 1), (1, 0), (1, 1)


@cache
def count(r, c, last):
    if (r, c) == (n - 1, n - 1):
        return 1
    return sum(
        count(r + dr, c + dc, (dr, dc))
        for dr, dc in (RIGHT, DOWN, DIAGONAL)
        if r + dr < n and c + dc < n and house[r + dr][c + dc] + house[r + dr][c] + house[r][c + dc] == 0
    )


print(count(0, 1, RIGHT))
