# Wrong: merges sensors on one spot, then still adds N - K gaps.
n = int(input())
k = int(input())
x = sorted(set(map(int, input().split())))

gaps = sorted(right - left for left, right in zip(x, x[1:]))
print(sum(gaps[: max(0, n - k)]))
