# Wrong: adds the depth of every inner column, even below zero.
h, w = map(int, input().split())
a = list(map(int, input().split()))

print(sum(min(max(a[:i]), max(a[i:])) - a[i] for i in range(1, w - 1)))
