# Wrong: a negative N - K slices from the end of the list.
n = int(input())
k = int(input())
x = sorted(map(int, input().split()))

gaps = sorted(right - left for left, right in zip(x, x[1:]))
print(sum(gaps[: n - k]))
