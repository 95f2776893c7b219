n, m = map(int, input().split())
land = {(r, c) for r in range(n) for c, cell in enumerate(input()) if cell == "#"}
islands = 0
while land:
    islands += 1
    shore = [land.pop()]
    for r, c in shore:
        beside = land & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
        land -= beside
        shore += beside
print(islands)
