# Wrong: its own sanity check refuses the largest answer.
# Fewest values: 502. Only 498 empty columns between two walls of 500 hold that much.
h, w = map(int, input().split())
heights = list(map(int, input().split()))

water = 0
for i in range(w):
    level = min(max(heights[: i + 1]), max(heights[i:]))
    water += level - heights[i]
assert 0 <= water < 498 * 500
print(water)
