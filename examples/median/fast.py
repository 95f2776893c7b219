n = int(input())
readings = sorted(input().split())
lower, upper = float(readings[(n - 1) // 2]), float(readings[n // 2])
print(f"{(lower + upper) / 2:.7f}")
