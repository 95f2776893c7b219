# Wrong: takes 2 * N for infinity, as if no way were longer than from corner to corner.
# Fewest values: 18. A corridor that winds through a 4 x 4 grid takes 9 seconds.
from collections import deque
from itertools import combinations

n, m = map(int, input().split())
INF = 2 * n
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


times = [times_from(virus) for virus in viruses]
best = INF
for chosen in combinations(times, m):
    best = min(best, max(map(min, zip(*chosen)), default=0))
print(-1 if best == INF else best)
