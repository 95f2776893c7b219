# Wrong: the counting sort has no place for a bid of 36.
# Fewest values: 5. One course with one rival, who bids 36.
n, points = map(int, input().split())

costs = []
for _ in range(n):
    rivals, seats = map(int, input().split())
    count = [0] * 36
    for bid in map(int, input().split()):
        count[bid] += 1
    bids = [bid for bid in reversed(range(36)) for _ in range(count[bid])]
    costs.append(1 if rivals < seats else bids[seats - 1])

taken = 0
for cost in sorted(costs):
    if cost <= points:
        points -= cost
        taken += 1
print(taken)
