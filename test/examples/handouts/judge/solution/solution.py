class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        live = {(r, c) for r, line in enumerate(board) for c, cell in enumerate(line) if cell}
        blocks = Counter((r + i, c + j) for r, c in live for i, j in product((-1, 0, 1), repeat=2))
        for r, line in enumerate(board):
            line[:] = [int(blocks[r, c] == 3 or (blocks[r, c] == 4 and (r, c) in live)) for c in range(len(line))]
