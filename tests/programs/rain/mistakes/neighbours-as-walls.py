# Wrong: looks one column to each side.
h, w = map(int, input().split())
a = list(map(int, input().split()))

print(sum(max(0, min(left, right) - here) for left, here, right in zip(a, a[1:], a[2:])))
