longest = opened = closed = 0
for bracket in input():
    if bracket == "(":
        opened += 1
    else:
        closed += 1
    if closed == opened:
        longest = max(longest, opened + closed)
    elif closed > opened:
        opened = closed = 0
print(longest)
