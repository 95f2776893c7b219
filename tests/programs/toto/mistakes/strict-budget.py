# Wrong: the total must stay below the budget.
from itertools import accumulate

n, m = map(int, input().split())
prices = []
for _ in range(n):
    p, seats = map(int, input().split())
    bids = sorted(map(int, input().split()))
    prices.append(bids[-seats] if p >= seats else 1)

print(sum(total < m for total in accumulate(sorted(prices))))
