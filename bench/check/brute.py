h, w = map(int, input().split())
heights = list(map(int, input().split()))
print(sum(
    max(heights[:column + 1]) > level < max(heights[column:])
    for column in range(w) for level in range(heights[column], h)))
