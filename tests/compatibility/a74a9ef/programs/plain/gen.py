import random, sys
random.seed(sys.argv[1])
print(random.randint(700, 799))
