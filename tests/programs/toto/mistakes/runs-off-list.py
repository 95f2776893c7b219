# Wrong: only a course that costs too much ends the loop.
n, m = map(int, input().split())
prices = []
for _ in range(n):
    p, seats = map(int, input().split())
    bids = sorted(map(int, input().split()))
    prices.append(bids[-seats] if p >= seats else 1)

prices.sort(reverse=True)
while prices[-1] <= m:
    m -= prices.pop()
print(n - len(prices))
