import sys

size, values = sys.stdin.read().splitlines()
a = list(map(int, values.split()))
assert 2 <= int(size) == len(a) <= 200 and 1 <= min(a) <= max(a) <= 100
