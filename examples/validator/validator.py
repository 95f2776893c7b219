# The task: the length of the longest strictly increasing subsequence.
import sys

size, values = sys.stdin.read().splitlines()
a = list(map(int, values.split()))
assert 1 <= int(size) <= 1000 and len(a) == int(size)
assert all(1 <= value <= 1000 for value in a)
