import random
import sys

random.seed(int(sys.argv[1]))
h, w = random.randint(1, 10), random.randint(1, 10)
print(h, w)
print(*(random.randint(0, h) for _ in range(w)))
