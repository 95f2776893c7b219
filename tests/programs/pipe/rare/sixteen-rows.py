# Wrong: numbers the rows from 1 in a list of 16.
# Fewest values: 257. It needs N = 16: 1 + 256.
from functools import lru_cache

n = int(input())
house = [None] * 16
for row in range(1, n + 1):
    house[row] = [1] + list(map(int, input().split()))


def free(r, c):
    return r <= n and c <= n and house[r][c] == 0


@lru_cache(maxsize=None)
def routes(r, c, lying):
    if not free(r, c):
        return 0
    if r == n and c == n:
        return 1
    total = 0
    if lying != "down":
        total += routes(r, c + 1, "across")
    if lying != "across":
        total += routes(r + 1, c, "down")
    if free(r, c + 1) and free(r + 1, c):
        total += routes(r + 1, c + 1, "diagonal")
    return total


print(routes(1, 2, "across"))
