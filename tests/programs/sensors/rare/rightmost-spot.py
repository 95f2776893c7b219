# Wrong: the table of spots ends at 999999.
# Fewest values: 3. One sensor at 1000000.
n = int(input())
k = int(input())

OFFSET = 1000000
seen = bytearray(2 * OFFSET)
x = []
for position in map(int, input().split()):
    if not seen[position + OFFSET]:
        seen[position + OFFSET] = 1
        x.append(position)
x.sort()

gaps = sorted(right - left for left, right in zip(x, x[1:]))
print(sum(gaps[: max(0, len(x) - k)]))
