# Wrong: removes K - 1 gaps even when there are fewer.
n = int(input())
k = int(input())
x = sorted(map(int, input().split()))

gaps = sorted(right - left for left, right in zip(x, x[1:]))
for _ in range(k - 1):
    gaps.pop()
print(sum(gaps))
