# Wrong: numbers the sensors from 1 in a list of 10000.
# Fewest values: 10002. It needs N = 10000.
n = int(input())
k = int(input())
sensor = [0] * 10000
for i, position in enumerate(input().split(), start=1):
    sensor[i] = int(position)
x = sorted(sensor[1 : n + 1])

gaps = sorted(right - left for left, right in zip(x, x[1:]))
print(sum(gaps[: max(0, n - k)]))
