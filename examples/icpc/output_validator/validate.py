import sys
from pathlib import Path

n = int(Path(sys.argv[1]).read_text())
answer = Path(sys.argv[2]).read_text().split()
words = sys.stdin.read().split()
factors = [int(word) for word in words if word.isdigit() and int(word) > 1]
if words == answer or (len(words) == len(factors) == 2 and factors[0] * factors[1] == n):
    sys.exit(42)
Path(sys.argv[3], "judgemessage.txt").write_text(f"these are not two factors of {n}\n")
sys.exit(43)
