# Wrong: numbers the columns from 1 in a list of 500.
# Fewest values: 502. It needs W = 500.
h, w = map(int, input().split())
heights = [0] * 500
for i, height in enumerate(input().split(), start=1):
    heights[i] = int(height)

water = 0
for i in range(1, w + 1):
    level = min(max(heights[: i + 1]), max(heights[i:]))
    water += level - heights[i]
print(water)
