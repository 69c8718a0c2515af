import type { KeyboardEvent } from 'react';

const MOVES: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Moves between a table's verdict cells, selecting each in turn. */
export function moveBetweenCells(event: KeyboardEvent<HTMLButtonElement>): void {
  const move = MOVES[event.key];
  if (!move) return;
  const from = event.currentTarget;
  const grid = [...from.closest('tbody')!.children]
    .map((row) => [...row.querySelectorAll('button')])
    .filter((cells) => cells.length > 0);
  const row = grid.findIndex((cells) => cells.includes(from));
  const to = grid[row + move[0]]?.[grid[row]!.indexOf(from) + move[1]];
  event.preventDefault();
  to?.focus();
  to?.click();
}
