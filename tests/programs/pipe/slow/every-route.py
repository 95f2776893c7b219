n = int(input())
house = [list(map(int, input().split())) for _ in range(n)]


def routes(row, column, lying):
    if row == n - 1 and column == n - 1:
        return 1
    right = column + 1 < n and house[row][column + 1] == 0
    down = row + 1 < n and house[row + 1][column] == 0
    count = 0
    if right and lying != "vertical":
        count += routes(row, column + 1, "horizontal")
    if down and lying != "horizontal":
        count += routes(row + 1, column, "vertical")
    if right and down and house[row + 1][column + 1] == 0:
        count += routes(row + 1, column + 1, "diagonal")
    return count


print(routes(0, 1, "horizontal"))
