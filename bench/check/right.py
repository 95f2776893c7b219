from itertools import accumulate

h, w = map(int, input().split())
heights = list(map(int, input().split()))
left = accumulate(heights, max)
right = list(accumulate(reversed(heights), max))[::-1]
print(sum(map(min, left, right)) - sum(heights))
