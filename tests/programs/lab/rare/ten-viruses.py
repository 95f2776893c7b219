# Wrong: numbers the viruses from 1 in a list of 10.
# Fewest values: 18. Ten viruses fit in a 4 x 4 grid.
from collections import deque
from itertools import combinations

n, m = map(int, input().split())
INF = 10**6
grid = [list(map(int, input().split())) for _ in range(n)]
empty = [(r, c) for r in range(n) for c in range(n) if grid[r][c] == 0]
viruses = [(r, c) for r in range(n) for c in range(n) if grid[r][c] == 2]


def times_from(virus):
    seconds = {virus: 0}
    queue = deque([virus])
    while queue:
        r, c = queue.popleft()
        for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= nr < n and 0 <= nc < n and grid[nr][nc] != 1 and (nr, nc) not in seconds:
                seconds[nr, nc] = seconds[r, c] + 1
                queue.append((nr, nc))
    return [seconds.get(cell, INF) for cell in empty]


times = [None] * 10
for number, virus in enumerate(viruses, start=1):
    times[number] = times_from(virus)
best = INF
for chosen in combinations(times[1 : len(viruses) + 1], m):
    best = min(best, max(map(min, zip(*chosen)), default=0))
print(-1 if best == INF else best)
