from statistics import median

input()
print(median(map(float, input().split())))
