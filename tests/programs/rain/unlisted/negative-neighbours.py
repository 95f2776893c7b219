# Wrong twice: adjacent columns are the walls, and a depth may be negative.
h, w = map(int, input().split())
a = list(map(int, input().split()))

print(sum(min(left, right) - here for left, here, right in zip(a, a[1:], a[2:])))
