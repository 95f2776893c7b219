# Wrong: numbers the rows from 1 in a list of 100.
# Fewest values: 104. It needs n = 100; then m = k = 1 gives 3 + 100 + 1.
n, m, k = map(int, input().split())
wall = [None] * 100
for r in range(1, n + 1):
    wall[r] = list(map(int, input().split()))
shots = set(map(int, input().split()))

columns = []
for c in range(m):
    column = [wall[r][c] for r in range(1, n + 1)]
    left = [brick for brick in column if brick not in shots]
    columns.append([0] * (n - len(left)) + left)

for row in zip(*columns):
    print(*row)
