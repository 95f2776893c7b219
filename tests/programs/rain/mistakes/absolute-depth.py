# Wrong: abs() makes water of a column above the level.
h, w = map(int, input().split())
a = list(map(int, input().split()))

print(sum(abs(min(max(a[:i]), max(a[i + 1 :])) - a[i]) for i in range(1, w - 1)))
