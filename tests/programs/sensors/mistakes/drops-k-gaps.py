# Wrong: takes the K widest gaps off the whole span.
n = int(input())
k = int(input())
x = sorted(map(int, input().split()))

widest = sorted((x[i] - x[i - 1] for i in range(1, n)), reverse=True)
print(x[-1] - x[0] - sum(widest[:k]))
