import { blankFrame, copyFrame, type Frame } from '../core/frame.js';
import type { Scope } from '../core/scope.js';
import enlarge from './enlarge.glsl';
import { beginFrameIn, useTarget } from './offscreen.js';
import { usePass } from './pass.js';
import { combine, type Picture } from './picture.js';

/** Draws one pixel for each cell, so that a cell cannot have two colours, and costs a fraction of the full picture. */
export interface Grid {
  /** Gives a transparent frame with a pixel for each cell. */
  begin(frame: Frame): Frame;
  /** The box's width and height in cells. They count from its top left, and it may cut the last ones short. */
  readonly size: Float32Array;
  /** Enlarges the cells into the frame. */
  show(frame: Frame): void;
}

/** Writes a cell's width and height, in the pixels of a frame that is the box alone. */
export type SizeCell = (frame: Frame, cell: Float32Array) => void;

export function useGrid(scope: Scope, sizeCell: SizeCell): Grid {
  const cells = useTarget(scope);
  const coarse = blankFrame();
  const cell = new Float32Array(4);
  const size = new Float32Array(2);
  return {
    size,
    begin(frame) {
      const { box } = frame;
      sizeCell(Object.assign(copyFrame(coarse, frame), { width: box.width, height: box.height }), cell);
      cell[0] = Math.max(1, cell[0]);
      cell[1] = Math.max(1, cell[1]);
      size[0] = box.width / cell[0];
      size[1] = box.height / cell[1];
      const left = Math.ceil(box.x / cell[0]);
      const top = Math.ceil(box.y / cell[1]);
      cell[2] = left * cell[0] - box.x;
      cell[3] = top * cell[1] - box.y;
      Object.assign(coarse.box, { x: left, y: top, width: size[0], height: size[1] });
      coarse.width = Math.ceil(size[0] - 5e-4) + 2 * left;
      coarse.height = Math.ceil(size[1] - 5e-4) + 2 * top;
      coarse.coarse = true;
      return beginFrameIn(cells, coarse);
    },
    show: usePass(scope, { fragment: enlarge, uniforms: { uCells: cells, uCell: cell } }),
  };
}

/** A picture that takes `coarse` frames, shown in cells. */
export function withGrid(scope: Scope, picture: Picture, sizeCell: SizeCell): Picture {
  const grid = useGrid(scope, sizeCell);
  return combine([picture], {
    exact: true,
    // What lies under the grid is drawn with one pixel for each cell.
    stateBytes: 0,
    draw(frame) {
      picture.draw(grid.begin(frame));
      grid.show(frame);
    },
  });
}

/** Sizes square cells of `cssPixels`, rounded to whole device pixels so that all are equally large. */
export const squareCells =
  (cssPixels: number): SizeCell =>
  (frame, cell) =>
    void cell.fill(Math.round(cssPixels * frame.pixelRatio), 0, 2);
