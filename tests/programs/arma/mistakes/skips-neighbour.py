# Wrong: deletes from the list that it is walking, so the next brick is never looked at.
n, m, k = map(int, input().split())
wall = [list(map(int, input().split())) for _ in range(n)]
shots = list(map(int, input().split()))

columns = []
for c in range(m):
    column = [wall[r][c] for r in range(n)]
    for shot in shots:
        for r, brick in enumerate(column):
            if brick == shot:
                del column[r]
    columns.append([0] * (n - len(column)) + column)

for row in zip(*columns):
    print(*row)
