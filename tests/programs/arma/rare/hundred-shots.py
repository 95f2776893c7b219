# Wrong: numbers the shots from 1 in a list of 100.
# Fewest values: 104. It needs k = 100; then one brick gives 3 + 1 + 100.
n, m, k = map(int, input().split())
wall = [list(map(int, input().split())) for _ in range(n)]
fired = [0] * 100
for i, shot in enumerate(input().split(), start=1):
    fired[i] = int(shot)
shots = set(fired)

columns = []
for c in range(m):
    column = [wall[r][c] for r in range(n)]
    left = [brick for brick in column if brick not in shots]
    columns.append([0] * (n - len(left)) + left)

for row in zip(*columns):
    print(*row)
