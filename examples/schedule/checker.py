"""Called with the files of the input, the output and the answer. Exit status 1 rejects."""

import sys
from pathlib import Path

n, m, *ends = Path(sys.argv[1]).read_text().split()
order = Path(sys.argv[2]).read_text(errors="replace").split()
if sorted(order) != sorted(str(task + 1) for task in range(int(n))):
    sys.exit("the output does not list each task once")
place = {task: at for at, task in enumerate(order)}
for u, v in zip(ends[::2], ends[1::2]):
    if place[u] > place[v]:
        sys.exit(f"task {u} must come before task {v}")
