# Wrong: adds the depth of every column, even below zero.
h, w = map(int, input().split())
a = list(map(int, input().split()))

levels = [min(max(a[:i], default=0), max(a[i + 1 :], default=0)) for i in range(w)]
print(sum(levels) - sum(a))
