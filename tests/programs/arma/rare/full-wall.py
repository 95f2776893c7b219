# Wrong: numbers the bricks from 1 in a list of 100 * 100.
# Fewest values: 10004. It needs n = m = 100 at once; one shot gives 3 + 10000 + 1.
n, m, k = map(int, input().split())
wall = [0] * (100 * 100)
for r in range(n):
    for c, brick in enumerate(input().split(), start=1):
        wall[r * m + c] = int(brick)
shots = set(map(int, input().split()))

columns = []
for c in range(1, m + 1):
    column = [wall[r * m + c] for r in range(n)]
    left = [brick for brick in column if brick not in shots]
    columns.append([0] * (n - len(left)) + left)

for row in zip(*columns):
    print(*row)
