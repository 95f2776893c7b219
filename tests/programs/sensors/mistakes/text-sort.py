# Wrong: sorts the words before it turns them into numbers.
n = int(input())
k = int(input())
x = [int(word) for word in sorted(input().split())]

gaps = sorted((abs(x[i] - x[i - 1]) for i in range(1, n)), reverse=True)
print(sum(gaps[k - 1 :]))
