# Wrong: the tables of rows end at 499.
# Fewest values: 3. One column of height 500.
h, w = map(int, input().split())
heights = list(map(int, input().split()))

first = [None] * 500
last = [None] * 500
blocks = [0] * 500
for i, height in enumerate(heights):
    for row in range(1, height + 1):
        if blocks[row] == 0:
            first[row] = i
        last[row] = i
        blocks[row] += 1
print(sum(last[row] - first[row] + 1 - count for row, count in enumerate(blocks) if count))
