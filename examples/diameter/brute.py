from itertools import product

n = int(input())
distance = [[0 if u == v else n for v in range(n)] for u in range(n)]
for _ in range(n - 1):
    u, v = map(int, input().split())
    distance[u - 1][v - 1] = distance[v - 1][u - 1] = 1
for via, u, v in product(range(n), repeat=3):
    distance[u][v] = min(distance[u][v], distance[u][via] + distance[via][v])
print(max(map(max, distance)))
