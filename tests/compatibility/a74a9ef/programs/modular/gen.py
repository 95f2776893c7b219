import random, sys
from bounds import LEAST
random.seed(sys.argv[1])
print(random.randint(LEAST, 799))
