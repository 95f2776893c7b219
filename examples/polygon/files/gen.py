import random
import sys

n, most = map(int, sys.argv[1:])
random.seed(n * most)
print(n)
print(*(random.randint(1, most) for _ in range(n)))
