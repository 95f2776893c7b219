def solution(boxes, k):
    for opened, box in enumerate(sorted(boxes, reverse=True), 1):
        k -= box
        if k <= 0:
            return opened
    return -1
