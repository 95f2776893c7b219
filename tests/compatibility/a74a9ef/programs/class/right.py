h, w, *a = map(int, open(0).read().split())
water = sum(min(max(a[:i + 1]), max(a[i:])) - a[i] for i in range(w))
print(water)
