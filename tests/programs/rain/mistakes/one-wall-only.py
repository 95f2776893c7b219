# Wrong: the water rises to the highest column on the left, whatever is on the right.
h, w = map(int, input().split())
heights = list(map(int, input().split()))

water = 0
for i in range(w):
    level = max(heights[: i + 1])
    water += level - heights[i]
print(water)
