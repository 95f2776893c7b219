# Wrong: prints the wall with its holes.
n, m, k = map(int, input().split())
wall = [list(map(int, input().split())) for _ in range(n)]
shots = list(map(int, input().split()))

for row in wall:
    print(*(0 if brick in shots else brick for brick in row))
