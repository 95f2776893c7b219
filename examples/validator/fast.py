from bisect import bisect_right

input()
tails = []
for value in map(int, input().split()):
    place = bisect_right(tails, value)
    tails[place:place + 1] = [value]
print(len(tails))
