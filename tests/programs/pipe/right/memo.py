# Right: counts the routes from each position once.
from functools import lru_cache

n = int(input())
house = [list(map(int, input().split())) for _ in range(n)]


def free(r, c):
    return r < n and c < n and house[r][c] == 0


@lru_cache(maxsize=None)
def routes(r, c, lying):
    if not free(r, c):
        return 0
    if r == n - 1 and c == n - 1:
        return 1
    total = 0
    if lying != "down":
        total += routes(r, c + 1, "across")
    if lying != "across":
        total += routes(r + 1, c, "down")
    if free(r, c + 1) and free(r + 1, c):
        total += routes(r + 1, c + 1, "diagonal")
    return total


print(routes(0, 1, "across"))
