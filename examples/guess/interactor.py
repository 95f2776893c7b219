"""Called with the hidden input's path. Exits with 0 to accept, and with 1 and a reason to reject."""
import sys

with open(sys.argv[1]) as hidden:
    n, x = map(int, hidden.read().split())
print(n, flush=True)
for _ in range(10):
    try:
        guess = int(sys.stdin.readline())
    except ValueError:
        sys.exit("expected a guess")
    if guess == x:
        print("correct", flush=True)
        sys.exit(0)
    print("higher" if x > guess else "lower", flush=True)
sys.exit("10 guesses did not find the number")
