# Wrong: never goes on twice from the same place.
n = int(input())
house = [list(map(int, input().split())) for _ in range(n)]
seen = set()


def walk(r, c, lying):
    if (r, c) == (n - 1, n - 1):
        return 1
    if (r, c, lying) in seen:
        return 0
    seen.add((r, c, lying))
    right = c + 1 < n and not house[r][c + 1]
    down = r + 1 < n and not house[r + 1][c]
    routes = 0
    if right and lying != "|":
        routes += walk(r, c + 1, "-")
    if down and lying != "-":
        routes += walk(r + 1, c, "|")
    if right and down and not house[r + 1][c + 1]:
        routes += walk(r + 1, c + 1, "diagonal")
    return routes


print(walk(0, 1, "-"))
