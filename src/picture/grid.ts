import { identity } from '../core/identity.js';
import type { Viewport } from '../gl/draw.js';
import { Target } from '../gl/target.js';
import enlarge from './enlarge.glsl';
import { usePass } from './pass.js';
import type { Frame, Scope } from '../core/scope.js';

/** This tag's own off-screen picture of that name. */
export const useScratch = (scope: Scope, name: string): Target =>
  scope.use(`scratch ${name} ${identity(scope.invalidate)}`, () => new Target());

/** Draws one pixel for each cell, so that a cell cannot have two colours, and costs a fraction of the full picture. */
export interface Grid {
  /** Gives a transparent viewport with a pixel for each cell. */
  begin(frame: Frame): Viewport;
  /** The box's width and height in cells. They count from the top left, and the box may cut the last ones short. */
  readonly size: Float32Array;
  /** Enlarges the cells into the frame. */
  show(frame: Frame): void;
}

/** `sizeCell` writes a cell's width and height, in the frame's pixels. */
export function useGrid(scope: Scope, sizeCell: (frame: Frame, cell: Float32Array) => void): Grid {
  const cells = useScratch(scope, 'grid');
  const [cell, size] = [new Float32Array(3), new Float32Array(2)];
  return {
    size,
    begin(frame) {
      sizeCell(frame, cell);
      size[0] = frame.width / (cell[0] = Math.max(1, cell[0]));
      size[1] = frame.height / (cell[1] = Math.max(1, cell[1]));
      cells.begin(Math.ceil(size[0] - 5e-4), (cell[2] = Math.ceil(size[1] - 5e-4)));
      return cells;
    },
    show: usePass(scope, { fragment: enlarge, uniforms: { uCells: cells, uCell: cell } }),
  };
}

/** Sizes square cells of `cssPixels`, rounded to whole device pixels so that all are equally large. */
export const squareCells =
  (cssPixels: number) =>
  (frame: Frame, cell: Float32Array): void =>
    void cell.fill(Math.round(cssPixels * frame.pixelRatio), 0, 2);
