# Wrong: the table of answers for each K ends at 999.
# Fewest values: 3. One sensor and K = 1000.
n = int(input())
k = int(input())
x = sorted(map(int, input().split()))

gaps = sorted(right - left for left, right in zip(x, x[1:]))
length = [0] * 1000
length[1] = sum(gaps)
for intervals in range(2, k + 1):
    length[intervals] = length[intervals - 1] - (gaps.pop() if gaps else 0)
print(length[k])
