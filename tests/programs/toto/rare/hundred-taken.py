# Wrong: the running totals have no place for the largest answer, 100.
# Fewest values: 302. It needs 100 courses that cost 1 each, and m = 100: 2 + 100 * 3.
n, points = map(int, input().split())

costs = []
for _ in range(n):
    rivals, seats = map(int, input().split())
    bids = sorted(map(int, input().split()), reverse=True)
    costs.append(1 if rivals < seats else bids[seats - 1])

spent = [0] * 100
taken = 0
for cost in sorted(costs):
    if spent[taken] + cost <= points:
        spent[taken + 1] = spent[taken] + cost
        taken += 1
print(taken)
