n, m = map(int, input().split())
rules = [tuple(map(int, input().split())) for _ in range(m)]
waiting = set(range(1, n + 1))
while waiting:
    task = min(waiting - {v for u, v in rules if u in waiting})
    waiting.remove(task)
    print(task)
