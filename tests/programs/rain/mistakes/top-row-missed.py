# Wrong: the rows end one short of the tallest column.
h, w = map(int, input().split())
a = list(map(int, input().split()))

water = 0
for row in range(1, max(a)):
    line = "".join("#" if blocks >= row else " " for blocks in a)
    water += line.strip().count(" ")
print(water)
