import { squareCells, type LayerContext, type LayerSetup, type Values } from '../../src/index.js';
import type { params } from './params.js';

/** How many cells a font size or a box's unit has, for each of `columns`, and at least: letters need about sixteen. */
const CELLS_PER_COLUMN = 0.3;
const FEWEST_CELLS = 16;

export function setup(v: Values<typeof params>, { subject, isSet }: LayerContext): LayerSetup {
  const { columns, rows } = v;
  // The width of text or a card says nothing about the size of its detail.
  const fitted = (subject.lettering || subject.label) && !isSet('columns') && !isSet('rows') && !isSet('pixelSize');
  const cells = Math.max(FEWEST_CELLS, columns * CELLS_PER_COLUMN);
  const largest = subject.label ? 64 : Infinity;
  const pixelSize = v.pixelSize || (fitted ? Math.max(2, Math.round(Math.min(subject.unit, largest) / cells)) : 0);
  return {
    grid: pixelSize
      ? squareCells(pixelSize)
      : ({ width, height }, cell) => {
          cell[0] = width / columns;
          cell[1] = height / (rows ?? Math.max(1, Math.round(height / cell[0])));
        },
  };
}
