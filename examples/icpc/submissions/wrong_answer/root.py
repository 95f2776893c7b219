n = int(input())
factor = next((d for d in range(2, n) if d * d < n and n % d == 0), None)
print(f"{n // factor} {factor}" if factor else "prime")
