# Wrong: the rows start at the second.
h, w = map(int, input().split())
a = list(map(int, input().split()))

water = 0
for row in range(2, h + 1):
    line = "".join("#" if blocks >= row else " " for blocks in a)
    water += line.strip().count(" ")
print(water)
