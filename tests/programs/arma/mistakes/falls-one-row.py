# Wrong: a shot that hits moves each brick into the cell below it, once.
n, m, k = map(int, input().split())
wall = [list(map(int, input().split())) for _ in range(n)]
shots = list(map(int, input().split()))

for shot in shots:
    if not any(shot in row for row in wall):
        continue
    wall = [[0 if brick == shot else brick for brick in row] for row in wall]
    for r in range(n - 2, -1, -1):
        for c in range(m):
            if wall[r][c] and not wall[r + 1][c]:
                wall[r + 1][c], wall[r][c] = wall[r][c], 0
for row in wall:
    print(*row)
