// Conway's rule on a board with dead edges.
export type Board = boolean[][];

export function step(board: Board): Board {
  return board.map((cells, row) =>
    cells.map((alive, column) => {
      const block = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => board[row + down]?.[column + right]));
      const neighbours = block.filter(Boolean).length - Number(alive);
      return neighbours === 3 || (alive && neighbours === 2);
    }),
  );
}

export function print(start: Board, generations: number): string {
  const texts: string[] = [];
  for (let generation = 0, board = start; generation <= generations; generation++, board = step(board)) {
    const rows = board.map((cells) => cells.map((alive) => (alive ? '@' : '.')).join(' '));
    texts.push(`generation ${generation}:\n${rows.join('\n')}\n`);
  }
  return texts.join('\n');
}
