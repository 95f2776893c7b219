class Solution:
    def water(self, h: int, heights: List[int]) -> int:
        left = accumulate(heights, max)
        right = list(accumulate(reversed(heights), max))[::-1]
        return sum(map(min, left, right)) - sum(heights)
