
# The sequences of pushes that end on each cell, by how the pipe then lies.
horizontal, vertical, diagonal = ([[0] * n for _ in range(n)] for _ in range(3))
horizontal[0][1] = 1
for r in range(n):
    for c in range(2, n):
        if cell[r][c]:
            continue
        horizontal[r][c] = horizontal[r][c - 1] + diagonal[r][c - 1]
        if r == 0:
            continue
        vertical[r][c] = vertical[r - 1][c] + diagonal[r - 1][c]
        if not cell[r - 1][c] and not cell[r][c - 1]:
            diagonal[r][c] = sum(way[r - 1][c - 1] for way in (horizontal, vertical, diagonal))
expect(horizontal[-1][-1] + vertical[-1][-1] + diagonal[-1][-1] <= 1_000_000,
       "an answer of at most 1,000,000")
