input()
print(sorted({0, *map(int, input().split())})[-2])
