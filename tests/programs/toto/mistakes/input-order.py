# Wrong: buys the courses in the order given, not the cheapest first.
n, points = map(int, input().split())

costs = []
for _ in range(n):
    rivals, seats = map(int, input().split())
    bids = sorted(map(int, input().split()), reverse=True)
    costs.append(1 if rivals < seats else bids[seats - 1])

taken = 0
for cost in costs:
    if cost <= points:
        points -= cost
        taken += 1
print(taken)
