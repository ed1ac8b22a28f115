/** A rectangle in whole pixels, on one page of an atlas. */
export interface Cell {
  x: number;
  y: number;
  page: number;
  width: number;
  height: number;
}

/**
 * Places cells in rows, tallest first, on pages no larger than `limit` a side, and returns the size of a page and their
 * number. Corners are even, so the 2×2 blocks in which a GPU takes derivatives lie the same way in every cell.
 */
export function packCells(
  cells: Cell[],
  limit: number,
  gutter: number,
): [width: number, height: number, pages: number] {
  const after = (edge: number): number => (edge + gutter + 1) & ~1;
  let area = 0;
  let rowLimit = 0;
  for (const cell of cells) {
    area += after(cell.width) * after(cell.height);
    rowLimit = Math.max(rowLimit, cell.width);
  }
  rowLimit = Math.min(limit, Math.max(rowLimit, Math.sqrt(area) * 1.2));
  let x = 0;
  let y = 0;
  let page = 0;
  let bottom = 0;
  let width = 1;
  let height = 1;
  for (const cell of [...cells].sort((a, b) => b.height - a.height)) {
    if (x + cell.width > rowLimit) {
      x = 0;
      y = after(bottom);
    }
    if (y + cell.height > limit) {
      x = 0;
      y = 0;
      bottom = 0;
      page++;
    }
    Object.assign(cell, { x, y, page });
    bottom = Math.max(bottom, y + cell.height);
    width = Math.max(width, x + cell.width);
    height = Math.max(height, bottom);
    x = after(x + cell.width);
  }
  return [width, height, page + 1];
}
