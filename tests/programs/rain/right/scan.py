# Right: looks left and right from each column.
h, w = map(int, input().split())
heights = list(map(int, input().split()))

water = 0
for i in range(w):
    level = min(max(heights[: i + 1]), max(heights[i:]))
    water += level - heights[i]
print(water)
