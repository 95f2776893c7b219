input()
a = list(map(int, input().split()))
longest = []
for value in a:
    longest.append(1 + max((length for length, last in zip(longest, a) if last < value), default=0))
print(max(longest))
