# Wrong: collects the survivors from the bottom and writes them back from the top.
n, m, k = map(int, input().split())
wall = [list(map(int, input().split())) for _ in range(n)]
shots = set(map(int, input().split()))

columns = []
for c in range(m):
    column = [wall[r][c] for r in range(n)]
    left = [brick for brick in reversed(column) if brick not in shots]
    columns.append([0] * (n - len(left)) + left)

for row in zip(*columns):
    print(*row)
