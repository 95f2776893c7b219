from bisect import bisect_left
from itertools import accumulate

n, wanted = map(int, input().split())
before = [0, *accumulate(map(int, input().split()))]
ends = (bisect_left(before, apples + wanted) for apples in before)
print(min((end - first for first, end in enumerate(ends) if end <= n), default=-1))
