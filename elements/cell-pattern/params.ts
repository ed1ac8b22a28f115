import { choice, fieldParams, fraction, number } from '../../src/index.js';

export const params = {
  /** What the cells hold. @group Pattern */
  pattern: choice('dots', ['dots', 'grid', 'voronoi', 'blobs', 'stars']),
  ...fieldParams(),
  /** Multiplies the size of dots, blobs and stars, and the width of lines and gaps. @group Cells @slider 0 4 */
  size: number(1, { min: 0, max: 12 }),
  /** How far dots, cells, blobs and stars stray from their places. Unless set, the pattern has its own. @group Cells */
  wander: number(null, { min: 0, max: 1 }),
  /** How much the pattern lights up round `focal-point`, and dims elsewhere. @group Focus */
  glow: fraction(0.5),
  /** How far the pattern parts round `focal-point`. @group Focus */
  repel: fraction(0),
  /** How far `glow` and `repel` reach, as a fraction of the box. @group Focus @slider 0.05 1 */
  reach: number(0.35, { min: 0.01, max: 10 }),
};
