# Wrong: a failed choice is worth -1, which is less than any time.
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
    left = set(empty)
    clock = 0
    while left:
        front = around(front) & unseen
        if not front:
            return -1
        unseen -= front
        left -= front
        clock += 1
    return clock


print(min(seconds(set(chosen)) for chosen in combinations(viruses, m)))
