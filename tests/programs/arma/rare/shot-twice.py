# Wrong: only a material that is shot exactly once is destroyed.
# Fewest values: 6. It needs two shots at the material of one brick.
from collections import Counter

n, m, k = map(int, input().split())
wall = [list(map(int, input().split())) for _ in range(n)]
shots = Counter(map(int, input().split()))

columns = []
for c in range(m):
    column = [wall[r][c] for r in range(n)]
    left = [brick for brick in column if shots[brick] != 1]
    columns.append([0] * (n - len(left)) + left)

for row in zip(*columns):
    print(*row)
