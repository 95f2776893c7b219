# Wrong: the table of materials ends at 998.
# Fewest values: 5. One brick and one shot, either of material 999.
n, m, k = map(int, input().split())
wall = [list(map(int, input().split())) for _ in range(n)]
destroyed = [False] * 999
for shot in map(int, input().split()):
    destroyed[shot] = True

columns = []
for c in range(m):
    column = [wall[r][c] for r in range(n)]
    left = [brick for brick in column if not destroyed[brick]]
    columns.append([0] * (n - len(left)) + left)

for row in zip(*columns):
    print(*row)
