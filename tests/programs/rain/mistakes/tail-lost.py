# Wrong: a pool counts only when a column as high as its left wall closes it.
h, w = map(int, input().split())
heights = list(map(int, input().split()))

water = 0
wall = 0
pool = 0
for height in heights:
    if height >= wall:
        water += pool
        wall = height
        pool = 0
    else:
        pool += wall - height
print(water)
