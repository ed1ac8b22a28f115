import { createContext, type Vector } from '../../media/vector.js';
import { routeOf, setType, type Lettering, type Run } from './lettering.js';
import { drawSpaced } from './spacing.js';

function patternOf(context: CanvasRenderingContext2D, { fill, type }: Run): CanvasPattern | undefined {
  if (!fill?.image) return;
  const { image } = fill;
  const [left, top, width, height] = fill.area.map((length) => length / type.zoom);
  const pattern = context.createPattern(image, 'no-repeat')!;
  pattern.setTransform({ a: width / image.width, d: height / image.height, e: left, f: top });
  return pattern;
}

/** Puts the origin at the left end of a run's baseline, with x along it, and scales the canvas's own axes. */
export function transformTo(
  context: CanvasRenderingContext2D,
  { x, y, turned }: Pick<Run, 'x' | 'y' | 'turned'>,
  across: number,
  down = across,
): void {
  if (turned) context.setTransform(0, down, -across, 0, x, y);
  else context.setTransform(across, 0, 0, down, x, y);
}

/** Draws a run at the context's origin, in its own colours or else in `ink`. The context has the run's type. */
export function fillRun(context: CanvasRenderingContext2D, run: Run, ink?: string): void {
  const { text, type, opacity, outline } = run;
  const fillStyle = ink ?? run.color ?? patternOf(context, run);
  if (!fillStyle) return;
  Object.assign(context, { fillStyle, globalAlpha: ink ? 1 : opacity });
  drawSpaced(context, text);
  if (!outline || ink) return;
  Object.assign(context, { lineWidth: outline / type.zoom, globalCompositeOperation: 'destination-out' });
  drawSpaced(context, text, 'strokeText');
  context.globalCompositeOperation = 'source-over';
}

/** Draws it over all of a canvas but a margin, in its own colours or else all in `ink`. */
export function drawLettering(context: CanvasRenderingContext2D, lettering: Lettering, ink?: string, margin = 0): void {
  const across = (context.canvas.width - 2 * margin) / lettering.width;
  const down = (context.canvas.height - 2 * margin) / lettering.height;
  let last: Run | undefined;
  for (const run of lettering.runs) {
    const { type, rtl, x, y, turned } = run;
    if (type !== last?.type || rtl !== last.rtl) setType(context, type, rtl);
    last = run;
    const place = { x: margin + x * across, y: margin + y * down, turned };
    transformTo(context, place, across * type.zoom, down * type.zoom);
    fillRun(context, run, ink);
  }
  context.resetTransform();
}

/** Lettering as a drawing, for what is made from its outline. */
export function letteringVector(lettering: Lettering, owner: Document): Vector {
  const { width, height, scale, vertical } = lettering;
  const lineAt = routeOf(lettering);
  return {
    width: width / scale,
    height: height / scale,
    usesColor: true,
    shapes: () => [],
    rank(x, y) {
      const [along, across] = vertical ? [y * height, x * width] : [x * width, y * height];
      const { start, end, before, after } = lineAt(across);
      return before + (after - before) * Math.min(1, Math.max(0, (along - start) / (end - start || 1)));
    },
    async rasterize(columns, rows, color = 'black') {
      const context = createContext(columns, rows, owner);
      drawLettering(context, lettering, color);
      return context.canvas;
    },
  };
}
