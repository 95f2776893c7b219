from itertools import combinations

n, k = map(int, input().split())
a = list(map(int, input().split()))
print(sum(x + y == k for x, y in combinations(a, 2)))
