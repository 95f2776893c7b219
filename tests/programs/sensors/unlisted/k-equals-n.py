# Wrong: crashes when K = N as well as when K > N.
n = int(input())
k = int(input())
x = sorted(map(int, input().split()))

gaps = sorted((x[i] - x[i - 1] for i in range(1, n)), reverse=True)
total = gaps[k - 1]
for gap in gaps[k:]:
    total += gap
print(total)
