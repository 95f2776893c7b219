# Wrong: one empty cell beside a diagonal is enough.
n = int(input())
house = [list(map(int, input().split())) for _ in range(n)]

ways = [[[0, 0, 0] for _ in range(n)] for _ in range(n)]
for c in range(1, n):
    if house[0][c]:
        break
    ways[0][c][0] = 1
for r in range(1, n):
    for c in range(1, n):
        if house[r][c]:
            continue
        left, above = ways[r][c - 1], ways[r - 1][c]
        ways[r][c][0] = left[0] + left[2]
        ways[r][c][1] = above[1] + above[2]
        if not house[r - 1][c] or not house[r][c - 1]:
            ways[r][c][2] = sum(ways[r - 1][c - 1])
print(sum(ways[-1][-1]))
