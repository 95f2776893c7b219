# Wrong: the knapsack table ends at 99 points.
# Fewest values: 5. One course with one rival, and m = 100.
n, points = map(int, input().split())

costs = []
for _ in range(n):
    rivals, seats = map(int, input().split())
    bids = sorted(map(int, input().split()), reverse=True)
    costs.append(1 if rivals < seats else bids[seats - 1])

most = [0] * 100
for cost in costs:
    for budget in range(points, cost - 1, -1):
        most[budget] = max(most[budget], most[budget - cost] + 1)
print(most[points])
