# Wrong: adds up the times of the chosen viruses, each spreading alone.
from itertools import combinations

n, m = map(int, input().split())
room = {(r, c): v for r in range(n) for c, v in enumerate(map(int, input().split()))}
empty = {at for at in room if room[at] == 0}
viruses = [at for at in room if room[at] == 2]
passable = empty | set(viruses)


def around(cells):
    return {at for r, c in cells for at in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}


def seconds(chosen):
    unseen = passable - set(chosen)
    total = 0
    for virus in chosen:
        front = {virus}
        clock = last = 0
        while front:
            front = around(front) & unseen
            unseen -= front
            clock += 1
            if front & empty:
                last = clock
        total += last
    return None if unseen & empty else total


times = [seconds(chosen) for chosen in combinations(viruses, m)]
print(min((t for t in times if t is not None), default=-1))
