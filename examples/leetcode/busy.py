class Solution:
    def longestStretch(self, visits: List[List[int]]) -> int:
        visits.sort()
        first, last = visits[0]
        longest = 0
        for start, end in visits:
            if start > last:
                first = start
            last = end
            longest = max(longest, last - first)
        return longest
