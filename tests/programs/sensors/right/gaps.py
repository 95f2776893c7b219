# Right: adds the N - K narrowest gaps.
n = int(input())
k = int(input())
x = sorted(map(int, input().split()))

gaps = sorted(right - left for left, right in zip(x, x[1:]))
print(sum(gaps[: max(0, n - k)]))
