# Wrong: takes the gaps between the sensors in the order given.
n = int(input())
k = int(input())
x = list(map(int, input().split()))

gaps = sorted((abs(x[i] - x[i - 1]) for i in range(1, n)), reverse=True)
print(sum(gaps[k - 1 :]))
