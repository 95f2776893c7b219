# Wrong: ranks the rivals from 1 in a list of 100.
# Fewest values: 104. One course with P = 100: 2 + 2 + 100.
n, points = map(int, input().split())

costs = []
for _ in range(n):
    rivals, seats = map(int, input().split())
    bids = sorted(map(int, input().split()), reverse=True)
    ranked = [0] * 100
    for rank, bid in enumerate(bids, start=1):
        ranked[rank] = bid
    costs.append(1 if rivals < seats else ranked[seats])

taken = 0
for cost in sorted(costs):
    if cost <= points:
        points -= cost
        taken += 1
print(taken)
