import { createContext, drawTrim, fillRun, packCells, setType, sideLimit, transformTo } from '../../src/kit.js';
import type { Pixels, Run } from '../../src/kit.js';
import type { Sprite } from './sprites.js';

const LONGEST_SIDE = 8192;

export interface Atlas extends Pixels {
  /** The left and top of each sprite in it. */
  readonly places: [x: number, y: number][];
}

function drawSprite(context: CanvasRenderingContext2D, { kind, piece, edges, span }: Sprite, [x, y]: number[]): void {
  const [left, top, right, bottom] = edges;
  const run: Run = { ...piece.run, x: piece.run.x + x - left, y: piece.run.y + y - top };
  if (kind === 'glyphs') {
    transformTo(context, run, run.type.zoom);
    fillRun(context, run);
    return;
  }
  context.save();
  context.resetTransform();
  context.beginPath();
  context.rect(x, y, right - left, bottom - top);
  context.clip();
  if (kind === 'trim') drawTrim(context, run, ...span!);
  else {
    Object.assign(context, { fillStyle: run.color ?? 'gray', globalAlpha: run.opacity });
    context.fillRect(x + 1, y + 1, right - left - 2, bottom - top - 2);
  }
  context.restore();
}

/** Draws each sprite in the page's own paint, with `padding` pixels of room round it for blur. */
export function atlasOf(sprites: Sprite[], padding: number, owner: Document): Atlas {
  const cells = sprites.map(({ edges: [left, top, right, bottom] }) => ({
    x: 0,
    y: 0,
    page: 0,
    width: right - left + 2 * padding,
    height: bottom - top + 2 * padding,
  }));
  const limit = sideLimit(LONGEST_SIDE);
  const [width, height, pages] = packCells(cells, limit, 0);
  if (pages > 1 || width > limit)
    throw new Error(`the text's ${sprites.length} pieces are past the limit of ${limit} by ${limit} pixels`);
  const places = cells.map(({ x, y }): [number, number] => [x + padding, y + padding]);

  const context = createContext(width, height, owner);
  let last: Run | undefined;
  sprites.forEach((sprite, n) => {
    const { run } = sprite.piece;
    if (run.type !== last?.type || run.rtl !== last.rtl) setType(context, run.type, run.rtl);
    last = run;
    drawSprite(context, sprite, places[n]);
  });
  return { width, height, places, source: context.canvas };
}
