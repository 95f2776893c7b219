# Wrong twice: inactive viruses must be reached, and are timed.
from itertools import combinations

n, m = map(int, input().split())
room = {(r, c): v for r in range(n) for c, v in enumerate(map(int, input().split()))}
empty = {at for at in room if room[at] == 0}
viruses = [at for at in room if room[at] == 2]
passable = empty | set(viruses)


def around(cells):
    return {at for r, c in cells for at in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}


def seconds(front):
    unseen = passable - front
    left = passable - front
    clock = 0
    while left:
        front = around(front) & unseen
        if not front:
            return None
        unseen -= front
        left -= front
        clock += 1
    return clock


times = [seconds(set(chosen)) for chosen in combinations(viruses, m)]
print(min((t for t in times if t is not None), default=-1))
