// Finds the cell that a tap or an arrow key means. This needs only the cells' centers, so it works on every shape.

import type { SheetCell } from "../../engine.ts";

export type Point = [x: number, y: number];

export const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function distance(from: Point, to: Point): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

export function nearestCell(cells: SheetCell[], at: Point): SheetCell | undefined {
  return cheapest(cells, (cell) => distance(at, cell.at));
}

/** Returns the nearest cell in that direction. Of two that are equally near, the one that is straight ahead wins. */
export function nextCell(cells: SheetCell[], from: Point, [right, down]: Point): SheetCell | undefined {
  return cheapest(cells, ({ at }) => {
    const ahead = (at[0] - from[0]) * right + (at[1] - from[1]) * down;
    const aside = Math.abs((at[0] - from[0]) * down - (at[1] - from[1]) * right);
    return ahead > aside / 3 ? distance(from, at) + aside / 2 : Infinity;
  });
}

function cheapest(cells: SheetCell[], costOf: (cell: SheetCell) => number): SheetCell | undefined {
  let best: SheetCell | undefined;
  let lowestCost = Infinity;
  for (const cell of cells) {
    const cost = costOf(cell);
    if (cost < lowestCost) {
      best = cell;
      lowestCost = cost;
    }
  }
  return best;
}
