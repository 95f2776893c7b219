from math import inf

n, m = map(int, input().split())
roads = [tuple(map(int, input().split())) for _ in range(m)]
distance = [inf] * (n + 1)
distance[1] = 0
for _ in range(n):
    for u, v, length in roads:
        distance[u] = min(distance[u], distance[v] + length)
        distance[v] = min(distance[v], distance[u] + length)
print(distance[n])
